"""Conditions on what a player may know at a round's start, such as "if my shield is under 3"."""

from dataclasses import dataclass
from typing import Any

from rules.battle import Battle
from rules.system import Game


@dataclass(frozen=True)
class Condition:
    pass


@dataclass(frozen=True)
class Branches:
    condition: Condition
    # The order's text for when the condition holds, and for when it does not. An empty one gives no order.
    then: str
    otherwise: str


def split_condition(game: Game, text: str, battle: Battle[Any], name: str) -> Branches | None:
    """An order's text taken apart at its condition. None if it has none that the bot can decide."""
    return None


def holds(game: Game, condition: Condition, battle: Battle[Any], name: str) -> bool:
    return True
