"""A fighter called by a part of their name, as «Таня» for «Таня Дегуршафф»."""

import re
from collections.abc import Iterable
from typing import Protocol

from rules.names import fold, spelt_as
from rules.text.prose import is_label

_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_PARTICLES = "the of and von van der den de la le du di da фон ван дер де ла ле ди да из"


class Named(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def short_name(self) -> str | None: ...


def in_full(typed: str, people: Iterable[Named]) -> str:
    """The name of the only one whose short name was typed, or else the text as it is. A whole name comes first."""
    known, key = list(people), fold(typed)
    meant = {each.name for each in known if each.short_name and fold(each.short_name) == key}
    return meant.pop() if len(meant) == 1 and all(fold(each.name) != key for each in known) else typed


def meant_by(typed: str, names: Iterable[str]) -> list[str]:
    """The names that somebody may mean: those spelt that way, or failing any, those that hold its words in order."""
    known = list(dict.fromkeys(names))
    if whole := spelt_as(typed, known):
        return whole
    words = _WORD.findall(fold(typed))
    # "Action: take cover" is not addressed to Action Man.
    if is_label(typed) or not any(map(_could_name, words)):
        return []
    return [name for name in known if _holds(name, words)]


def _could_name(word: str) -> bool:
    return sum(map(str.isalpha, word)) > 1 and word not in fold(_PARTICLES).split()


def _holds(name: str, words: list[str]) -> bool:
    remaining = iter(_WORD.findall(fold(name)))
    return all(word in remaining for word in words)
