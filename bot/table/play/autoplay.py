"""The ace, playing the caller's fighters."""

from bot.table import inbox, orders, rounds, silence
from bot.table.table import Call


def declare(call: Call) -> bool:
    """Give one missing order, and say whether there was one to give."""
    for scene, seat in inbox.places(call):
        if seat and scene.is_open and not scene.has_declared(seat):
            orders.submit(call, scene, seat, silence.chosen(scene, seat, "ace"), confirmed=True)
            declared = scene.has_declared(seat)
            rounds.advance(scene)
            return declared
    return False
