"""Who gave an order. A seat knows only its present player, so the audit's handovers tell the rest."""

from sqlalchemy import select

from bot.store.models import Fight, Order, Override, Seat
from bot.table.table import Call


def orders_of(call: Call) -> dict[Seat, list[Order]]:
    """Each seat that the caller holds or once held, with the orders that it got in their time."""
    session = call.session
    handovers = session.scalars(
        select(Override).where(Override.what["key"].as_string() == "audit-give").order_by(Override.id.desc())
    ).all()
    seats = set(session.scalars(select(Seat).filter_by(user_id=call.user_id)))
    for line in handovers:
        if _party(line, "before") == call.user_id:
            namesakes = select(Seat).join(Fight).where(Fight.campaign_id == line.campaign_id, Seat.name == _name(line))
            seats.update(session.scalars(namesakes))
    found = {}
    for seat in sorted(seats, key=lambda each: each.id):
        own = [line for line in handovers if (line.campaign_id, _name(line)) == (seat.fight.campaign_id, seat.name)]
        orders = session.scalars(select(Order).filter_by(seat_id=seat.id).order_by(Order.round_id))
        theirs = [order for order in orders if _holder(seat, order, own) == call.user_id]
        if theirs or seat.user_id == call.user_id:
            found[seat] = theirs
    return found


def _holder(seat: Seat, order: Order, latest_first: list[Override]) -> object:
    # Erasure leaves 0 in the audit where it leaves nothing in a seat.
    holder: object = seat.user_id or 0
    for line in latest_first:
        if line.at >= order.written_at and _party(line, "after") == holder:
            holder = _party(line, "before")
    return holder


def _name(line: Override) -> object:
    return _dig(line.what, "facts", "who", "name")


def _party(line: Override, when: str) -> object:
    return _dig(next(iter(line.changes), None), "facts", when, "facts", "user")


def _dig(value: object, *keys: str) -> object:
    """An imported line may have any shape."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value
