"""What happens when a timer runs out, and the GM's hand on the clock."""

import re
from datetime import datetime, timedelta

from sqlalchemy import select, update

from bot.store.models import Round
from bot.table import audit, prompts, rounds, scenes, timers
from bot.table.posts import Button, Post, action, lines
from bot.table.scene import Scene
from bot.table.table import Call, Tx
from bot.table.times_of_day import read_time
from bot.table.zones import next_time, zone_label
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


def ring(tx: Tx, round_id: int) -> None:
    scene, played = scenes.of_round(tx, round_id)
    if played.wake_at is None or played.wake_at > tx.now:
        return
    if played.phase == "locked":
        rounds.publish(scene)
    elif played.closes_at and played.closes_at <= tx.now:
        _end_grace(scene)
    elif played.deadline and played.deadline <= tx.now:
        _time_out(scene)
    else:
        played.remind_at = None
        timers.wind(scene)
        prompts.remind(scene)


def _end_grace(scene: Scene) -> None:
    played = scene.round
    if not played.deadline or timers.is_complete(scene):
        rounds.lock(scene)
        return
    # An order was withdrawn during an extended grace. Its owner has until the deadline.
    timers.close_in(scene, None)
    if played.deadline <= scene.tx.now:
        _time_out(scene)


def _time_out(scene: Scene) -> None:
    silent = (Who(seat.name) for seat in scene.awaited if not scene.battle[seat.name].parting)
    late: tuple[Fact, ...] = (*silent, *[note("your-squad")] * scene.awaits_gm)
    nobody = not any(map(scene.has_declared, scene.acting))
    if late and scene.customs.on_timeout == "wait":
        timers.stop(scene)
        scene.tx.redraw_board(scene.fight)
        _tell_gms(scene, "time-is-up", "resolve", late)
    elif nobody and all(seat.misses for seat in scene.players):
        timers.stop(scene)
        _pause(scene)
        scene.tx.announce(scene.fight, Post(scene.voice("paused-by-silence")))
        _tell_gms(scene, "fight-stalled", "resume", late)
    else:
        rounds.lock(scene, missed=True)


def _tell_gms(scene: Scene, key: str, verb: str, names: tuple[Fact, ...]) -> None:
    for user_id, voice in scene.gms:
        button = Button(voice.label(f"button-{verb}"), action(verb, scene.round.id), "primary")
        text = voice(key, fight=scene.title, round=scene.round.number, names=names)
        scene.tx.whisper(user_id, Post(text, (button,)), scene.fight)


def extend(call: Call, by: str, why: str | None) -> Post:
    scene = scenes.running(call)
    if not scene.is_open:
        raise Refusal("round-locked")
    if scene.fight.paused:
        timers.make_up_for_pause(scene)
    before = timers.closing(scene)
    after, reading = _later(scene, by.strip(), max(before or call.now, call.now))
    _move(scene, after)
    was, now = (note("moment", at=timers.stamp(each)) if each else note("value-none") for each in (before, after))
    audit.record(call, scene.fight, note("audit-extend", by=reading), [note("was-now", before=was, after=now)], why)
    moved = note("deadline-moved", deadline=now)
    call.announce(scene.fight, Post(scene.voice.say(moved)))
    call.redraw_board(scene.fight)
    rounds.advance(scene)
    voice = call.voice
    return Post(lines(voice.say(moved), voice("deadline-read", by=reading) if after else timers.clock(scene, voice)))


def _later(scene: Scene, by: str, start: datetime) -> tuple[datetime | None, Note]:
    """The moment that the GM asks for, or None for no deadline, and how their words were read."""
    if _MINUTES_ONLY.fullmatch(by):
        by = f"+{by}"
    elif either := _SPAN_OR_TIME.fullmatch(by):
        clock = f"{either[1]}:{either[2]}"
        raise Refusal("span-or-time", clock=clock, span=span(seconds_in(f"+{clock}")))
    if time := read_time(by):
        zone = time.zone or scene.customs.timezone
        moment = next_time(time.clock, zone, start + timedelta(seconds=1))
        return moment, note("extended-until", clock=time.clock, zone=zone_label(zone, moment))
    if seconds := seconds_in(by):
        return start + timedelta(seconds=seconds), note("extended-by", span=span(seconds))
    return None, note("value-none")


def _move(scene: Scene, moment: datetime | None) -> None:
    played = scene.round
    if moment and played.closes_at and timers.is_complete(scene):
        # It is the grace that is extended. A later deadline still stands for whoever withdraws an order.
        played.closes_at = moment
        timers.set_deadline(scene, max(moment, played.deadline or moment))
    else:
        played.closes_at = None
        timers.set_deadline(scene, moment)


def _pause(scene: Scene) -> None:
    scene.fight.paused, scene.round.paused_at = True, scene.tx.now
    timers.wind(scene)
    scene.tx.redraw_board(scene.fight)


def pause(call: Call, why: str | None) -> Post:
    scene = scenes.running(call)
    if not scene.fight.paused:
        _pause(scene)
        audit.record(call, scene.fight, note("audit-pause"), why=why)
        call.announce(scene.fight, Post(scene.voice("paused")))
    return Post(call.voice("paused"))


def resume(call: Call, round_id: int | None = None) -> Post:
    scene = scenes.running(call, round_id)
    if not scene.fight.paused:
        raise Refusal("not-paused")
    scene.fight.paused = False
    timers.make_up_for_pause(scene)
    if scene.is_open and scene.round.deadline is None:
        timers.start(scene)
    audit.record(call, scene.fight, note("audit-resume"))
    due = timers.clock(scene, scene.voice) if scene.is_open else ""
    call.announce(scene.fight, Post(lines(scene.voice("resumed"), due)))
    call.redraw_board(scene.fight)
    rounds.advance(scene)
    return Post(call.voice("resumed"))
