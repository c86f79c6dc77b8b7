"""A fight's played rounds, read a few at a time. They are not kept, so a long fight takes no more memory."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import func, select

from bot.store.models import Order, Round
from bot.table.fight import former_names
from bot.table.fight.context import FightContext
from rules.battle import Battle
from rules.events import Outcome, events_from
from rules.released.state import fields_known_to
from rules.scenario.transcript import Turn
from rules.system import Json

_BATCH = 10
# The sources that a fight's file names. A queued order is the player's own, and a stand-in is their standing choice.
_IN_FILES = {"gm": "gm", "standing": "standing", "fallback": "fallback", "away": "standing"}
_COLUMNS = select(
    *(Round.id, Round.number, Round.seed, Round.start, Round.end, Round.events),
    *(Round.pins, Round.answers, Round.questions, Round.story, Round.memory),
)


@dataclass(frozen=True)
class PlayedRound:
    # With no events: verifying does not need them built.
    bare: Turn
    events: list[Json]
    questions: list[Json]

    @property
    def turn(self) -> Turn:
        return replace(self.bare, outcome=Outcome(self.bare.outcome.battle, events_from(self.events)))


def _resolved(context: FightContext) -> tuple[Any, ...]:
    return Round.fight_id == context.fight.id, Round.phase == "resolved"


def round_ids(context: FightContext) -> list[int]:
    return list(context.tx.session.scalars(select(Round.id).where(*_resolved(context)).order_by(Round.number)))


def last_round(context: FightContext) -> Round | None:
    ids = round_ids(context)
    return context.tx.session.get(Round, ids[-1]) if ids else None


def state(context: FightContext, round_id: int, *, at_start: bool = False) -> Battle[Any]:
    stored = context.tx.session.scalar(select(Round.start if at_start else Round.end).filter_by(id=round_id))
    battle: Battle[Any] = context.game.battles.validate_python(stored)
    return battle


def as_reported(context: FightContext, number: int) -> Battle[Any] | None:
    """The state that a round's report showed, if that round was played."""
    round_id = context.tx.session.scalar(select(Round.id).where(*_resolved(context), Round.number == number))
    return None if round_id is None else state(context, round_id)


def muster(context: FightContext) -> Battle[Any] | None:
    """The state in which the fight began."""
    round_id = context.tx.session.scalar(select(func.max(Round.id)).filter_by(fight_id=context.fight.id, number=0))
    return None if round_id is None else state(context, round_id, at_start=True)


def last_orders(context: FightContext) -> dict[int, Json]:
    """By seat, the latest order that a player or a GM gave and the table saw played."""
    given = (*_resolved(context), Order.source.in_(("player", "gm", "queued")), Order.body.is_not(None))
    played = select(Order.seat_id, Order.body, Round.number).join(Round).where(*given)
    latest = (
        played.with_only_columns(Order.seat_id, func.max(Round.number).label("number")).group_by(Order.seat_id)
    ).subquery()
    found = played.join(latest, (latest.c.seat_id == Order.seat_id) & (latest.c.number == Round.number))
    return {
        row.seat_id: former_names.order_today(context, row.number, row.body)
        for row in context.tx.session.execute(found)
    }


def rounds(context: FightContext, ids: Sequence[int]) -> Iterator[PlayedRound]:
    game, session = context.game, context.tx.session
    end: tuple[Json, Battle[Any]] | None = None
    for first in range(0, len(ids), _BATCH):
        batch = ids[first : first + _BATCH]
        orders: dict[int, dict[int, Any]] = defaultdict(dict)
        given = select(Order.round_id, Order.seat_id, Order.body, Order.source).where(Order.round_id.in_(batch))
        for order in session.execute(given.where(Order.body.is_not(None))):
            orders[order.round_id][order.seat_id] = order
        for row in session.execute(_COLUMNS.where(Round.id.in_(batch)).order_by(Round.number)).all():
            # Most rounds start as the one before them ended.
            start = end[1] if end and end[0] == row.start else game.battles.validate_python(row.start)
            end = (row.end, game.battles.validate_python(row.end))
            yield PlayedRound(_turn(context, row, orders[row.id], start, end[1]), row.events or [], row.questions or [])


def _turn(context: FightContext, row: Any, orders: dict[int, Any], start: Battle[Any], end: Battle[Any]) -> Turn:
    acting = {fighter.name for fighter in start.standing}
    seats = [(seat.name_in(row.number), seat) for seat in context.fight.seats if seat.id in orders]
    given = [(name, seat, orders[seat.id]) for name, seat in seats if name in acting]
    return Turn(
        number=row.number,
        seed=row.seed,
        start=start,
        orders={name: context.game.orders.validate_python(order.body) for name, _, order in given},
        # That the GMs order their own fighters is no news.
        sources={
            name: _IN_FILES[order.source] for name, seat, order in given if seat.user_id and order.source in _IN_FILES
        },
        pins=row.pins,
        answers=row.answers,
        outcome=Outcome(end, ()),
        story=row.story,
        memory=row.memory,
        fields=fields_known_to(context.game, row.end),
    )
