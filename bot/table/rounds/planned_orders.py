"""Queued orders as rounds open, change and are taken back."""

from bot.store.models import Round, Seat
from bot.table.fight import queued_orders
from bot.table.fight.context import FightContext


def drop_replaced(context: FightContext, played: Round) -> None:
    """A queued order that another has replaced in its round does not come back with an undo."""
    for row in list(context.queued):
        given = played.orders.get(row.seat_id)
        if row.round_number == played.number and given and given.source in ("player", "gm"):
            queued_orders.remove(context, row)


def carry_over(context: FightContext) -> None:
    """Between a played round and the next: drop the queued orders that not even an undo could want."""
    played = context.round
    if played.phase != "resolved" or not context.queued:
        return
    start = context.load(played.start)
    acted = {fighter.name for fighter in start.standing}
    seats = {seat.id: seat for seat in context.fight.seats}
    for row in list(context.queued):
        seat = seats[row.seat_id]
        if row.round_number < played.number or row.player_id != seat.user_id or seat.name not in acted:
            queued_orders.remove(context, row)


def seal_all(context: FightContext) -> None:
    if context.queued:
        for seat in context.players:
            check_again(context, seat)


def check_again(context: FightContext, seat: Seat) -> None:
    """Seal the seat's queued order for the open round, or unseal it if its author is to be asked afresh."""
    review = queued_orders.review(context, seat)
    if review is None:
        return
    order = None if review.causes else review.order
    if order != context.order_of(seat):
        context.write_order(seat, order, "queued", post=review.row.post, post_private=review.row.post_private)


def ask_again(context: FightContext, number: int) -> None:
    """For an undo. Everybody chooses that round's order anew, so a queued one does not play itself a second time."""
    for row in context.queued:
        if row.round_number == number:
            row.foreseen = row.foreseen | {"undone": True}
