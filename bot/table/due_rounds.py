"""Running out a round's timer, but never ahead of something that its people sent in time."""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import select

from bot.store.models import Round
from bot.table import deadlines, rounds, scenes
from bot.table.arrivals import Arrival
from bot.table.table import Tx


def upcoming(tx: Tx, count: int, excepted: Collection[int]) -> list[tuple[int, datetime]]:
    """The rounds whose timers run out first, and when."""
    timed = select(Round.id, Round.wake_at).where(Round.wake_at.is_not(None)).order_by(Round.wake_at)
    rows = tx.session.execute(timed.limit(count + len(excepted)))
    return [(round_id, wake_at) for round_id, wake_at in rows if wake_at and round_id not in excepted][:count]


def run_out(tx: Tx, round_id: int, back_at: datetime) -> Arrival | None:
    """Act on the timer, or give a request that has to be dealt with first.

    A timer that fell while the bot was away waits for all that was written until it was `back_at`.
    """
    scene, played = scenes.of_round(tx, round_id)
    if played.wake_at is None:
        return None
    arrivals = tx.table.arrivals
    if ahead := arrivals.ahead_of(arrivals.moment(max(played.wake_at, back_at)), rounds.people(scene)):
        return ahead[0]
    deadlines.ring(tx, round_id)
    return None
