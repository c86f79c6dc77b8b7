"""What a roll is made of, once it has been read."""

import operator
from dataclasses import dataclass
from typing import TypeAlias

_COMPARISONS = {"": operator.eq, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


@dataclass(frozen=True)
class Reroll:
    """Which faces are thrown again."""

    comparison: str
    number: int
    once: bool

    def takes(self, face: int) -> bool:
        return bool(_COMPARISONS[self.comparison](face, self.number))

    def __str__(self) -> str:
        return f"{'ro' if self.once else 'rr'}{self.comparison}{self.number}"


@dataclass(frozen=True)
class Pool:
    """Dice of one size, thrown together."""

    count: int
    sides: int
    explodes: bool = False
    # How many count, if not all of them.
    keep: int | None = None
    # Whether it is the lowest dice that count, be it by `keep` or by `drop`.
    lowest: bool = False
    drop: int = 0
    reroll: Reroll | None = None
    # With a target, the pool is worth the number of its dice that reach it.
    target: int | None = None

    def __str__(self) -> str:
        text = f"{self.count}d{self.sides}{self.reroll or ''}"
        if self.explodes:
            text += "!"
        if self.keep is not None:
            text += f"{'kl' if self.lowest else 'kh'}{self.keep}"
        if self.drop:
            text += f"{'dh' if self.lowest else 'dl'}{self.drop}"
        if self.target is not None:
            text += f"t{self.target}"
        return text


@dataclass(frozen=True)
class Group:
    """A term in brackets, or with a minus before it."""

    inner: "Term"
    negated: bool = False


@dataclass(frozen=True)
class Labelled:
    """A term with a word in square brackets after it."""

    inner: "Term"
    label: str


@dataclass(frozen=True)
class Operation:
    left: "Term"
    sign: str
    right: "Term"


Term: TypeAlias = int | Pool | Group | Labelled | Operation


@dataclass(frozen=True)
class Series:
    """Several rolls, each with a result of its own."""

    rolls: tuple["Formula", ...]


@dataclass(frozen=True)
class Formula:
    term: Term | Series
    # The notation as typed, without needless spaces. It reads back as the same term.
    source: str
    comment: str = ""
