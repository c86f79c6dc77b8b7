"""Lenient readings of an order that the grammar would not take."""

from collections.abc import Sequence

from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.order import Order
from rules.system import Guess


def guesses(text: str, field: FairyBattle, name: str, previous: Order | None = None) -> Sequence[Guess[Order]]:
    return ()
