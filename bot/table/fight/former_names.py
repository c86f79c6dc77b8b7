"""A played round keeps the names that it was played with. These lead from them to the present ones."""

from typing import TypeVar

from bot.store.models import Seat
from bot.table.fight.context import FightContext
from rules.battle import Viewer
from rules.editing.renaming import renamed
from rules.system import Json

T = TypeVar("T")


def since(context: FightContext, number: int) -> dict[str, str]:
    """The present name of each fighter who had another in that round, by that one."""
    return {seat.name_in(number): seat.name for seat in context.fight.seats if seat.name_in(number) != seat.name}


def today(context: FightContext, number: int, value: T) -> T:
    """An order, an event or a question of that round, with the present names."""
    return renamed(context.game, value, since(context, number))


def order_today(context: FightContext, number: int, body: Json) -> Json:
    """The same for an order as it is stored."""
    if not since(context, number):
        return body
    return context.game.dump_order(today(context, number, context.game.orders.validate_python(body)))


def seat_in(context: FightContext, number: int, name: str) -> Seat:
    return context.seat(since(context, number).get(name, name))


def viewer_in(context: FightContext, number: int, viewer: Viewer) -> Viewer:
    return Viewer(frozenset(context.seat(name).name_in(number) for name in viewer.fighters), viewer.gm)
