"""Other names for fighters, in a battle, an order, a plan or an event.

A die's label holds its fighter's name, so a round that has been played keeps the names that it was played with.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar, cast

from rules.battle import Battle, Fighter
from rules.names import spelt_as
from rules.notes import Note, Who
from rules.questions import Treatment
from rules.system import Game

T = TypeVar("T")
B = TypeVar("B", bound=Battle[Any])

# The fields that hold fighters' names in any game, at any depth. A side or a place that is spelt the same stays.
_NAME_FIELDS = frozenset(
    {"sighted", "recovered", "target", "targets", "others", "to", "private_to", "spares", "fighter"}
)
_MISSION_FIELDS = frozenset({"targets", "fallen", "reveal"})


def changes_of_name(before: Battle[Any], after: Battle[Any]) -> dict[str, str]:
    """Between two states of a fight that has begun, in which every fighter keeps their place in the roster."""
    pairs = zip(before.fighters, after.fighters, strict=False)
    return {was.name: now.name for was, now in pairs if was.name != now.name}


def renamed(game: Game, value: T, names: Mapping[str, str]) -> T:
    """`names` gives each new name by the old."""
    if not names:
        return value
    return cast(T, _walk(value, "", _NAME_FIELDS | set(game.name_fields), lambda name: names.get(name, name)))


def renamed_battle(game: Game, battle: B, names: Mapping[str, str]) -> B:
    if not names:
        return battle

    def as_written(name: str) -> str:
        """A mission holds names as its author spelt them."""
        return next((names[each] for each in spelt_as(name, names)), name)

    mission = _walk(battle.mission, "", _MISSION_FIELDS, as_written)
    if mission:
        temperaments = tuple((names.get(name, name), each) for name, each in mission.temperaments)
        mission = replace(mission, temperaments=temperaments)
    return replace(renamed(game, replace(battle.rekeyed(names), mission=None), names), mission=mission)


def _walk(value: Any, field: str, holders: Collection[str], change: Callable[[str], str]) -> Any:
    if isinstance(value, str):
        return change(value) if field in holders else value
    if isinstance(value, Who):
        return Who(change(value.name))
    if isinstance(value, Treatment):
        return value._replace(name=change(value.name))
    if isinstance(value, Note):
        return Note(value.key, {key: _walk(fact, "", holders, change) for key, fact in value.facts.items()})
    if is_dataclass(value) and not isinstance(value, type):
        parts = {f.name: _walk(getattr(value, f.name), f.name, holders, change) for f in fields(value) if f.init}
        if isinstance(value, Fighter) and change(value.name) != value.name:
            parts |= {"name": change(value.name), "forms": ()}
        return replace(value, **parts)
    if hasattr(value, "_asdict"):
        return value._replace(**{key: _walk(each, key, holders, change) for key, each in value._asdict().items()})
    if isinstance(value, tuple | list):
        return type(value)(_walk(each, field, holders, change) for each in value)
    return value
