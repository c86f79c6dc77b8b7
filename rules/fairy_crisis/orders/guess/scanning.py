"""A text as terms, with one sense for each word. A word that has none is kept, as `unknown`."""

import re
from collections.abc import Iterator, Sequence

from rules.fairy_crisis.orders.guess.cues import MARKERS, hinted
from rules.fairy_crisis.orders.parse.clauses import NAME_SEPARATOR
from rules.fairy_crisis.orders.parse.lexicon.glossary import Glossary
from rules.text.dictionary import is_known
from rules.text.roster import Roster
from rules.text.terms import MAX_DIGITS, Term
from rules.text.tokens import Token, tokens
from rules.text.vocabulary import Sense

_UNKNOWN = Sense("unknown")
_ORDINAL_ENDING = re.compile(r"(?:st|nd|rd|th|-?[ое]?(?:му|го))\b")
_ASIDES = {"(": Sense("pause"), ")": Sense("pause"), "?": Sense("pause", "stop"), "\n": Sense("pause", "stop")}


def scan(text: str, glossary: Glossary, roster: Roster) -> Iterator[Term]:
    cut, index = tokens(text), 0
    while index < len(cut):
        length, sense = _sense_at(text, cut, index, glossary, roster)
        yield Term(*sense, cut[index].start, cut[index + length - 1].end)
        index += length


def _sense_at(text: str, cut: Sequence[Token], index: int, glossary: Glossary, roster: Roster) -> tuple[int, Sense]:
    token = cut[index]
    if token.text in _ASIDES:
        return 1, _ASIDES[token.text]
    length, senses = glossary.at(cut, index)
    is_real_word = _UNKNOWN in senses
    senses = [sense for sense in senses if sense.role not in ("unknown", "doubt")]
    marked, markers = MARKERS.at(cut, index)
    if markers and (marked >= length or not senses):
        return marked, markers[0]
    for mention in roster.at(cut, index, loosely=not senses and token.kind == "word")[:1]:
        if not senses or (mention.whole and mention.length >= length):
            return mention.length, Sense(
                "name" if len(mention.names) == 1 else "names", NAME_SEPARATOR.join(mention.names)
            )
    if senses:
        return length, senses[0]
    if token.kind == "number" and len(token.text) <= MAX_DIGITS:
        return 1, Sense("ordinal" if _ORDINAL_ENDING.match(text, token.end) else "number", str(int(token.text)))
    if token.kind != "word":
        return 1, Sense("link")
    slips = () if is_real_word or is_known(token.text) else glossary.guess(token.text)
    if slips:
        # A misspelt «выстрела» after a number is counted, as the noun would be.
        is_counted = slips[0].role == "verb" and index > 0 and cut[index - 1].kind == "number"
        return 1, Sense("noun", "shoot") if is_counted and slips[0].value == "shoot" else slips[0]
    hint = hinted(token.text)
    return 1, Sense("hint", hint.value) if hint else _UNKNOWN
