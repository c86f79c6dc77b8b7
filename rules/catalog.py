"""A game's numbers: entries by kind and key."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any, TypeAlias

from rules.names import spelt_as
from rules.notes import Label, Refusal, note

Catalog: TypeAlias = Mapping[str, Mapping[str, Mapping[str, Any]]]


@cache
def shipped(package: str) -> Catalog:
    return tomllib.loads(files(package).joinpath("catalog.toml").read_text("utf-8"))


def overlaid(*layers: Catalog) -> dict[str, dict[str, Mapping[str, Any]]]:
    """Several catalogues as one, such as a game's, a preset and a campaign's. Of each entry, the last one holds."""
    merged: dict[str, dict[str, Mapping[str, Any]]] = {}
    for layer in layers:
        for kind, entries in layer.items():
            merged.setdefault(kind, {}).update(entries)
    return merged


def label(key: str, entry: Mapping[str, Any]) -> Label:
    name = entry.get("name", key)
    return Label(name, name) if isinstance(name, str) else Label(**name)


def look_up(catalog: Catalog, kind: str, name: str) -> tuple[str, Mapping[str, Any]]:
    """An entry and its key, by the key or by its name in either language."""
    entries = catalog.get(kind, {})
    keys: dict[str, str] = {}
    for key, entry in entries.items():
        names = label(key, entry)
        for spelling in (key, names.en, names.ru):
            keys.setdefault(spelling, key)
    if found := spelt_as(name, keys):
        return keys[found[0]], entries[keys[found[0]]]
    known = tuple(label(key, entry) for key, entry in entries.items())[:25]
    raise Refusal("not-in-catalog", kind=note(f"kind-{kind}"), name=name[:60], known=known)
