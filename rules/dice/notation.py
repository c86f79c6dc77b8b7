"""Reading dice notation. Whatever is not plainly notation or plainly a comment is refused, never skipped."""

import re
import unicodedata
from dataclasses import dataclass
from typing import TypeAlias

from rules.notes import Refusal

MAX_LENGTH = 200
MAX_DICE = 100
MAX_SIDES = 10_000
MAX_NUMBER = 1_000_000
MAX_NESTING = 10

_QUOTED = 20
_LETTER = r"[^\W\d_]"
_DICE = re.compile(
    rf"(?P<count>[0-9]*)[dдк](?!{_LETTER})(?P<sides>[0-9]+|%)?(?P<explodes>!)?"
    rf"(?: ?k(?P<end>[hl])(?!{_LETTER})(?P<keep>[0-9]*))?",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"[0-9]+")
_SIGNS = {"+": "+", "-": "-", "−": "-", "–": "-", "*": "*", "×": "*", "/": "/", "÷": "/"}
_BEFORE_COMMENT = re.compile(r"[,:;]? (?:— )?")
# Without a #, a comment may hold nothing that its writer could expect to be rolled or added.
_NOT_A_COMMENT = re.compile(
    r"^[\W_]*\d | ^[=<>^%!)] | ^(?:[dд]|k[hl]|d[hl]|adv|dis)\b | ^(?:[xхкkr]|k[hl]|d[hl])\ ?\d"
    r"| (?:[+*×÷]|\ [-−–—/]|\b(?:plus|minus|плюс|минус))[\ (]*\d | \b\d*[dдк][\d%]",
    re.IGNORECASE | re.VERBOSE,
)


@dataclass(frozen=True)
class Pool:
    """Dice of one size, thrown together."""

    count: int
    sides: int
    explodes: bool = False
    # How many count, if not all of them.
    keep: int | None = None
    lowest: bool = False

    def __str__(self) -> str:
        keep = "" if self.keep is None else f"k{'l' if self.lowest else 'h'}{self.keep}"
        return f"{self.count}d{self.sides}{'!' * self.explodes}{keep}"


@dataclass(frozen=True)
class Group:
    """A term in brackets, or with a minus before it."""

    inner: "Term"
    negated: bool = False


@dataclass(frozen=True)
class Operation:
    left: "Term"
    sign: str
    right: "Term"


Term: TypeAlias = int | Pool | Group | Operation


@dataclass(frozen=True)
class Formula:
    term: Term
    # The notation as typed, without spaces. It reads back as the same term.
    source: str
    comment: str = ""


def parse(text: str) -> Formula:
    if len(text) > MAX_LENGTH:
        raise Refusal("dice-too-long", limit=MAX_LENGTH)
    notation, _, remark = _one_line(text).partition("#")
    reader = _Reader(notation.strip())
    if not reader.text:
        raise Refusal("dice-none")
    term = reader.total()
    comment = _comment(reader.rest)
    if not reader.dice:
        raise Refusal("dice-none")
    source = reader.text[: reader.at].replace(" ", "")
    return Formula(term, source, f"{comment} #{remark}".strip() if comment and remark else comment or remark.strip())


def _one_line(text: str) -> str:
    """Invisible characters go, except the joiner that holds an emoji together."""
    spaced = " ".join(text.split())
    shown = (each for each in spaced if each == "\u200d" or unicodedata.category(each) not in ("Cc", "Cf", "Cs"))
    return " ".join("".join(shown).split())


def _comment(rest: str) -> str:
    if not rest:
        return ""
    if rest.lstrip().startswith(")"):
        raise Refusal("dice-brackets")
    gap = _BEFORE_COMMENT.match(rest)
    if gap is None:
        raise Refusal("dice-unreadable", text=rest[:_QUOTED])
    comment = rest[gap.end() :]
    if found := _NOT_A_COMMENT.search(comment):
        raise Refusal("dice-stray", text=comment[found.start() :].strip()[:_QUOTED])
    return comment


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0
        self.dice = 0
        self._depth = 0

    @property
    def rest(self) -> str:
        return self.text[self.at :]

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
        return Group(self._atom(), negated=True) if self._take("+-") == "-" else self._atom()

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
            raise Refusal("dice-unfinished", text=self.text[-_QUOTED:])
        raise Refusal("dice-unreadable", text=self.rest[:_QUOTED])

    def _bracketed(self) -> Group:
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise Refusal("dice-too-deep", limit=MAX_NESTING)
        inner = self.total()
        if not self._take(")"):
            if ")" in self.rest:
                raise Refusal("dice-unreadable", text=self.rest.strip()[:_QUOTED])
            raise Refusal("dice-brackets")
        self._depth -= 1
        return Group(inner)

    def _pool(self, found: re.Match[str]) -> Pool:
        if not found["sides"]:
            raise Refusal("dice-no-sides", text=found[0][:_QUOTED])
        count, sides = int(found["count"] or 1), 100 if found["sides"] == "%" else int(found["sides"])
        keep = int(found["keep"] or 1) if found["end"] else None
        self.dice += count
        if not count:
            raise Refusal("dice-zero")
        if self.dice > MAX_DICE:
            raise Refusal("dice-too-many", limit=MAX_DICE)
        if not 1 <= sides <= MAX_SIDES:
            raise Refusal("dice-sides", limit=MAX_SIDES)
        if found["explodes"] and sides == 1:
            raise Refusal("dice-endless")
        if keep is not None and not 1 <= keep <= count:
            raise Refusal("dice-keep", count=count)
        return Pool(count, sides, bool(found["explodes"]), keep, found["end"] in ("l", "L"))
