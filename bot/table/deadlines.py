"""What happens when a timer runs out, and the GM's hand on the clock."""

from datetime import datetime, timedelta

from sqlalchemy import select, update

from bot.store.models import Round
from bot.table import audit, prompts, rounds, scenes, timers
from bot.table.posts import Button, Post, action
from bot.table.scene import Scene
from bot.table.table import Call, Tx
from bot.table.zones import next_time, time_of_day
from rules.durations import seconds_in, span
from rules.notes import Fact, Refusal, Who, note

AFTER_FAULT = timedelta(minutes=1)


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
        rounds.lock(scene)
    elif played.deadline and played.deadline <= tx.now:
        _time_out(scene)
    else:
        played.remind_at = None
        timers.wind(scene)
        prompts.remind(scene)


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
    played, before = scene.round, scene.round.deadline
    clock = time_of_day(by)
    seconds = 0 if clock else seconds_in(by)
    deadline = (before or played.paused_at or call.now) + timedelta(seconds=seconds) if seconds else None
    if clock:
        deadline = next_time(clock, scene.customs.timezone, before or call.now)
    timers.set_deadline(scene, deadline)
    was, now = (note("moment", at=timers.stamp(each)) if each else note("value-none") for each in (before, deadline))
    audit.record(
        call,
        scene.fight,
        note("audit-extend", by=clock or span(seconds)),
        [note("was-now", before=was, after=now)],
        why,
    )
    call.announce(scene.fight, Post(scene.voice("deadline-moved", deadline=now)))
    call.redraw_board(scene.fight)
    return Post(call.voice("deadline-moved", deadline=now))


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
    played = scene.round
    stood = call.now - (played.paused_at or call.now)
    scene.fight.paused, played.paused_at = False, None
    played.closes_at = played.closes_at and played.closes_at + stood
    if scene.is_open and played.deadline is None:
        timers.start(scene)
    else:
        timers.set_deadline(scene, played.deadline and played.deadline + stood)
    audit.record(call, scene.fight, note("audit-resume"))
    call.announce(scene.fight, Post(scene.voice("resumed")))
    call.redraw_board(scene.fight)
    rounds.advance(scene)
    return Post(call.voice("resumed"))
