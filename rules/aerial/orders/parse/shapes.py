"""The notation of the grammar. A run of phrases has a shape, the part that each plays, and rules are patterns of parts.

«Атакую Ганса на 2» has the shape `verb target energy`.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, TypeAlias, get_args

from rules.aerial.orders.parse.phrases import Phrase

# "spare" is «не трогаю», "nothing" is "pass", and no rule takes an "other".
Part: TypeAlias = Literal["verb", "energy", "count", "target", "pause", "spare", "nothing", "other"]
Shape: TypeAlias = tuple[Part, ...]

_PART_OF_ROLE: dict[str, Part] = {
    "verb": "verb",
    "number": "energy",
    "amount": "energy",
    "count": "count",
    "name": "target",
    "numbered": "target",
    "ordinal": "target",
    "pronoun": "target",
    "enemy": "target",
    "pause": "pause",
    "spare": "spare",
    "nothing": "nothing",
}


def shape(phrases: Sequence[Phrase]) -> Shape:
    return tuple(_PART_OF_ROLE.get(phrase.role, "other") for phrase in phrases)


class Pattern:
    """Shapes, written as regular expressions over parts: `verb+ pause? energy`. Any one of the rules may fit."""

    def __init__(self, *rules: str) -> None:
        either = "|".join(rules)
        if unknown := set(re.findall(r"\w+", either)) - set(get_args(Part)):
            raise ValueError(f"No such part of a clause: {', '.join(sorted(unknown))}")
        self._expression = re.compile(re.sub(r"\w+", r"(?:<\g<0>>)", either).replace(" ", ""))
        # Every run of an order's phrases is tried, and few shapes are new.
        self.matches = lru_cache(maxsize=1024)(self._matches)
        self.occurs_in = lru_cache(maxsize=1024)(self._occurs_in)

    def _matches(self, parts: Shape) -> bool:
        return bool(self._expression.fullmatch(_spelt(parts)))

    def _occurs_in(self, parts: Shape) -> bool:
        return bool(self._expression.search(_spelt(parts)))


def _spelt(parts: Shape) -> str:
    return "".join(f"<{part}>" for part in parts)


class Run:
    """Neighbouring phrases that may be one clause, sorted by their parts."""

    def __init__(self, phrases: Sequence[Phrase], parts: Shape) -> None:
        self.phrases, self.shape = phrases, parts
        self.verbs: list[Phrase] = []
        self.energies: list[Phrase] = []
        self.counts: list[int] = []
        self.targets: list[Phrase] = []
        # What the verbs mean.
        self.actions: set[str] = set()
        for phrase, part in zip(phrases, parts, strict=True):
            if part == "verb":
                self.verbs.append(phrase)
                self.actions.add(phrase.value)
            elif part == "energy":
                self.energies.append(phrase)
            elif part == "count":
                self.counts.append(int(phrase.value))
            elif part == "target":
                self.targets.append(phrase)

    @property
    def amounts(self) -> tuple[str, ...]:
        """The energies as a clause holds them."""
        return tuple(energy.value for energy in self.energies)
