"""A game's numbers: entries by kind and key."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any, TypeAlias

from rules.notes import Label, Refusal, note
from rules.text.names import fold

Catalog: TypeAlias = Mapping[str, Mapping[str, Mapping[str, Any]]]


@cache
def shipped(package: str) -> Catalog:
    return tomllib.loads(files(package).joinpath("catalog.toml").read_text("utf-8"))


def label(key: str, entry: Mapping[str, Any]) -> Label:
    name = entry.get("name", key)
    return Label(name, name) if isinstance(name, str) else Label(**name)


def look_up(catalog: Catalog, kind: str, name: str) -> tuple[str, Mapping[str, Any]]:
    """An entry and its key, by the key or by its name in either language."""
    entries = catalog.get(kind, {})
    for key, entry in entries.items():
        names = label(key, entry)
        if fold(name) in (fold(key), fold(names.en), fold(names.ru)):
            return key, entry
    known = tuple(label(key, entry) for key, entry in entries.items())[:25]
    raise Refusal("not-in-catalog", kind=note(f"kind-{kind}"), name=name[:60], known=known)
