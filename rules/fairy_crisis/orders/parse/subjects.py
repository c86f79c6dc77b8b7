"""Sentences that tell what somebody else does, and so are no order: «стреляет гоблин», "the goblin will shoot"."""

from collections.abc import Sequence
from itertools import groupby

from rules.notes import Unclear
from rules.text.spelling import sound
from rules.text.subjects import UNNAMED, first_word, in_russian_third_person, is_own_name, marks_object
from rules.text.terms import Term, quoted, written

# An interrupt does say what a squad mate is to do.
_COMMANDS = ("interrupt", "stop", "grab", "retarget", "tell")
_ACTING = ("verb", "noun", "operated")
_OTHERS = ("name", *UNNAMED)


def no_other_subject(text: str, terms: Sequence[Term], own_name: str) -> None:
    for _, run in groupby(terms, key=lambda term: term.role == "pause"):
        piece = list(run)
        if is_own_name(piece[0], own_name) or any(_commands(text, term) for term in piece):
            continue
        if _english_subject(text, piece) or _russian_subject(text, piece):
            raise Unclear("fc-ask-unknown", words=quoted(text, piece[0].start, piece[-1].end))


def _commands(text: str, term: Term) -> bool:
    """An interrupt is "Boris stop", and not "Boris stops"."""
    if term.role != "verb" or term.value not in _COMMANDS:
        return False
    return not (first_word(text, term).endswith("s") or in_russian_third_person(text, term))


def _english_subject(text: str, piece: Sequence[Term]) -> bool:
    """It comes first. After "target:" or "#2:" comes what is done to that fighter."""
    said = [term for term in piece if term.role != "filler"]
    verb = next((index for index, term in enumerate(said) if term.role in _ACTING), 0)
    if not verb or said[0].role not in _OTHERS or not text[said[verb].start : said[verb].end].isascii():
        return False
    return said[0].role == "name" or said[verb - 1].role != "link"


def _russian_subject(text: str, piece: Sequence[Term]) -> bool:
    """It stands anywhere, in the nominative, beside a verb in the third person."""
    bare = [
        term
        for index, term in enumerate(piece)
        if term.role in _OTHERS and not (index and marks_object(piece[index - 1].role))
    ]
    told = (in_russian_third_person(text, term) for term in piece if term.role in ("verb", "filler"))
    return bool(bare) and any(told) and any(_may_be_nominative(text, term) for term in bare)


def _may_be_nominative(text: str, term: Term) -> bool:
    typed = written(text, term)
    if term.role == "name":
        return sound(typed)[-1:] == sound(term.value.casefold())[-1:]
    return typed[-1] not in "аую"
