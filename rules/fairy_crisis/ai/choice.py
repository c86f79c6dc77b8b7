"""An enemy's order for the round."""

from rules.fairy_crisis.ai.simple import simple_order
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.order import Order
from rules.labelled_dice import Dice
from rules.system import Temperament


def choose(field: FairyBattle, name: str, temperament: Temperament, whim: Dice) -> Order:
    return simple_order(field, name, whim)
