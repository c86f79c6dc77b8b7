"""The fields that a game's state has gained since the first release, each by its path: `fighters.orb.ceiling`.

A round knows nothing of a field that came after it, so its replay keeps that field at its default.
This is what makes a switch mean its old value there.
"""

from collections.abc import Collection, Iterator
from dataclasses import MISSING, fields, is_dataclass, replace
from functools import cache
from typing import Any, TypeVar, get_args, get_type_hints

from rules.system import Game, Json

T = TypeVar("T")

# Stands for every key of a table whose keys are data, such as spells by name.
_ANY_KEY = "*"


def paths_in(kind: Any, path: str = "") -> Iterator[str]:
    """The path of every field that a value of this type can hold."""
    if isinstance(kind, type) and is_dataclass(kind):
        hints = get_type_hints(kind)
        for each in fields(kind):
            yield f"{path}{each.name}"
            yield from paths_in(hints[each.name], f"{path}{each.name}.")
    elif getattr(kind, "__origin__", None) is dict:
        yield from paths_in(get_args(kind)[1], f"{path}{_ANY_KEY}.")
    else:
        for inner in get_args(kind):
            yield from paths_in(inner, path)


@cache
def added_fields(game: Game) -> tuple[str, ...]:
    """The outermost of the new fields."""
    if not game.released:
        return ()
    old = {"", *game.released["fields"]}
    paths = paths_in(type(game.start({})))
    return tuple(path for path in paths if path not in old and _parent(path) in old)


def _parent(path: str) -> str:
    parent = path.rpartition(".")[0]
    while parent.endswith(f".{_ANY_KEY}"):
        parent = parent.rpartition(".")[0]
    return parent


def fields_known_to(game: Game, state: Json) -> tuple[str, ...]:
    """The new fields that the version which stored this state already had."""
    return tuple(path for path in added_fields(game) if not _lacks(state, path.split(".")))


def _lacks(value: Any, path: list[str]) -> bool:
    if not path or value is None:
        return False
    if isinstance(value, list):
        return any(_lacks(each, path) for each in value)
    if path[0] == _ANY_KEY:
        return any(_lacks(each, path[1:]) for each in value.values())
    return path[0] not in value or _lacks(value[path[0]], path[1:])


def as_known(game: Game, battle: T, known: Collection[str]) -> T:
    """The battle with every new field at its default, but for those that are `known`."""
    for path in added_fields(game):
        if path not in known:
            battle = _reset(battle, path.split("."))
    return battle


def _reset(value: Any, path: list[str]) -> Any:
    if value is None:
        return None
    if isinstance(value, tuple):
        return tuple(_reset(each, path) for each in value)
    name, *rest = path
    if name == _ANY_KEY:
        return {key: _reset(each, rest) for key, each in value.items()}
    if rest:
        return replace(value, **{name: _reset(getattr(value, name), rest)})
    field = next(each for each in fields(value) if each.name == name)
    return replace(value, **{name: field.default if field.default_factory is MISSING else field.default_factory()})
