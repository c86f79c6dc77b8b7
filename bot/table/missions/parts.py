"""The parts of a mission's table, and the changes that keep its references right.

A path names a list, such as `waves.1.fighters`, or an entry of one, such as `waves.1.fighters.0`.
"""

import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from rules.names import fold
from rules.notes import Refusal
from rules.system import Json


@dataclass(frozen=True)
class Path:
    text: str = ""

    @property
    def steps(self) -> list[str]:
        return self.text.split(".") if self.text else []

    @property
    def is_list(self) -> bool:
        return len(self.steps) % 2 == 1

    @property
    def kind(self) -> str:
        """The name of the list that it is, or is in."""
        return self.steps[-1 if self.is_list else -2] if self.text else "mission"

    @property
    def parent(self) -> "Path":
        return Path(".".join(self.steps[:-1]))

    def to(self, step: str | int) -> "Path":
        return Path(".".join([*self.steps, str(step)]))


def at(body: Json, path: Path) -> Any:
    found: Any = body
    for step in path.steps:
        if isinstance(found, dict):
            found = found.setdefault(step, [])
        elif int(step) < len(found):
            found = found[int(step)]
        else:
            raise Refusal("mission-changed")
    return found


def mark_of(body: Json, path: Path) -> int:
    """A button carries it, so that an old message cannot change what has since moved into its entry's position."""
    if path.is_list or not path.text:
        return 0
    entry = {key: value for key, value in at(body, path).items() if value}
    return zlib.crc32(json.dumps(entry, sort_keys=True).encode())


def everywhere(body: Json, kind: str) -> Iterator[Json]:
    """The mission's fighters or objectives, with those of its waves."""
    for holder in (body, *body.get("waves", ())):
        yield from holder.get(kind, ())


def fighters(body: Json) -> list[str]:
    return [sheet["name"] for sheet in everywhere(body, "fighters")]


def places(body: Json) -> list[str]:
    return list(dict.fromkeys(each["name"] for each in body.get("places", ())))


def sides(body: Json) -> list[str]:
    return list(dict.fromkeys([body["party"], *(sheet["side"] for sheet in everywhere(body, "fighters"))]))


def put(entry: Json, key: str, value: Any) -> None:
    """A file leaves out what is empty."""
    entry.pop(key, None)
    if value:
        entry[key] = value


def _repoint(entries: Iterator[Json] | list[Json], key: str, old: str, new: str | None) -> None:
    for entry in entries:
        value = entry.get(key)
        if isinstance(value, list):
            put(entry, key, [name for each in value if (name := new if fold(each) == fold(old) else each)])
        elif isinstance(value, str) and fold(value) == fold(old):
            put(entry, key, new)


def rename_fighter(body: Json, old: str, new: str | None) -> None:
    """Wherever they are referred to. With None, nothing refers to them any longer."""
    _repoint(everywhere(body, "objectives"), "targets", old, new)
    _repoint(body.get("places", []), "fighters", old, new)
    for key in ("fallen", "reveal"):
        _repoint(body.get("waves", []), key, old, new)


def rename_place(body: Json, old: str, new: str | None) -> None:
    for kind in ("fighters", "objectives"):
        _repoint(everywhere(body, kind), "place", old, new)
    for entry in body.get("places", []):
        _repoint([entry], "to", old, new)
        if new:
            _repoint([entry], "name", old, new)
        elif "to" not in entry:
            entry.pop("metres", None)


def rename_side(body: Json, old: str, new: str) -> None:
    for entries in (everywhere(body, "fighters"), everywhere(body, "objectives"), body.get("places", [])):
        _repoint(entries, "side", old, new)
    _repoint(body.get("waves", []), "losses_of", old, new)


def move_fighter(body: Json, sheet: Json, place: str) -> None:
    _repoint(body.get("places", []), "fighters", sheet["name"], None)
    put(sheet, "place", place)


def place_of(body: Json, sheet: Json) -> str:
    listed = (each["name"] for each in body.get("places", ()) if sheet["name"] in each.get("fighters", ()))
    return str(next(listed, sheet.get("place", "")))


def append(body: Json, path: Path, entry: Json) -> Path:
    before = list(everywhere(body, "objectives"))
    at(body, path).append(entry)
    _renumber(body, before)
    return path.to(len(at(body, path)) - 1)


def remove(body: Json, path: Path) -> None:
    before, names = list(everywhere(body, "objectives")), fighters(body)
    entry = at(body, path.parent).pop(int(path.steps[-1]))
    _renumber(body, before)
    for name in set(names) - set(fighters(body)):
        rename_fighter(body, name, None)
    if path.kind == "places" and entry["name"] not in places(body):
        rename_place(body, entry["name"], None)


def _renumber(body: Json, before: list[Json]) -> None:
    """Each wave goes on waiting for the same objective, unless that is gone."""
    now = {id(each): number for number, each in enumerate(everywhere(body, "objectives"), 1)}
    new_numbers = {number: now.get(id(each)) for number, each in enumerate(before, 1)}
    for wave in body.get("waves", ()):
        for key in ("met", "failed"):
            put(wave, key, new_numbers.get(wave.get(key)))
