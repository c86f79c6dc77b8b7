"""The computer, playing the caller's fighters."""

from bot.table.base.transaction import Call
from bot.table.fight import default_orders, lookup
from bot.table.orders import sealing
from rules.practice.levels import Level


def declare(call: Call, level: Level = "ace") -> bool:
    """Give one missing order, and say whether there was one to give."""
    for context, seat in lookup.places(call):
        if seat and context.is_open and not context.has_declared(seat):
            sealing.submit(call, context, seat, default_orders.chosen(context, seat, level), confirmed=True)
            return context.has_declared(seat)
    return False
