"""Taking out of a battle what a fighter's player may not know."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from rules.battle import Battle, Fighter
from rules.figures import Gauge

B = TypeVar("B", bound=Battle[Any])

# For each level of `Gauge.roughly`, the middle of what it may mean.
_QUARTERS = (0, 1, 3, 4)


def redacted_for(battle: B, name: str, plain: Fighter, likeness: Callable[[Any], Fighter]) -> B:
    """The battle without hidden fighters, and with a stand-in for each veiled one.

    A stand-in is built up from a `plain` fighter by `likeness`, so that a field added later stays secret by default.
    """
    fighters = []
    for each in battle.fighters:
        if each.name == name or (each.numbers == "all" and not each.hidden):
            fighters.append(each)
        elif not each.hidden:
            seen = {field: getattr(each, field) for field in ("name", "side", "status", "numbers", "gender", "forms")}
            fighters.append(replace(likeness(each), **seen))
        elif each.name in battle.sighted:
            # One who was seen before still holds a target number.
            fighters.append(replace(plain, name=each.name, side=each.side, status="left", hidden=True))
    return replace(battle, fighters=tuple(fighters))


def guessed(fighter: Fighter, gauge: Gauge, most: int) -> int:
    """What a stand-in has left of `most`: all of it, unless onlookers can tell roughly."""
    return most * _QUARTERS[gauge.roughly] // 4 if fighter.numbers == "rough" else most
