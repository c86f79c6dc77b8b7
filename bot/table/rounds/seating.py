"""A seat in a fight under way: leaving it, and giving time to whoever is newly put in it."""

from dataclasses import replace

from bot.store.models import Seat
from bot.table import corrections, timers
from bot.table.posts import Post
from bot.table.scene import Scene

FOR_GOOD = 1_000_000


def is_taking_part(scene: Scene, seat: Seat) -> bool:
    return seat in (scene.seats if scene.round.phase == "muster" else scene.acting)


def unseat(scene: Scene, seat: Seat, *, for_good: bool = False) -> None:
    seat.away_until = FOR_GOOD if for_good else scene.round.number + 1
    fighter = scene.battle[seat.name]
    if scene.round.phase == "muster":
        scene.fight.seats.remove(seat)
        corrections.apply(scene, scene.battle.without(seat.name))
        return
    if not fighter.hidden:
        scene.tx.announce(scene.fight, Post(scene.voice("fighter-leaves", who=fighter.who)))
    corrections.apply(scene, scene.battle.changed(replace(fighter, status="left")))


def allow_time(scene: Scene) -> None:
    """Give the round as long as a new one would have. A deadline is never brought forward."""
    played, now = scene.round, scene.tx.now
    timers.make_up_for_pause(scene)
    if not scene.is_open:
        if played.closes_at:
            timers.close_in(scene, scene.customs.patience)
        return
    # `rounds.advance` starts the grace, or the wait for last words, afresh.
    timers.close_in(scene, None)
    if earliest := played.deadline:
        timers.start(scene)
        timers.set_deadline(scene, max(earliest, played.deadline or now + timers.LEAST_NOTICE))
