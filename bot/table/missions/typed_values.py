"""Lists and numbers as a GM types them."""

import re
from collections.abc import Iterable, Sequence

from bot.table.base.user_text import MAX_TITLE, one_line, one_named
from rules.notes import Refusal
from rules.objectives import MAX_TARGETS
from rules.text.short_names import meant_by


def listed(typed: str, limit: int = MAX_TITLE) -> list[str]:
    parts = [each for each in re.split(r"[,;\n]", typed) if each.strip()]
    if len(parts) > MAX_TARGETS:
        raise Refusal("mission-list-too-long", limit=MAX_TARGETS)
    return [one_line(each, limit) for each in parts]


def names(typed: str, known: Sequence[str]) -> list[str]:
    """A part of a name means everybody whom it fits, so "Jaeger" is all the jaegers. An unknown name stays as typed."""
    return list(dict.fromkeys(name for each in listed(typed) for name in meant_by(each, known) or [each]))


def number(typed: str, most: int, least: int = 1) -> int | None:
    """None for an empty box."""
    text = typed.strip()
    if not text:
        return None
    if not (re.fullmatch(r"[0-9]{1,9}", text) and least <= int(text) <= most):
        raise Refusal("mission-bad-number", value=text[:MAX_TITLE], least=least, most=most)
    return int(text)


def one_of(typed: str, among: Iterable[str], refusal: str) -> str:
    known = tuple(dict.fromkeys(among))
    if found := one_named(typed, known):
        return found
    raise Refusal(refusal, name=typed[:MAX_TITLE], known=known)
