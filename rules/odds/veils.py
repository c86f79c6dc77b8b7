"""A battle as a player may know it, in any game.

A fighter whose `numbers` are not "all" is veiled, and is replaced by a stand-in: a default fighter who is given only
what onlookers can see of the real one. Nothing is made by blanking the real fighter, so a field that is added to a
game's fighter later stays secret until somebody lists it as visible.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from rules.battle import Battle, Fighter
from rules.figures import Gauge

B = TypeVar("B", bound=Battle[Any])
F = TypeVar("F", bound=Fighter)

_ALWAYS_VISIBLE = ("name", "side", "status", "numbers", "gender", "forms")
# For each level of `Gauge.roughly`, the middle of what it may mean, in quarters of the whole.
_QUARTERS = (0, 1, 3, 4)


def stand_in(fighter: Fighter, likeness: F) -> F:
    """The game's likeness of a veiled fighter, with the fields that are visible in every game."""
    return replace(likeness, **{field: getattr(fighter, field) for field in _ALWAYS_VISIBLE})


def redacted_for(battle: B, name: str, plain: Fighter, likeness: Callable[[Any], Fighter]) -> B:
    """The battle for the player of `name`: without hidden fighters, and with a stand-in for each veiled one.

    `plain` is the game's default fighter. `likeness` gives it what that game lets onlookers see of a veiled one.
    """
    fighters = []
    for each in battle.fighters:
        if each.name == name or (each.numbers == "all" and not each.hidden):
            fighters.append(each)
        elif not each.hidden:
            fighters.append(stand_in(each, likeness(each)))
        elif each.name in battle.sighted:
            # A fighter who was seen and then hid still holds a target number, so the others' numbers must not shift.
            fighters.append(replace(plain, name=each.name, side=each.side, status="left", hidden=True))
    return replace(battle, fighters=tuple(fighters))


def guessed(fighter: Fighter, gauge: Gauge, most: int) -> int:
    """What a stand-in has left of `most`: all of it, unless onlookers can tell roughly."""
    return most * _QUARTERS[gauge.roughly] // 4 if fighter.numbers == "rough" else most
