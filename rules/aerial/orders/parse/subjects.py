"""«Атакует Ганс на 2», «Ганс делает выстрел» and "Kurt spends 2" tell what somebody else does, and are no orders."""

import re
from collections.abc import Sequence

from rules.text.dictionary import is_third_person
from rules.text.subjects import UNNAMED, first_word, in_russian_third_person, is_own_name, marks_object
from rules.text.terms import Term, written

_ANONYMOUS = (*UNNAMED, "ordinal")
_BEFORE_SENTENCE = ("pause", "opener")
_ENGLISH_PREDICATE = re.compile(r"will|(?!pls|thanks|cheers|this|as)[a-z]+s")


def other_subject(text: str, terms: Sequence[Term], own_name: str) -> Term | None:
    """Another fighter who stands between the same two pauses as a verb in the third person."""
    subject, acts, before = None, False, "pause"
    for term in terms:
        if term.role == "pause":
            subject, acts = None, False
        elif _may_be_subject(text, term, before, own_name):
            subject = term
        elif not acts:
            acts = _is_predicate(text, term, before, subject)
        if subject and acts:
            return subject
        if term.role != "filler":
            before = term.role
    return None


def _may_be_subject(text: str, term: Term, before: str, own_name: str) -> bool:
    """A Russian subject is in the nominative and stands anywhere; an English one comes first."""
    if term.role != "name":
        return term.role in _ANONYMOUS and before in _BEFORE_SENTENCE
    if is_own_name(term, own_name):
        return False
    word = written(text, term)
    if word.isascii():
        return before in _BEFORE_SENTENCE
    return word == term.value.casefold() and not marks_object(before)


def _is_predicate(text: str, term: Term, before: str, subject: Term | None) -> bool:
    if term.role not in ("verb", "filler", "go"):
        return False
    if term.role == "verb" and subject and subject.role in _ANONYMOUS and (word := written(text, term)).isascii():
        # "The enemy attacks", but not "#2: attacks".
        return word.endswith("s") and before != "link"
    after_fighter = term.role == "filler" and before in ("name", "number", "enemy")
    if after_fighter and _ENGLISH_PREDICATE.fullmatch(first_word(text, term)):
        return True
    return in_russian_third_person(text, term)


def name_governs(text: str, before_name: str, verb: Term) -> bool:
    """Whether a name right before this verb is its subject: "Hans attacks" and "Hans will attack" are not on Hans."""
    word = written(text, verb)
    if word.isascii():
        return before_name == "pause" or (before_name == "number" and word.endswith("s") and verb.value != "shield")
    return before_name not in ("verb", "lead") and is_third_person(word)
