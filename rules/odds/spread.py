"""The exact distribution of a whole number, as the count of equally likely ways to each value."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from operator import add, sub
from typing import TypeAlias, TypeVar

K = TypeVar("K", bound=Hashable)

Chances: TypeAlias = dict[K, Fraction]


@dataclass(frozen=True, slots=True)
class Distribution:
    # How many equally likely ways give `low`, `low + 1`, and so on. Counts are much faster to add than fractions.
    low: int
    ways: list[int]

    @classmethod
    def certain(cls, value: int) -> Distribution:
        return cls(value, [1])

    @classmethod
    def dice(cls, count: int, sides: int) -> Distribution:
        return cls.certain(0).plus_dice(count, sides)

    @classmethod
    def of(cls, ways: Mapping[int, int]) -> Distribution:
        low = min(ways)
        return cls(low, [ways.get(value, 0) for value in range(low, max(ways) + 1)])

    @property
    def total(self) -> int:
        return sum(self.ways)

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(value * ways for value, ways in self), self.total)

    def __iter__(self) -> Iterator[tuple[int, int]]:
        """Each possible value with its ways, lowest first."""
        return (each for each in enumerate(self.ways, self.low) if each[1])

    def __sub__(self, other: Distribution) -> Distribution:
        """The difference of two independent numbers."""
        short, long = sorted((self.ways, other.ways[::-1]), key=len)
        ways = [0] * (len(short) + len(long) - 1)
        for start, weight in enumerate(short):
            place = slice(start, start + len(long))
            ways[place] = map(add, ways[place], map(weight.__mul__, long))
        return Distribution(self.low - other.low - len(other.ways) + 1, ways)

    def plus(self, number: int) -> Distribution:
        return Distribution(self.low + number, self.ways)

    def plus_dice(self, count: int, sides: int) -> Distribution:
        """Each die is added as a running sum over the ways, so it costs one pass however many sides it has."""
        ways = self.ways
        for _ in range(count):
            ways = list(accumulate(map(sub, ways + [0] * (sides - 1), [0] * sides + ways)))
        return Distribution(self.low + count, ways)

    def or_else(self, other: Distribution, chance: Fraction) -> Distribution:
        """This number with the given chance, and otherwise the other."""
        if chance.denominator == 1:
            return self if chance else other
        own, theirs = self.total, other.total
        # Nearly always one total is a multiple of the other, and their product would double the digits each time.
        scales = (1, own // theirs) if own % theirs == 0 else (theirs, own)
        weights = (chance.numerator * scales[0], (chance.denominator - chance.numerator) * scales[1])
        low = min(self.low, other.low)
        ways = [0] * (max(self.low + len(self.ways), other.low + len(other.ways)) - low)
        for part, weight in zip((self, other), weights, strict=True):
            place = slice(part.low - low, part.low - low + len(part.ways))
            ways[place] = map(add, ways[place], map(weight.__mul__, part.ways))
        return Distribution(low, ways)

    def tally(self, outcome: Callable[[int], K]) -> dict[K, int]:
        """The ways to each outcome that a rule makes of the number."""
        found: dict[K, int] = {}
        for value, ways in self:
            key = outcome(value)
            found[key] = found.get(key, 0) + ways
        return found

    def mapped(self, rule: Callable[[int], int]) -> Distribution:
        return Distribution.of(self.tally(rule))

    def chances(self, outcome: Callable[[int], K]) -> Chances[K]:
        total = self.total
        return {key: Fraction(ways, total) for key, ways in self.tally(outcome).items()}

    def chance(self, holds: Callable[[int], bool]) -> Fraction:
        return Fraction(sum(ways for value, ways in self if holds(value)), self.total)


def merged(cases: Iterable[tuple[K, Fraction]]) -> Chances[K]:
    """The chance of each possible outcome, from cases that exclude one another."""
    found: Chances[K] = {}
    for key, chance in cases:
        if chance:
            found[key] = found[key] + chance if key in found else chance
    return found
