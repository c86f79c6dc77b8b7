"""A search's result as a catalogue file."""

from typing import Any

import tomli_w

from bot.narrative.voice import Voice
from lab.changes import changed, changes, kind_of
from rules.aerial.model.numbers import AUTHORS, NUMBERS, Numbers
from rules.catalog import Catalog, label, shipped
from rules.homebrew import fields_of


def variant_file(numbers: Numbers, own: Catalog, voice: Voice) -> str:
    """`own` holds the entries of the file that the search started from. Its orbs, spells and enemies are kept.

    Every number is written, changed or not. An import keeps the entries that its file leaves out, so a file of the
    changes alone would be mixed with whatever variant the campaign tried before.
    """
    values = NUMBERS.dump_python(numbers, mode="json")
    different = dict(zip(changed(AUTHORS, numbers), changes(AUTHORS, numbers), strict=True))
    parts = [_comment(voice.label("lab-tune-file-head"))]
    parts += [_entry(key, values[key], voice.plain(change)) for key, change in different.items()]
    if same := [_entry(key, value, _name(key, voice)) for key, value in values.items() if key not in different]:
        parts += [_comment(voice.label("lab-tune-file-rest")), *same]
    others = {
        kind: {key: {"name": entry["name"], **fields_of(entry)} for key, entry in entries.items()}
        for kind, entries in own.items()
        if kind not in ("constant", "table")
    }
    return "\n".join([*parts, tomli_w.dumps(others)] if others else parts)


def _comment(text: str) -> str:
    return "".join(f"# {line}\n" for line in text.split("\n"))


def _name(key: str, voice: Voice) -> str:
    return voice.label("as-is", text=label(key, shipped("rules.aerial")[kind_of(key)][key]))


def _entry(key: str, value: Any, comment: str) -> str:
    kind = kind_of(key)
    return _comment(comment) + tomli_w.dumps({kind: {key: {"rows" if kind == "table" else "value": value}}})
