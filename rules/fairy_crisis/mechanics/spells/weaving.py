"""A spell that a player puts together from elements."""

from collections.abc import Sequence

from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.gear import Spell


def composed(field: FairyBattle, elements: Sequence[str], name: str = "") -> Spell:
    """The sum of these of `field.elements`, by their keys, or a refusal. With no name it is called after them."""
    raise NotImplementedError
