"""What players write before an order in any game: a heading with the round's number, a greeting, a sigh."""

import re
from collections.abc import Sequence

from rules.notes import Unclear
from rules.text.roster import Roster
from rules.text.terms import Term, quoted
from rules.text.tokens import tokens

_NUMBER = r"[#№]? ?\d{1,3}(?:-?(?:st|nd|rd|th|[ыои]?й))?"
_ORDINAL = r"first|second|third|fourth|fifth|(?:перв|четв[её]рт|пят)ый|второй|третий"
_TITLE = r"(?:(?:my |моя |мои |мой )?(?:orders?|actions|заявка|приказ|действия)[,:]? (?:for |на )?|for (?=round))?"
# "Turn 2" and "R2" could be manoeuvres, so they need a mark after them.
_HEADING = re.compile(
    rf"[\s;(\[]*{_TITLE}(?:(?:round|раунд) ?{_NUMBER}(?![\w/])|(?:{_NUMBER}|{_ORDINAL}) (?:round|раунд)\b"
    rf"|(?:(?:turn|ход) ?{_NUMBER}|(?:{_NUMBER}|{_ORDINAL}) (?:turn|ход))(?= *[-–—:.,)\]\n])"
    r"|(?:rd?|р|t)\d\d?(?= *:))[\s)\]]*[-–—:.,]?(?!\d)",
    re.IGNORECASE,
)
_SIGNED = re.compile(r"\s*(\w+)(?:'s (?:orders?|turn|actions) *:|, (?=раунд|round))", re.IGNORECASE)


def without_heading(text: str, roster: Roster, name: str) -> str:
    if (signed := _SIGNED.match(text)) and _named(signed[1], roster) == {name}:
        text = text[signed.end() :]
    heading = _HEADING.match(text)
    # A fighter may be called R2.
    return text[heading.end() :] if heading and not _named(heading[0], roster, whole=True) else text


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
