"""The button that keeps a post private, or publishes it after all. It works after the round too."""

from dataclasses import replace

from bot.table.base.posts import Post
from bot.table.base.transaction import Call
from bot.table.fight import lookup
from bot.table.orders import sealing
from rules.notes import Refusal


def tap(call: Call, round_id: int, seat_id: int, revision: int, private: int) -> Post:
    context, seat = lookup.tapped(call, round_id, seat_id)
    row = context.round.orders[seat.id]
    if not row.post or (not private and row.revision != revision):
        raise Refusal("order-replaced")
    row.post_private = bool(private)
    return replace(sealing.receipt(call, context, seat), in_place=True)
