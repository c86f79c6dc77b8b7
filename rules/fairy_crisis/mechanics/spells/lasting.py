"""Spells that change a fighter for as long as they are sustained."""

from collections.abc import Sequence

from rules.events import Chronicle
from rules.fairy_crisis.mechanics.turn import Turn
from rules.fairy_crisis.model.battle import FairyBattle
from rules.labelled_dice import Dice


def settle(
    before: FairyBattle, after: FairyBattle, turns: Sequence[Turn], dice: Dice, chronicle: Chronicle
) -> FairyBattle:
    """The field after the round's damage and healing, with each spell's hold on its target."""
    return after


def dice_of(field: FairyBattle, name: str) -> dict[str, int]:
    return {}
