"""A clause: a verb with the words that belong to it, which its reader takes one by one."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NoReturn

from rules.fairy_crisis.model.order import BLOWS
from rules.notes import Unclear
from rules.text.terms import quoted

TARGETS = ("name", "numbered", "pronoun", "enemy", "self")
THINGS = ("item", "spell")
ATTACKS = (*BLOWS, "shoot", "attack")
INTERRUPTS = ("interrupt", "stop", "grab", "retarget")
LISTS = ("refuse", "accept", "heed")
# The unit of a target number that was given as an ordinal alone: «во второго».
BARE_ORDINAL = "ordinal"
# Between the names that a word such as "pixie" may mean.
NAME_SEPARATOR = "\n"


@dataclass(frozen=True)
class Word:
    role: str
    value: str
    start: int
    end: int
    # The kind of preposition before it.
    lead: str = ""
    # Of a number: "ap", "mana", or "things" when it stands before an item or a spell.
    unit: str = ""
    after_colon: bool = False


@dataclass
class Clause:
    typed: str
    # Empty where the words alone say what is done: "grenade at the bridge".
    verb: str = ""
    words: list[Word] = dataclasses.field(default_factory=list)
    # The pause before it: "and", "then", "stop", "" for a comma, or "none".
    joint: str = ""
    # What an interrupt tells the squad mate to do.
    command: str = ""
    start: int = 0
    end: int = 0

    @property
    def quote(self) -> str:
        return quoted(self.typed, self.start, self.end)

    def copy(self) -> "Clause":
        return dataclasses.replace(self, words=list(self.words))

    def has(self, *roles: str) -> bool:
        return any(word.role in roles for word in self.words)

    def only(self, *roles: str) -> bool:
        return all(word.role in roles for word in self.words)

    def take_all(self, *roles: str) -> list[Word]:
        taken = [word for word in self.words if word.role in roles]
        self.words = [word for word in self.words if word.role not in roles]
        return taken

    def take(self, *roles: str, leads: Sequence[str] | None = None) -> Word | None:
        """The one word of these roles, if any. Its preposition must be among `leads`, or by default not "from"."""
        taken = self.take_all(*roles)
        if len(taken) > 1:
            self.ask("ask-ambiguous")
        if taken and (taken[0].lead == "from" if leads is None else taken[0].lead not in leads):
            self.ask("fc-ask-unknown")
        return taken[0] if taken else None

    def ask(self, key: str) -> NoReturn:
        raise Unclear(key, words=self.quote)

    def absorb(self, other: "Clause") -> None:
        self.words += other.words
        self.start, self.end = min(self.start, other.start), max(self.end, other.end)
