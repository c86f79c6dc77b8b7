"""What may follow a pool's dice: a reroll, an explosion, keeping or dropping, and a target."""

import re
from collections.abc import Callable
from dataclasses import replace

from rules.dice.terms import Pool, Reroll
from rules.notes import Refusal

_NO_LETTER = r"(?![^\W\d_])"
_LOW = r"lowest|worst|(?:наи)?(?:меньш|худш)(?:ий|его|ие|их)"
_HIGH = r"highest|best|(?:наи)?(?:больш|лучш)(?:ий|его|ие|их)"

ADVANTAGE = re.compile(
    r",? ?(?:with |с )?(?:adv|advantage|преимущество|преимуществом|(?P<low>dis|disadv|disadvantage|помеха|помехой))"
    r"(?![\w'’]|-[^\W\d_])",
    re.IGNORECASE,
)
_REROLL = re.compile(r" ?r(?P<how>[or])(?P<comparison>[<>]=?|)=?(?P<number>[0-9]+)", re.IGNORECASE)
_EXPLOSION = re.compile(r"!| ?i?e(?P<face>[0-9]+)", re.IGNORECASE)
# After a space, `d8` may be a die whose plus was forgotten. Nobody rolls a `d1`.
_SELECTION = re.compile(
    rf"(?: ?(?P<named>[kdp][hl]){_NO_LETTER}| ?k(?=[0-9])|(?P<drop>d(?=[0-9])| d(?=1\b)))(?P<number>[0-9]*)",
    re.IGNORECASE,
)
_SELECTION_IN_WORDS = re.compile(
    r",? (?:keep|оставить|(?P<drop>drop|без|убрать|отбросить)) (?:the )?(?:(?P<before>[0-9]+) )?"
    rf"(?:(?P<low>{_LOW})|{_HIGH})\b(?(before)|(?: (?P<after>[0-9]+))?)(?=$|[,:)]| ?[-+*/] ?[0-9(dдк]| for | — )",
    re.IGNORECASE,
)
# A capital after a space is more likely a name, such as T34.
_TARGET = re.compile(r"(?: ?t|T)(?P<number>[0-9]+)")


def modified(pool: Pool, text: str, at: int) -> tuple[Pool, int]:
    """The pool with the modifiers that stand at this place in the text, and the place where they end.

    They are read only in the order in which they act. Any other is left in the text, for the caller to refuse.
    """
    for pattern, apply in _STEPS:
        if (found := pattern.match(text, at)) and (changed := apply(pool, found)):
            pool, at = changed, found.end()
    return pool, at


def with_advantage(pool: Pool, found: re.Match[str]) -> Pool | None:
    if pool != Pool(1, pool.sides):
        return None
    return Pool(2, pool.sides, keep=1, lowest=bool(found["low"]))


def _rerolling(pool: Pool, found: re.Match[str]) -> Pool | None:
    if pool.reroll:
        return None
    reroll = Reroll(found["comparison"], int(found["number"]), once=found["how"].lower() == "o")
    taken = sum(map(reroll.takes, range(1, pool.sides + 1)))
    if taken in (0, pool.sides):
        raise Refusal("dice-reroll", sides=pool.sides)
    return replace(pool, reroll=reroll)


def _exploding(pool: Pool, found: re.Match[str]) -> Pool:
    if pool.sides == 1:
        raise Refusal("dice-endless")
    if found["face"] and int(found["face"]) != pool.sides:
        raise Refusal("dice-explosion-face", sides=pool.sides)
    return replace(pool, explodes=True)


def _selecting(pool: Pool, found: re.Match[str]) -> Pool | None:
    named = (found["named"] or ("dl" if found["drop"] else "kh")).lower()
    return _selected(pool, int(found["number"] or 1), drops=named[0] != "k", low=named[1] == "l")


def _selecting_in_words(pool: Pool, found: re.Match[str]) -> Pool | None:
    number = int(found["before"] or found["after"] or 1)
    return _selected(pool, number, drops=bool(found["drop"]), low=bool(found["low"]))


def _selected(pool: Pool, number: int, *, drops: bool, low: bool) -> Pool | None:
    if pool.keep or pool.drop:
        return None
    if drops:
        if not 1 <= number < pool.count:
            raise Refusal("dice-drop", count=pool.count)
        return replace(pool, drop=number, lowest=not low)
    if not 1 <= number <= pool.count:
        raise Refusal("dice-keep", count=pool.count)
    return replace(pool, keep=number, lowest=low)


def _counting(pool: Pool, found: re.Match[str]) -> Pool:
    if not 1 <= int(found["number"]) <= pool.sides:
        raise Refusal("dice-target", sides=pool.sides)
    return replace(pool, target=int(found["number"]))


_STEPS: tuple[tuple[re.Pattern[str], Callable[[Pool, re.Match[str]], Pool | None]], ...] = (
    (_REROLL, _rerolling),
    (_EXPLOSION, _exploding),
    (_REROLL, _rerolling),
    (_SELECTION, _selecting),
    (_SELECTION_IN_WORDS, _selecting_in_words),
    (_TARGET, _counting),
)
