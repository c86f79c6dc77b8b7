"""The line of a check, such as "Anna Perception +10 against Troll Mobility, secretly # the tracks"."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from rules.notes import Refusal

MAX_LINE = 300
MAX_NUMBER = 100_000

# Who sees a check that the table does not: whoever asked and the GMs, the GMs alone, or the GMs and the player.
Secrecy = Literal["secret", "blind", "private"]

AGAINST = re.compile(r"\b(?:against|versus|vs|dc|против|сл|сложность(?:ю)?)\b\.?", re.IGNORECASE)
_SECRECY: dict[Secrecy, re.Pattern[str]] = {
    "blind": re.compile(r"\b(?:blind(?:ly)?|вслепую)\b", re.IGNORECASE),
    "private": re.compile(r"\b(?:privately|in private|лично)\b", re.IGNORECASE),
    "secret": re.compile(r"\b(?:(?:in )?secret(?:ly)?|тайно|втайне|тайная|скрытно|секретно)\b", re.IGNORECASE),
}
# A hyphen between a letter and a digit may belong to a name, as in «Т-34».
_MODIFIER = re.compile(r"(\+|(?<!\w)[-−–—])\s*([0-9]+)\b")
_GLUED_MINUS = re.compile(r"(?<=[^\W\d]{4})(?=[-−–—][0-9])")
_FILLERS = re.compile(r"^(?:(?:for|of|on|the|за|для|у|на)\s+)+|\s+(?:with|со?|по)$|['’]s$", re.IGNORECASE)
_PUNCTUATION = re.compile(r"[,:;()]|\.\s*$")


@dataclass(frozen=True)
class Party:
    """One side of a check as it was typed: a name, a stat or both, in either order."""

    words: str
    modifier: int = 0


@dataclass(frozen=True)
class Request:
    roller: Party
    # An opponent, a number to reach, or nothing.
    against: Party | int | None = None
    secrecy: Secrecy | None = None
    comment: str = ""


def read(line: str) -> Request:
    line, _, comment = line.partition("#")
    secrecy = next((kind for kind, words in _SECRECY.items() if words.search(line)), None)
    for words in _SECRECY.values():
        line = words.sub(" ", line)
    own, *others = AGAINST.split(line)
    # "against DC 12" says it twice.
    named = [each for each in others if _PUNCTUATION.sub("", each).strip()]
    if others and len(named) != 1:
        raise Refusal("check-against-what")
    roller = _party(own)
    if not named:
        return Request(roller, None, secrecy, comment.strip())
    opponent = _party(named[0])
    if not opponent.words:
        raise Refusal("check-against-what")
    if re.fullmatch("[0-9]+", opponent.words):
        # A number has no roll of its own, so a modifier after it is the roller's.
        roller = Party(roller.words, roller.modifier + opponent.modifier)
        return Request(roller, _bounded(opponent.words), secrecy, comment.strip())
    return Request(roller, opponent, secrecy, comment.strip())


def _party(text: str) -> Party:
    text = _GLUED_MINUS.sub(" ", text)
    modifier = sum(_bounded(digits) * (1 if sign == "+" else -1) for sign, digits in _MODIFIER.findall(text))
    return Party(" ".join(_PUNCTUATION.sub(" ", _MODIFIER.sub(" ", text)).split()), modifier)


def _bounded(digits: str) -> int:
    if int(digits) > MAX_NUMBER:
        raise Refusal("check-number-too-large", limit=MAX_NUMBER)
    return int(digits)


def split_stat(words: str, stats: Mapping[str, Sequence[str]]) -> tuple[str | None, str]:
    """The stat that the words start or end with, if any, and the name that is left."""
    words = _FILLERS.sub("", words)
    spellings = sorted(((each, key) for key, known in stats.items() for each in known), key=lambda pair: -len(pair[0]))
    for spelling, key in spellings:
        pattern = " ".join(map(_in_any_case, spelling.split()))
        if found := re.search(rf"^{pattern}(?: |$)| {pattern}$", words, re.IGNORECASE):
            return key, _FILLERS.sub("", words[: found.start()] + words[found.end() :])
    return None, words


def _in_any_case(word: str) -> str:
    if word.isascii():
        return re.escape(word)
    stem = re.escape(word.rstrip("аеиоуыьюя")).replace("ё", "[её]")
    return f"{stem}(?:[аеиоуыьюя]{{1,2}}[мй]?)?"
