"""Names and titles as users give them."""

import re
import unicodedata
from collections.abc import Iterable

from rules.battle import MAX_NAME
from rules.names import fold
from rules.notes import Refusal
from rules.text.short_names import meant_by
from rules.visible import JOINER, visible_line

MAX_TITLE = 60
_NAMES_LISTED = 12


def one_line(text: str, limit: int = MAX_TITLE) -> str:
    """The text without line breaks, or the invisible characters that could reorder what follows it."""
    clean = visible_line(unicodedata.normalize("NFC", text))
    if not clean.strip(JOINER):
        raise Refusal("text-empty")
    if len(clean) > limit:
        raise Refusal("text-too-long", length=len(clean), limit=limit)
    return clean


def prose(text: str, limit: int) -> str:
    """Like `one_line`, but it keeps its paragraphs and may be empty."""
    if len(text) > limit:
        raise Refusal("text-too-long", length=len(text), limit=limit)
    kept = (one_line(line, limit) if any(map(str.isalnum, line)) else line.strip() for line in text.splitlines())
    return re.sub(r"\n{3,}", "\n\n", "\n".join(kept)).strip()


def fighter_name(text: str) -> str:
    name = one_line(text, MAX_NAME)
    # In an order, a bare number is an energy or a target's number.
    if not any(letter.isalpha() for letter in name):
        raise Refusal("name-needs-letter")
    return name


def one_named(typed: str, names: Iterable[str]) -> str | None:
    """The name that was typed whole or in part. If several fit, the user is asked."""
    found = meant_by(typed, names)
    if len(found) > 1:
        raise Refusal("name-fits-several", name=typed[:MAX_TITLE], names=tuple(found[:_NAMES_LISTED]))
    return found[0] if found else None


def matching(typed: str, choices: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    """Autocomplete: the (label, value) pairs that hold the typed text, an exact match first."""
    key = fold(typed)
    found = [(label, value) for label, value in choices if key in fold(label) or key in fold(value)]
    return sorted(found, key=lambda choice: fold(choice[0]) != key)


def offering(typed: str, names: Iterable[str]) -> list[tuple[str, str]]:
    return matching(typed, ((name, name) for name in names))
