"""Reading dice notation. Whatever is not plainly notation or plainly a comment is refused, never skipped."""

import re
from dataclasses import replace

from rules.dice import comments
from rules.dice.comments import QUOTED
from rules.dice.modifiers import ADVANTAGE, modified, with_advantage
from rules.dice.terms import Formula, Group, Labelled, Operation, Pool, Series, Term
from rules.notes import Refusal
from rules.visible import visible_line

__all__ = ["Formula", "Group", "Operation", "Pool", "Term", "parse"]

MAX_LENGTH = 200
MAX_DICE = 100
MAX_SIDES = 10_000
MAX_NUMBER = 1_000_000
MAX_NESTING = 10
MAX_ROLLS = 20

_CHECK_DIE = 20
_DICE = re.compile(r"(?P<count>[0-9]*)[dдк](?![^\W\d_])(?P<sides>[0-9]+|%)?", re.IGNORECASE)
_NUMBER = re.compile(r"[0-9]+")
_SIGNS = {"+": "+", "-": "-", "−": "-", "–": "-", "*": "*", "×": "*", "/": "/", "÷": "/"}
_LABEL = re.compile(r"(?P<gap> ?)\[(?P<label>[^\[\]]+)\]")
_BEFORE_COMMENT = re.compile(r"[,:;]? (?:— )?")
_NEXT_ROLL = re.compile(r" ?; ?(?=[^;]*\b[0-9]*[dдк][0-9%])", re.IGNORECASE)
# `2 d6` may be `2d6` with a stray space, so the dice of a repeated roll must have their own count.
_REPEATS = re.compile(r"(?P<times>[0-9]+) (?=\(*[0-9]+[dдк][0-9%])", re.IGNORECASE)
_NEEDLESS_SPACE = re.compile(r"(?<=[0-9%!)\]]) (?=[-−–+*×/÷)])|(?<=[-−–+*×/÷(]) ")


def parse(text: str) -> Formula:
    if len(text) > MAX_LENGTH:
        raise Refusal("dice-too-long", limit=MAX_LENGTH)
    notation, _, remark = " ".join(visible_line(text).split()).partition("#")
    notation = notation.strip().removesuffix(";").strip()
    rolls = _rolls(notation)
    formula = rolls[0] if len(rolls) == 1 else Formula(Series(tuple(rolls)), notation)
    if formula.comment and remark:
        return replace(formula, comment=f"{formula.comment} #{remark}".strip())
    return replace(formula, comment=formula.comment or remark.strip())


def _rolls(notation: str) -> list[Formula]:
    rolls: list[Formula] = []
    dice = 0
    for part in _NEXT_ROLL.split(notation):
        repeats = _REPEATS.match(part)
        times = int(repeats["times"]) if repeats else 1
        if not times:
            raise Refusal("dice-zero")
        if len(rolls) + times > MAX_ROLLS:
            raise Refusal("dice-too-many-rolls", limit=MAX_ROLLS)
        reader = _Reader(part[repeats.end() :] if repeats else part)
        rolls += [reader.roll()] * times
        dice += times * sum(pool.count for pool in reader.pools)
        if dice > MAX_DICE:
            raise Refusal("dice-too-many", limit=MAX_DICE)
    return rolls


def _comment(rest: str) -> str:
    if not rest:
        return ""
    if rest.lstrip().startswith(")"):
        raise Refusal("dice-brackets")
    gap = _BEFORE_COMMENT.match(rest)
    if gap is None:
        raise Refusal("dice-unreadable", text=rest[:QUOTED])
    return comments.checked(rest[gap.end() :])


def _swapped(term: Term, old: Pool, new: Pool) -> Term:
    if isinstance(term, Operation):
        return Operation(_swapped(term.left, old, new), term.sign, _swapped(term.right, old, new))
    if isinstance(term, Group | Labelled):
        return replace(term, inner=_swapped(term.inner, old, new))
    return new if term is old else term


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0
        self.pools: list[Pool] = []
        self._depth = 0
        self._has_labels = False

    @property
    def rest(self) -> str:
        return self.text[self.at :]

    def roll(self) -> Formula:
        if not self.text:
            raise Refusal("dice-none")
        term = self._advantaged(self.total())
        comment = _comment(self.rest)
        if not self.pools:
            raise Refusal("dice-none")
        return Formula(term, _NEEDLESS_SPACE.sub("", self.text[: self.at]), comment)

    def _advantaged(self, term: Term) -> Term:
        """In `d20 + 5 advantage` the word is about the roll's only die, or its only d20."""
        found = ADVANTAGE.match(self.text, self.at)
        if found is None:
            return term
        meant = [pool for pool in self.pools if pool.sides == _CHECK_DIE] or self.pools
        if len(meant) != 1 or not (doubled := with_advantage(meant[0], found)):
            raise Refusal("dice-advantage")
        self.pools = [doubled if pool is meant[0] else pool for pool in self.pools]
        self.at = found.end()
        return _swapped(term, meant[0], doubled)

    def total(self) -> Term:
        term = self._product()
        while sign := self._take("+-"):
            term = Operation(term, sign, self._product())
        return term

    def _product(self) -> Term:
        term = self._signed()
        while sign := self._take("*/"):
            term = Operation(term, sign, self._signed())
        return term

    def _signed(self) -> Term:
        negated = self._take("+-") == "-"
        term = self._labelled(self._atom())
        return Group(term, negated=True) if negated else term

    def _labelled(self, term: Term) -> Term:
        found = _LABEL.match(self.text, self.at)
        if found is None:
            return term
        goes_on = self.text[found.end() :].lstrip()[:1] in (*_SIGNS, ")")
        # Square brackets that only follow the whole roll are its comment.
        if found["gap"] and not goes_on and not self._has_labels:
            return term
        self._has_labels = True
        self.at = found.end()
        return Labelled(term, comments.checked(found["label"]))

    def _take(self, wanted: str) -> str:
        """The next character, if it is one of those wanted."""
        ahead = self.rest.lstrip()
        sign = _SIGNS.get(ahead[:1], ahead[:1])
        if not sign or sign not in wanted:
            return ""
        self.at = len(self.text) - len(ahead) + 1
        return sign

    def _atom(self) -> Term:
        if self._take("("):
            return self._bracketed()
        self.at = len(self.text) - len(self.rest.lstrip())
        if found := _DICE.match(self.text, self.at):
            self.at = found.end()
            return self._pool(found)
        if found := _NUMBER.match(self.text, self.at):
            self.at = found.end()
            if int(found[0]) > MAX_NUMBER:
                raise Refusal("dice-number-too-large", limit=MAX_NUMBER)
            return int(found[0])
        if not self.rest:
            raise Refusal("dice-unfinished", text=self.text[-QUOTED:])
        raise Refusal("dice-unreadable", text=self.rest[:QUOTED])

    def _bracketed(self) -> Group:
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise Refusal("dice-too-deep", limit=MAX_NESTING)
        inner = self.total()
        if not self._take(")"):
            if ")" in self.rest:
                raise Refusal("dice-unreadable", text=self.rest.strip()[:QUOTED])
            raise Refusal("dice-brackets")
        self._depth -= 1
        return Group(inner)

    def _pool(self, found: re.Match[str]) -> Pool:
        if not found["sides"]:
            raise Refusal("dice-no-sides", text=found[0][:QUOTED])
        count, sides = int(found["count"] or 1), 100 if found["sides"] == "%" else int(found["sides"])
        if not count:
            raise Refusal("dice-zero")
        if count > MAX_DICE:
            raise Refusal("dice-too-many", limit=MAX_DICE)
        if not 1 <= sides <= MAX_SIDES:
            raise Refusal("dice-sides", limit=MAX_SIDES)
        pool, self.at = modified(Pool(count, sides), self.text, self.at)
        # In `d20 + d4 advantage` the word is not about the die that it happens to follow.
        advantage = ADVANTAGE.match(self.text, self.at) if sides == _CHECK_DIE or not self.pools else None
        if advantage and (doubled := with_advantage(pool, advantage)):
            pool, self.at = doubled, advantage.end()
        self.pools.append(pool)
        return pool
