"""A round's timers. They are columns, so a restart loses none."""

from datetime import datetime, timedelta

from bot.narrative.voice import Voice
from bot.table.scene import Scene
from bot.table.zones import next_time

# A round that opens at 20:59 is not due at 21:00.
LEAST_NOTICE = timedelta(hours=1)
EARLIEST_REMINDER = timedelta(hours=3)


def start(scene: Scene) -> None:
    """Give the open round the campaign's deadline, counted from now."""
    customs, now = scene.customs, scene.tx.now
    scene.round.paused_at = now if scene.fight.paused else None
    if customs.deadline_at:
        set_deadline(scene, next_time(customs.deadline_at, customs.timezone, now + LEAST_NOTICE))
    else:
        set_deadline(scene, now + timedelta(seconds=customs.deadline_after) if customs.deadline_after else None)
    release(scene)


def set_deadline(scene: Scene, deadline: datetime | None) -> None:
    played = scene.round
    played.deadline = deadline
    played.remind_at = deadline and deadline - min((deadline - scene.tx.now) / 4, EARLIEST_REMINDER)
    wind(scene)


def close_in(scene: Scene, seconds: int | None) -> None:
    if (seconds is None and scene.round.closes_at is None) or is_held(scene, scene.customs.grace):
        return
    scene.round.closes_at = None if seconds is None else scene.tx.now + timedelta(seconds=seconds)
    wind(scene)


def is_held(scene: Scene, grace: int) -> bool:
    """Whether the GM has extended the grace. Then no order, changed or withdrawn, brings its end nearer."""
    played = scene.round
    # With no deadline, a distant `closes_at` is the wait for last words.
    if not (played.closes_at and played.deadline and scene.is_open):
        return False
    return played.closes_at > (played.paused_at or scene.tx.now) + timedelta(seconds=grace)


def release(scene: Scene) -> None:
    """Forget an extended grace, so that an ordinary one can begin."""
    if is_held(scene, scene.customs.grace):
        scene.round.closes_at = None
        wind(scene)


def make_up_for_pause(scene: Scene) -> None:
    """Move the timers past the pause so far. A deadline that is a time of day stays one."""
    played, customs, now = scene.round, scene.customs, scene.tx.now
    stood = now - (played.paused_at or now)
    deadline = played.deadline
    if deadline and not customs.deadline_at:
        deadline += stood
    elif deadline and deadline - now < min(LEAST_NOTICE, stood):
        deadline = next_time(customs.deadline_at, customs.timezone, now + LEAST_NOTICE)
    played.closes_at = played.closes_at and played.closes_at + stood
    played.paused_at = now if scene.fight.paused else None
    set_deadline(scene, deadline)


def is_complete(scene: Scene) -> bool:
    """Whether every order that the round waits for is in."""
    return not scene.awaited and not scene.awaits_gm


def closing(scene: Scene) -> datetime | None:
    """When the round will lock if nobody does anything more."""
    played = scene.round
    if played.closes_at and played.deadline:
        return min(played.closes_at, played.deadline) if is_complete(scene) else played.deadline
    return played.closes_at or played.deadline


def stop(scene: Scene) -> None:
    scene.round.closes_at = None
    set_deadline(scene, None)


def wind(scene: Scene) -> None:
    played = scene.round
    pending = filter(None, (played.remind_at, played.deadline, played.closes_at))
    wake_at = None if scene.fight.paused else min(pending, default=None)
    if wake_at != played.wake_at:
        played.wake_at, scene.tx.table.timer_moved = wake_at, True


def stamp(moment: datetime) -> int:
    """For the wording, which has Discord show it in each reader's own time."""
    return int(moment.timestamp())


def clock(scene: Scene, voice: Voice) -> str:
    """The line that says when the round closes, if that is known."""
    played = scene.round
    if scene.fight.paused:
        return voice("clock-paused")
    moment = closing(scene)
    if moment is None:
        return ""
    return voice("clock-grace" if played.closes_at and is_complete(scene) else "clock-deadline", at=stamp(moment))
