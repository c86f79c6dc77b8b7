"""A campaign's own catalogue entries: what a game declares about them, and the checks that hold in every game."""

import json
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from dataclasses import field as dataclass_field
from types import MappingProxyType
from typing import Any, TypeAlias

from rules.catalog import Catalog, label, overlaid
from rules.fields import keyword
from rules.names import identity
from rules.notes import Lines, Refusal, note
from rules.visible import JOINER, visible_line

MAX_ENTRIES = 200
MAX_KEY = 32
# Leaves room in a fighter's name for a number within a squad.
MAX_NAME = 28
# Characters of an entry's fields as JSON. With this many, they still fit the form's box.
MAX_SIZE = 3000
OWN = "campaign"

Fields: TypeAlias = dict[str, Any]
Entries: TypeAlias = dict[str, dict[str, Fields]]


@dataclass(frozen=True)
class Kind:
    """A kind of entry. Its wording is `kind-KEY`. Every entry also has a `name` and an `origin`."""

    # What the form offers: a start for each required field, and the default of each optional one.
    blank: Mapping[str, Any]
    # An entry's fields as they are to be stored, or a `Refusal` that names the field.
    # It is given the entry's key, its fields less name and origin, and the whole catalogue, as yet unchecked.
    clean: Callable[[str, Fields, Catalog], Fields]
    # Only GMs may know of such entries.
    secret: bool = False
    # It is built from entries of earlier kinds, so a change to those must leave the shipped ones valid too.
    composite: bool = False
    # An entry in words, given its key and the catalogue. A list of entries shows the first line of each.
    describe: Callable[[str, Catalog], Lines] | None = None
    # Refuses cleaned fields of which play would ignore one. It is also given the catalogue and the entry's key.
    # An entry that was stored before is not asked, so that it still opens.
    refuse_unused: Callable[[Fields, Catalog, str], None] | None = None
    # Its entries are the game's own rules: a GM changes them but adds none, and the table is told of each change.
    is_rule: bool = False
    # The fields that a form shows and reads in the user's language, each with the keywords that it takes.
    # Their wording is `entry-field-KEY` and `entry-value-KEY`.
    worded: Mapping[str, Sequence[str]] = dataclass_field(default_factory=dict)
    # Of those, the fields that name other entries, each with the kind of those.
    refers_to: Mapping[str, str] = dataclass_field(default_factory=dict)
    # Shipped entries that are newer than some campaigns, whose own entries may already have their names.
    added_later: tuple[str, ...] = ()
    # Worded fields that are yes or no, besides those that `blank` shows to be.
    switches: tuple[str, ...] = ()


class Homebrew:
    """The part of a game that a GM can add to."""

    catalog: Catalog
    # An entry may rely on those of earlier kinds, which are checked first.
    kinds: Mapping[str, Kind] = MappingProxyType({})
    # Ready sets of entries that replace the shipped ones, each worded as `preset-KEY`. The first is the default,
    # and is empty. A campaign's own entries lie over its preset.
    presets: Mapping[str, Catalog] = MappingProxyType({})
    # A character as a spreadsheet or a forum writes one. `worded` has the columns, each after those that it relies on;
    # `blank` those of the blank template, a list among them as a list; and `clean` makes a sheet of them.
    # With none, a party is read with its names and templates alone.
    character_form: Kind | None = None


def preset_named(game: Homebrew, name: str) -> str:
    if not game.presets:
        raise Refusal("no-presets")
    if keyword(name) not in game.presets:
        raise Refusal("unknown-preset", name=name[:60], known=tuple(game.presets))
    return str(keyword(name))


def with_preset(game: Homebrew, preset: str) -> Catalog:
    """The shipped catalogue under a preset. An empty name is the default one."""
    return overlaid(game.catalog, game.presets.get(preset, {}))


def fields_of(entry: Mapping[str, Any]) -> Fields:
    return {field: value for field, value in entry.items() if field not in ("name", "origin")}


def key_for(name: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", name.casefold()))[:MAX_KEY].rstrip("_")


def keyed(table: Any, field: str) -> Fields:
    """A table with its keys spelt as the program spells them."""
    if not isinstance(table, Mapping):
        raise Refusal("bad-field", field=field, cause="table", value=str(table)[:60], limit="")
    spelt: Fields = {}
    for key, value in table.items():
        if keyword(str(key)) in spelt:
            raise Refusal("catalog-twice", name=str(key)[:60])
        spelt[keyword(str(key))] = value
    return spelt


def checked_catalog(game: Homebrew, table: Any, preset: str = "") -> Entries:
    """A whole `{kind: {key: entry}}` table, cleaned. Its entries may rely on each other and on the shipped ones."""
    own = tidied(game, table)
    catalog = overlaid(with_preset(game, preset), own)
    for kind, declared in game.kinds.items():
        if kind in own:
            yielding = set(declared.added_later) - set(own[kind])
            distinct_names(kind, {key: entry for key, entry in catalog[kind].items() if key not in yielding})
        for key, entry in catalog.get(kind, {}).items():
            is_own = key in own.get(kind, {})
            if not is_own and not (own and declared.composite):
                continue
            with _blaming(kind, key):
                fields = declared.clean(key, fields_of(entry), catalog)
                if len(json.dumps(fields, ensure_ascii=False)) > MAX_SIZE:
                    raise Refusal("catalog-entry-long", limit=MAX_SIZE)
            if is_own:
                own[kind][key] = catalog[kind][key] = {"name": entry["name"], "origin": OWN, **fields}
    return own


def tidied(game: Homebrew, table: Any) -> Entries:
    """The table with its kinds, keys and names in order. The other fields are left to `checked_catalog`."""
    own: Entries = {}
    kinds = keyed(table, "catalog")
    if sum(len(entries) for entries in kinds.values() if isinstance(entries, Mapping)) > MAX_ENTRIES:
        raise Refusal("catalog-full", limit=MAX_ENTRIES)
    for kind, entries in _composed(kinds).items():
        if kind not in game.kinds:
            raise Refusal("catalog-unknown-kind", name=kind[:60], known=tuple(game.kinds))
        for key, entry in keyed(entries, kind).items():
            with _blaming(kind, key):
                if not key or key != key_for(key):
                    raise Refusal("catalog-bad-key", limit=MAX_KEY)
                if game.kinds[kind].is_rule and key not in game.catalog[kind]:
                    raise Refusal("catalog-no-such-rule", known=tuple(game.catalog[kind]))
                fields = keyed(entry, key[:60])
                name = fields.get("name", game.catalog.get(kind, {}).get(key, {}).get("name", key.replace("_", " ")))
                own.setdefault(kind, {})[key] = fields | {"name": bilingual(name, "name", MAX_NAME)}
    return own


def _composed(value: Any) -> Any:
    """Some editors save ё and й as two characters each."""
    if isinstance(value, Mapping):
        return {_composed(key): _composed(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return list(map(_composed, value))
    return unicodedata.normalize("NFC", value) if isinstance(value, str) else value


def _one_line(text: str) -> str:
    line = " ".join(visible_line(text).split())
    return line if line.strip(f"{JOINER} ") else ""


def bilingual(written: Any, field: str, limit: int) -> dict[str, str]:
    """A text in both languages, from a table of them or from one text that serves for both."""
    texts = keyed(written, field) if isinstance(written, Mapping) else {"en": written}
    for language, text in texts.items():
        if language not in ("en", "ru"):
            raise Refusal("bad-field", field=f"{field}.{language[:60]}", cause="unknown", value="", limit="")
        if not isinstance(text, str):
            raise Refusal("bad-field", field=field, cause="text", value=str(text)[:60], limit="")
    en, ru = (_one_line(texts.get(language, "")) for language in ("en", "ru"))
    both = {"en": en or ru, "ru": ru or en}
    if not (en or ru):
        raise Refusal("bad-field", field=field, cause="empty", value="", limit="")
    if max(len(en), len(ru)) > limit:
        raise Refusal("bad-field", field=field, cause="long", value="", limit=limit)
    return both


def distinct_names(kind: str, entries: Mapping[str, Mapping[str, Any]]) -> None:
    """An entry is looked up by its key or either name, so none of them may lead to another."""
    owners: dict[str, str] = {}
    for key, entry in entries.items():
        names = label(key, entry)
        for name in (key, names.en, names.ru):
            if owners.setdefault(identity(name), key) != key:
                with _blaming(kind, key):
                    raise Refusal("catalog-name-taken", name=name, other=owners[identity(name)])


@contextmanager
def _blaming(kind: str, key: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal("catalog-bad-entry", kind=note(f"kind-{kind}"), key=key[:60], problem=refusal.note) from None
