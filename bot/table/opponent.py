"""A computer that plays the caller's fighters."""

from bot.table import inbox, orders, rounds
from bot.table.table import Call
from rules.dice.labelled import Dice


def declare(call: Call, seed: str) -> bool:
    """Give one missing order, and say whether there was one to give."""
    for scene, seat in inbox.places(call):
        if seat and scene.is_open and not scene.has_declared(seat):
            whim = Dice(f"{seed}/whim/{scene.round.number}")
            orders.submit(call, scene, seat, scene.game.simple_order(scene.battle, seat.name, whim), confirmed=True)
            declared = scene.has_declared(seat)
            rounds.advance(scene)
            return declared
    return False
