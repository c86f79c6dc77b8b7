"""Who gave an order. A seat knows only its present player, so each order keeps its own."""

from sqlalchemy import select

from bot.store.models import Order, Seat
from bot.table.base.transaction import Call


def orders_of(call: Call) -> dict[Seat, list[Order]]:
    """Each seat that the caller holds or once held, with the orders that it got in their time."""
    session = call.session
    found: dict[Seat, list[Order]] = {
        seat: [] for seat in session.scalars(select(Seat).filter_by(user_id=call.user_id))
    }
    written = select(Seat, Order).join(Order).where(Order.player_id == call.user_id).order_by(Order.round_id)
    for seat, order in session.execute(written):
        found.setdefault(seat, []).append(order)
    return dict(sorted(found.items(), key=lambda pair: pair[0].id))
