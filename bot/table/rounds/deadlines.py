"""What happens when a timer runs out, and the GM's hand on the clock."""

import re
from datetime import datetime, timedelta
from typing import Literal

from sqlalchemy import select, update

from bot.store.models import Round
from bot.table.base import audit
from bot.table.base.actions import action
from bot.table.base.posts import Button, Post, lines
from bot.table.base.time_zones import next_time, zone_label
from bot.table.base.times_of_day import read_time
from bot.table.base.transaction import Call, Tx
from bot.table.fight import lookup, timers
from bot.table.fight.context import FightContext
from bot.table.messages import boards, reminders
from bot.table.rounds import lifecycle
from rules.durations import seconds_in, span
from rules.notes import Fact, Note, Refusal, Who, note

AFTER_FAULT = timedelta(minutes=1)
_MINUTES_ONLY = re.compile(r"0:(?!00)[0-5][0-9]")
# "By 1:30" is as likely to be an hour and a half as a time in the night.
_SPAN_OR_TIME = re.compile(r"(?!00?[:.]00)([0-9]|0[0-5])[:.]([0-5][0-9])")


def earliest(tx: Tx) -> tuple[int, datetime] | None:
    """The round whose timer runs out first, and when."""
    row = tx.session.execute(
        select(Round.id, Round.wake_at).where(Round.wake_at.is_not(None)).order_by(Round.wake_at).limit(1)
    ).first()
    return (row.id, row.wake_at) if row else None


def snooze(tx: Tx, round_id: int) -> None:
    """A round that cannot be played must not hold up the timers of the others."""
    tx.session.execute(update(Round).where(Round.id == round_id).values(wake_at=tx.now + AFTER_FAULT))


def fire(tx: Tx, round_id: int) -> None:
    context, played = lookup.of_round(tx, round_id)
    if played.wake_at is None or played.wake_at > tx.now:
        return
    if played.phase == "locked":
        lifecycle.publish(context)
    elif played.closes_at and played.closes_at <= tx.now:
        _end_grace(context)
    elif played.deadline and played.deadline <= tx.now:
        _time_out(context)
    else:
        reminders.remind(context)


def _end_grace(context: FightContext) -> None:
    played = context.round
    if not played.deadline or timers.is_complete(context):
        lifecycle.lock(context)
        return
    # An order was withdrawn during an extended grace. Its owner has until the deadline.
    timers.close_in(context, None)
    if played.deadline <= context.tx.now:
        _time_out(context)


def _time_out(context: FightContext) -> None:
    silent = (Who(seat.name) for seat in context.awaited if not context.battle[seat.name].parting)
    late: tuple[Fact, ...] = (*silent, *[note("your-squad")] * context.awaits_gm)
    nobody = not any(map(context.has_declared, context.acting))
    if context.battle.aftermath and nobody:
        lifecycle.call_off(context)
    elif late and context.options.on_timeout == "wait" and not context.battle.aftermath:
        timers.stop(context)
        boards.redraw(context.tx, context.fight)
        _tell_gms(context, "time-is-up", "resolve", late)
    elif nobody and all(seat.misses for seat in context.players):
        timers.stop(context)
        _pause(context)
        context.tx.announce(context.fight, Post(context.voice("paused-by-silence")))
        _tell_gms(context, "fight-stalled", "resume", late)
    else:
        lifecycle.lock(context, missed=True)


def _tell_gms(context: FightContext, key: str, verb: Literal["resolve", "resume"], names: tuple[Fact, ...]) -> None:
    for user_id, voice in context.gms:
        button = Button(voice.label(f"button-{verb}"), action(verb, context.round.id), "primary")
        text = voice(key, fight=context.title, round=context.round.number, names=names)
        context.tx.whisper(user_id, Post(text, (button,)), context.fight)


def extend(call: Call, by: str, why: str | None) -> Post:
    context = lookup.running(call)
    if not context.is_open:
        raise Refusal("round-locked")
    if context.fight.paused:
        timers.make_up_for_pause(context)
    before = timers.closing(context)
    after, reading = _later(context, by.strip(), max(before or call.now, call.now))
    _move(context, after)
    was, now = (note("moment", at=timers.stamp(each)) if each else note("value-none") for each in (before, after))
    audit.record(call, context.fight, note("audit-extend", by=reading), [note("was-now", before=was, after=now)], why)
    moved = note("deadline-moved", deadline=now)
    call.announce(context.fight, Post(context.voice.say(moved)))
    boards.redraw(call, context.fight)
    lifecycle.advance(context)
    voice = call.voice
    return Post(lines(voice.say(moved), voice("deadline-read", by=reading) if after else timers.clock(context, voice)))


def _later(context: FightContext, by: str, start: datetime) -> tuple[datetime | None, Note]:
    """The moment that the GM asks for, or None for no deadline, and how their words were read."""
    if _MINUTES_ONLY.fullmatch(by):
        by = f"+{by}"
    elif either := _SPAN_OR_TIME.fullmatch(by):
        clock = f"{either[1]}:{either[2]}"
        raise Refusal("span-or-time", clock=clock, span=span(seconds_in(f"+{clock}")))
    if time := read_time(by):
        zone = time.zone or context.options.timezone
        moment = next_time(time.clock, zone, start + timedelta(seconds=1))
        return moment, note("extended-until", clock=time.clock, zone=zone_label(zone, moment))
    if seconds := seconds_in(by):
        return start + timedelta(seconds=seconds), note("extended-by", span=span(seconds))
    return None, note("value-none")


def _move(context: FightContext, moment: datetime | None) -> None:
    played = context.round
    if moment and played.closes_at and timers.is_complete(context):
        # It is the grace that is extended. A later deadline still stands for whoever withdraws an order.
        played.closes_at = moment
        timers.set_deadline(context, max(moment, played.deadline or moment))
    else:
        played.closes_at = None
        timers.set_deadline(context, moment)


def _pause(context: FightContext) -> None:
    context.fight.paused, context.round.paused_at = True, context.tx.now
    timers.set_wake_time(context)
    boards.redraw(context.tx, context.fight)


def pause(call: Call, why: str | None) -> Post:
    context = lookup.running(call)
    if not context.fight.paused:
        _pause(context)
        audit.record(call, context.fight, note("audit-pause"), why=why)
        call.announce(context.fight, Post(context.voice("paused")))
    return Post(call.voice("paused"))


def resume(call: Call, round_id: int | None = None) -> Post:
    context = lookup.running(call, round_id)
    if not context.fight.paused:
        raise Refusal("not-paused")
    context.fight.paused = False
    timers.make_up_for_pause(context)
    if context.is_open and context.round.deadline is None:
        timers.start(context)
    audit.record(call, context.fight, note("audit-resume"))
    due = timers.clock(context, context.voice) if context.is_open else ""
    call.announce(context.fight, Post(lines(context.voice("resumed"), due)))
    boards.redraw(call, context.fight)
    lifecycle.advance(context)
    return Post(call.voice("resumed"))
