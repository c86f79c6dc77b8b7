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


def set_deadline(scene: Scene, deadline: datetime | None) -> None:
    played = scene.round
    played.deadline = deadline
    played.remind_at = deadline and deadline - min((deadline - scene.tx.now) / 4, EARLIEST_REMINDER)
    wind(scene)


def close_in(scene: Scene, seconds: int | None) -> None:
    if seconds is None and scene.round.closes_at is None:
        return
    scene.round.closes_at = None if seconds is None else scene.tx.now + timedelta(seconds=seconds)
    wind(scene)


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
    if played.closes_at and scene.awaited:
        return voice("clock-deadline", at=stamp(played.closes_at))
    if played.closes_at:
        return voice("clock-grace", at=stamp(min(played.closes_at, played.deadline or played.closes_at)))
    return voice("clock-deadline", at=stamp(played.deadline)) if played.deadline else ""
