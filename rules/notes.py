"""What the rules have to say, without the wording: a message key and its facts."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TypeAlias

from typing_extensions import TypeAliasType


@dataclass(frozen=True, slots=True)
class Who:
    """A fighter named in a note, so that the wording can decline the name and agree with it."""

    name: str


@dataclass(frozen=True, slots=True)
class Label:
    """A name that comes with the data, such as a catalogue entry's, in both languages."""

    en: str
    ru: str


@dataclass(frozen=True, slots=True)
class Note:
    key: str
    facts: dict[str, Fact] = field(default_factory=dict)


# A string is always shown as plain text, and a tuple as a list with commas.
Fact = TypeAliasType("Fact", "int | str | Who | Label | Note | tuple[Fact, ...]")
Lines: TypeAlias = list[Note]


def note(key: str, /, **facts: Fact) -> Note:
    return Note(key, facts)


class Refusal(Exception):
    """Something that cannot be done, with the reason to give the user.

    Only the key is the exception's text: the facts may quote a secret order, and exceptions reach logs.
    """

    def __init__(self, key: str, /, **facts: Fact) -> None:
        super().__init__(key)
        self.note = Note(key, facts)


class Unclear(Refusal):
    """An order that could mean several things, or nothing. The note asks; nobody guesses."""
