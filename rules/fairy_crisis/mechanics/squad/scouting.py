"""Sneaking, looking around, and dealing with mines."""

from collections.abc import Sequence

from rules.events import Chronicle
from rules.fairy_crisis.mechanics import movement
from rules.fairy_crisis.mechanics.turn import Turn
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.order import Action
from rules.labelled_dice import Dice


def sneak(turn: Turn, action: Action) -> None:
    movement.move(turn, action)


def look(turn: Turn, action: Action) -> None:
    raise NotImplementedError


def disarm(turn: Turn, action: Action) -> None:
    raise NotImplementedError


def avoid(turn: Turn, action: Action) -> None:
    raise NotImplementedError


def settle(
    before: FairyBattle, after: FairyBattle, turns: Sequence[Turn], dice: Dice, chronicle: Chronicle
) -> FairyBattle:
    """What is noticed and what is disarmed, once everybody has moved and before anything goes off."""
    return after


def dice_of(field: FairyBattle, name: str) -> dict[str, int]:
    return {}
