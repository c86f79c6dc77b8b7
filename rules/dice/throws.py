"""Throwing the dice of a formula, and showing the working."""

import functools
import itertools
import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from rules.dice.terms import Formula, Group, Labelled, Pool, Series, Term
from rules.labelled_dice import face
from rules.notes import Note, Refusal, note

MAX_EXPLOSIONS = 200
MAX_REROLLS = 500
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
    # Those of the dropped that were thrown again.
    rerolled: frozenset[int] = frozenset()

    @property
    def kept(self) -> list[int]:
        return [value for place, value in enumerate(self.faces) if place not in self.dropped]

    @property
    def value(self) -> int:
        if self.pool.target is None:
            return sum(self.kept)
        return sum(value >= self.pool.target for value in self.kept)

    def __str__(self) -> str:
        return ", ".join(map(self._shown, range(len(self.faces))))

    def _shown(self, place: int) -> str:
        value = self.faces[place]
        exploded = self.pool.explodes and value == self.pool.sides and place not in self.rerolled
        text = f"{value}!" if exploded else str(value)
        return f"({text})" if place in self.dropped else text


@dataclass(frozen=True)
class Throw:
    formula: Formula
    falls: tuple[Fall, ...]
    total: int
    # The rolls of a series. Its own falls and total are theirs together.
    rolls: tuple["Throw", ...] = ()

    @property
    def faces(self) -> list[int]:
        """Every face in the order thrown, the dropped ones too."""
        return [value for fall in self.falls for value in fall.faces]

    @property
    def notation(self) -> str:
        if isinstance(self.formula.term, Series):
            return self.formula.source
        return _written(self.formula.term, (str(fall.pool) for fall in self.falls))

    def told(self, *, brief: bool = False) -> Note:
        """The result with every face or, in brief, without any."""
        result = self._result(brief=brief)
        return note("dice-commented", result=result, comment=self.formula.comment) if self.formula.comment else result

    def _result(self, *, brief: bool) -> Note:
        if brief:
            totals = tuple(roll.total for roll in self.rolls)
            return note("dice-result", working=self.notation, total=totals or self.total)
        if isinstance(self.formula.term, Series):
            told = (roll.told() for roll in self.rolls)
            return functools.reduce(lambda above, below: note("dice-series", above=above, below=below), told)
        pools = (f"{fall.pool} [{fall}]" for fall in self.falls)
        return note("dice-result", working=_written(self.formula.term, pools), total=self.total)


def throw(formula: Formula, die: Die) -> Throw:
    return _Hand(die).throw(formula)


class _Hand:
    def __init__(self, die: Die) -> None:
        self.falls: list[Fall] = []
        self._die = die
        self._explosions = 0
        self._rerolls = 0

    def throw(self, formula: Formula) -> Throw:
        if isinstance(formula.term, Series):
            rolls = tuple(map(self.throw, formula.term.rolls))
            return Throw(formula, tuple(self.falls), _bounded(sum(roll.total for roll in rolls)), rolls)
        first = len(self.falls)
        total = self.value(formula.term)
        return Throw(formula, tuple(self.falls[first:]), total)

    def value(self, term: Term) -> int:
        if isinstance(term, int):
            return term
        if isinstance(term, Pool):
            self.falls.append(self._fall(term))
            return self.falls[-1].value
        if isinstance(term, Labelled):
            return self.value(term.inner)
        if isinstance(term, Group):
            return self.value(term.inner) * (-1 if term.negated else 1)
        left, right = self.value(term.left), self.value(term.right)
        if term.sign == "/" and not right:
            raise Refusal("dice-by-zero")
        return _bounded(_OPERATIONS[term.sign](left, right))

    def _fall(self, pool: Pool) -> Fall:
        faces: list[int] = []
        standing = []
        for _ in range(pool.count):
            while True:
                faces += self._attempts(pool)
                standing.append(len(faces) - 1)
                if not pool.explodes or faces[-1] != pool.sides:
                    break
                self._explosions += 1
                if self._explosions > MAX_EXPLOSIONS:
                    raise Refusal("dice-too-many-explosions", limit=MAX_EXPLOSIONS)
        ranked = sorted(standing, key=faces.__getitem__, reverse=not pool.lowest)
        kept = ranked[: pool.keep or len(ranked) - pool.drop]
        places = frozenset(range(len(faces)))
        return Fall(pool, tuple(faces), places.difference(kept), places.difference(standing))

    def _attempts(self, pool: Pool) -> list[int]:
        """The faces of one die, of which the last stands."""
        faces = [self._die(pool.sides)]
        while pool.reroll and pool.reroll.takes(faces[-1]):
            self._rerolls += 1
            if self._rerolls > MAX_REROLLS:
                raise Refusal("dice-too-many-rerolls", limit=MAX_REROLLS)
            faces.append(self._die(pool.sides))
            if pool.reroll.once:
                break
        return faces


def _bounded(result: int) -> int:
    if abs(result) > MAX_TOTAL:
        raise Refusal("dice-total-too-large", limit=MAX_TOTAL)
    return result


def _written(term: Term, pools: Iterator[str]) -> str:
    """The term spaced out, taking each pool's text in the order that they were thrown."""
    if isinstance(term, int):
        return str(term)
    if isinstance(term, Pool):
        return next(pools)
    if isinstance(term, Labelled):
        return f"{_written(term.inner, pools)}[{term.label}]"
    if isinstance(term, Group):
        return ("-{}" if term.negated else "({})").format(_written(term.inner, pools))
    return f"{_written(term.left, pools)} {term.sign} {_written(term.right, pools)}"
