"""Lenient readings of an order that the grammar would not take."""

from collections.abc import Sequence

from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.order import Order
from rules.system import Guess


def guesses(text: str, sky: AerialBattle, name: str, previous: Order | None = None) -> Sequence[Guess[Order]]:
    return ()
