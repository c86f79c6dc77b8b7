"""Throwing the dice of a formula, and showing the working."""

import itertools
import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from rules.dice.labelled import face
from rules.dice.notation import Formula, Group, Pool, Term
from rules.notes import Note, Refusal, note

MAX_EXPLOSIONS = 200
# Any program that reads the JSON holds a number this large exactly.
MAX_TOTAL = 10**15

# A face of a die with this many sides.
Die = Callable[[int], int]

_OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv}


def seeded(seed: str) -> Die:
    thrown = itertools.count(1)
    return lambda sides: face(seed, "roll", next(thrown), sides)


@dataclass(frozen=True)
class Fall:
    """How a pool fell."""

    pool: Pool
    faces: tuple[int, ...]
    # Places in `faces`.
    dropped: frozenset[int]

    @property
    def kept(self) -> list[int]:
        return [value for place, value in enumerate(self.faces) if place not in self.dropped]

    def __str__(self) -> str:
        marked = [f"{value}{'!' * (self.pool.explodes and value == self.pool.sides)}" for value in self.faces]
        return ", ".join(f"({each})" if place in self.dropped else each for place, each in enumerate(marked))


@dataclass(frozen=True)
class Throw:
    formula: Formula
    falls: tuple[Fall, ...]
    total: int

    @property
    def notation(self) -> str:
        return _written(self.formula.term, (str(fall.pool) for fall in self.falls))

    def told(self, *, brief: bool = False) -> Note:
        """The result with every face or, in brief, without any."""
        pools = (f"{fall.pool} [{fall}]" for fall in self.falls)
        working = self.notation if brief else _written(self.formula.term, pools)
        result = note("dice-result", working=working, total=self.total)
        return note("dice-commented", result=result, comment=self.formula.comment) if self.formula.comment else result


def throw(formula: Formula, die: Die) -> Throw:
    hand = _Hand(die)
    total = hand.value(formula.term)
    return Throw(formula, tuple(hand.falls), total)


class _Hand:
    def __init__(self, die: Die) -> None:
        self.falls: list[Fall] = []
        self._die = die
        self._explosions = 0

    def value(self, term: Term) -> int:
        if isinstance(term, int):
            return term
        if isinstance(term, Pool):
            self.falls.append(self._fall(term))
            return sum(self.falls[-1].kept)
        if isinstance(term, Group):
            return self.value(term.inner) * (-1 if term.negated else 1)
        left, right = self.value(term.left), self.value(term.right)
        if term.sign == "/" and not right:
            raise Refusal("dice-by-zero")
        result: int = _OPERATIONS[term.sign](left, right)
        if abs(result) > MAX_TOTAL:
            raise Refusal("dice-total-too-large", limit=MAX_TOTAL)
        return result

    def _fall(self, pool: Pool) -> Fall:
        faces = []
        for _ in range(pool.count):
            faces.append(self._die(pool.sides))
            while pool.explodes and faces[-1] == pool.sides:
                self._explosions += 1
                if self._explosions > MAX_EXPLOSIONS:
                    raise Refusal("dice-too-many-explosions", limit=MAX_EXPLOSIONS)
                faces.append(self._die(pool.sides))
        ranked = sorted(range(len(faces)), key=faces.__getitem__, reverse=not pool.lowest)
        return Fall(pool, tuple(faces), frozenset(ranked[pool.keep or len(faces) :]))


def _written(term: Term, pools: Iterator[str]) -> str:
    """The term spaced out, taking each pool's text in the order that they were thrown."""
    if isinstance(term, int):
        return str(term)
    if isinstance(term, Pool):
        return next(pools)
    if isinstance(term, Group):
        return ("-{}" if term.negated else "({})").format(_written(term.inner, pools))
    return f"{_written(term.left, pools)} {term.sign} {_written(term.right, pools)}"
