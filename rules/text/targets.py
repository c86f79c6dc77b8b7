"""A fighter's enemies by their target numbers."""

from collections.abc import Sequence
from string import digits
from typing import Any

from rules.battle import Battle
from rules.notes import Note, note


def numbered_enemy(battle: Battle[Any], name: str, number: int) -> str | None:
    """The name of the enemy whom this fighter knows by the number."""
    enemy = battle.enemies(name).get(number)
    return enemy.name if enemy else None


def numbered_like(named: Sequence[str], number: str, battle: Battle[Any], name: str) -> str | None:
    """After «по первому егерю», «по второму» means «Егерь 2», whatever that enemy's target number is."""
    kind = named[-1].rstrip(digits) if named else ""
    siblings = (enemy.name for enemy in battle.enemies(name).values() if kind not in named[-1:])
    return next((each for each in siblings if kind and each == f"{kind}{number}"), None)


def enemy_choices(battle: Battle[Any], name: str) -> tuple[Note, ...]:
    """The enemies to list in a question about the target."""
    enemies = battle.enemies(name).items()
    return tuple(note("ask-enemy", number=number, who=enemy.who) for number, enemy in enemies if enemy.in_fight)
