"""A fighter's enemies by their target numbers."""

from typing import Any

from rules.battle import Battle
from rules.notes import Note, note


def numbered_enemy(battle: Battle[Any], name: str, number: int) -> str | None:
    """The name of the enemy whom this fighter knows by the number."""
    enemy = battle.enemies(name).get(number)
    return enemy.name if enemy else None


def enemy_choices(battle: Battle[Any], name: str) -> tuple[Note, ...]:
    """The enemies to list in a question about the target."""
    enemies = battle.enemies(name).items()
    return tuple(note("ask-enemy", number=number, who=enemy.who) for number, enemy in enemies if enemy.in_fight)
