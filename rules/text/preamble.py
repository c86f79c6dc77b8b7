"""What players write before an order in any game: a heading with the round's number, a greeting, a sigh."""

import re
from collections.abc import Sequence

from rules.battle import Fighter
from rules.notes import Refusal, Unclear
from rules.text.prose import split_prose
from rules.text.roster import Roster, roster_of
from rules.text.terms import Term, quoted
from rules.text.tokens import tidy, tokens, without_lists

_NUMBER = r"[#№]? ?\d{1,3}(?:-?(?:st|nd|rd|th|[ыои]?й))?"
_ORDINAL = r"first|second|third|fourth|fifth|(?:перв|четв[её]рт|пят)ый|второй|третий"
_ORDINAL_STEMS = {
    "first": 1,
    "second": 2,
    "third": 3,
    "fourth": 4,
    "fifth": 5,
    "перв": 1,
    "втор": 2,
    "трет": 3,
    "четверт": 4,
    "пят": 5,
}
# Spares most orders the full reading.
_MAY_NAME_ROUND = re.compile(r"round|раунд|turn|ход|[rdрt]\d", re.IGNORECASE)
_TITLE = r"(?:(?:my |моя |мои |мой )?(?:orders?|actions|заявка|приказ|действия)[,:]? (?:for |на )?|for (?=round))?"
# "Turn 2" and "R2" could be manoeuvres, so they need a mark after them.
_HEADING = re.compile(
    rf"[\s;(\[]*{_TITLE}(?:(?:round|раунд) ?{_NUMBER}(?![\w/])|(?:{_NUMBER}|{_ORDINAL}) (?:round|раунд)\b"
    rf"|(?:(?:turn|ход) ?{_NUMBER}|(?:{_NUMBER}|{_ORDINAL}) (?:turn|ход))(?= *[-–—:.,)\]\n])"
    r"|(?:rd?|р|t)\d\d?(?= *:))[\s)\]]*[-–—:.,]?(?!\d)",
    re.IGNORECASE,
)
_SIGNED = re.compile(r"\s*(\w+)(?:'s (?:orders?|turn|actions) *:|, (?=раунд|round))", re.IGNORECASE)


def bare_order(typed: str, roster: Roster, name: str) -> str:
    """The text as a grammar wants it: without list marks, markdown and heading."""
    return without_heading(tidy(without_lists(typed)), roster, name)


def without_heading(text: str, roster: Roster, name: str) -> str:
    return _split_heading(text, roster, name)[1]


def round_named(typed: str, fighters: Sequence[Fighter], name: str) -> int | None:
    """The round that a message's heading says it is for. A game's parser skips the heading, and knows no rounds."""
    if not _MAY_NAME_ROUND.search(typed):
        return None
    try:
        rest = split_prose(typed, (each.name for each in fighters)).rest
    except Refusal:
        return None
    heading = _split_heading(tidy(without_lists(rest)), roster_of(fighters), name)[0].casefold().replace("ё", "е")
    if digits := re.search(r"\d+", heading):
        return int(digits[0])
    return next((number for stem, number in _ORDINAL_STEMS.items() if stem in heading), None)


def _split_heading(text: str, roster: Roster, name: str) -> tuple[str, str]:
    if (signed := _SIGNED.match(text)) and _named(signed[1], roster) == {name}:
        text = text[signed.end() :]
    heading = _HEADING.match(text)
    # A fighter may be called R2.
    if heading is None or _named(heading[0], roster, whole=True):
        return "", text
    return heading[0], text[heading.end() :]


def _named(words: str, roster: Roster, *, whole: bool = False) -> set[str]:
    cut = tokens(words)
    return {name for each in roster.at(cut, 0, loosely=not whole) if each.whole or not whole for name in each.names}


def without_openers(text: str, terms: Sequence[Term]) -> list[Term]:
    """In "attack Kurt 2, um, Hans 2" the player has thought again."""
    busy = [term for term in terms if term.role not in ("opener", "filler", "pause", "link")]
    for term in terms:
        if term.role == "opener" and busy and busy[0].start < term.start < busy[-1].start:
            raise Unclear("ask-correction", words=quoted(text, term.start, term.end))
    return [term for term in terms if term.role != "opener"]
