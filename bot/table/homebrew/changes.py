"""How two catalogues differ, for the audit and for the table."""

from collections.abc import Iterator

from bot.narrative.voice import LANGUAGES
from bot.table.homebrew import notation
from bot.table.homebrew.field_words import FieldWords
from rules.catalog import Catalog, label
from rules.homebrew import fields_of
from rules.notes import Label, Note, note
from rules.system import Game


def changed_rules(game: Game, before: Catalog, after: Catalog) -> list[tuple[str, str]]:
    """The kind and key of each rule that plays differently."""
    return [
        (kind, key)
        for kind, declared in game.kinds.items()
        if declared.is_rule
        for key, entry in after[kind].items()
        if fields_of(entry) != fields_of(before[kind][key])
    ]


def changes(before: Catalog, after: Catalog) -> Iterator[tuple[str, str]]:
    for kind in {**before, **after}:
        old, new = before.get(kind, {}), after.get(kind, {})
        yield from ((kind, key) for key in {**old, **new} if old.get(key) != new.get(key))


def change(game: Game, before: Catalog, after: Catalog, kind: str, key: str) -> Note:
    """The lines of an entry that went, and those that came."""
    went: dict[str, str] = {}
    came: dict[str, str] = {}
    for language in LANGUAGES:
        was, now = (_lines(FieldWords(game, kind, language, each), each, kind, key) for each in (before, after))
        went[language] = "; ".join(line for line in was if line not in now) or "—"
        came[language] = "; ".join(line for line in now if line not in was) or "—"
    name = label(key, after.get(kind, {}).get(key) or before[kind][key])
    return note("catalog-change", kind=note(f"kind-{kind}"), name=name, before=_text(went), after=_text(came))


def _text(texts: dict[str, str]) -> Label | str:
    return texts["en"] if texts["en"] == texts["ru"] else Label(**texts)


def _lines(words: FieldWords, catalog: Catalog, kind: str, key: str) -> list[str]:
    entry = catalog.get(kind, {}).get(key, {})
    return [*notation.written({"name": entry.get("name")}), *words.written(fields_of(entry))]
