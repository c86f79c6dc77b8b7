"""Terms settled by their neighbours: which add nothing, which change sense, and which show somebody else acting."""

import re
from collections.abc import Sequence

from rules.notes import Unclear
from rules.text.dictionary import is_third_person
from rules.text.preamble import without_openers
from rules.text.terms import Term, quoted

_WAYS = {"to": "approach", "at": "approach", "from": "retreat"}
_FLIGHT = ("hover", "evade", "approach", "retreat")
_REMAINING = ("remaining", "leftover", "оставшиеся", "оставшуюся")
_ANONYMOUS = ("enemy", "numbered", "ordinal")
_ENGLISH_PREDICATE = re.compile(r"will|(?!pls|thanks|cheers|this|as)[a-z]+s")
END = Term("end", "", 0, 0)


def stray(text: str, term: Term) -> Unclear:
    return Unclear("ask-unknown", words=quoted(text, term.start, term.end))


def meaningful(text: str, terms: Sequence[Term], own_name: str) -> list[Term]:
    """The terms without those that add nothing, and with those resolved that take their sense from a neighbour."""
    _no_other_subject(text, terms, own_name)
    terms = without_openers(text, terms)
    kept: list[Term] = []
    # Fillers and links are harmless, except between numbers: "1-2", "2 (6)", "2 = 6".
    linked = False
    solid = [term for term in terms if term.role != "filler" or text[term.end : term.end + 1].isdigit()]
    senses = {term[:2] for term in solid}
    for index, term in enumerate(solid):
        one, two = (*solid[index + 1 : index + 3], END, END)[:2]
        last = kept[-1] if kept else END
        word = text[term.start : term.end].casefold()
        if term.role == "badge":
            term = term._replace(role="link" if ("verb", term.value) in senses else "verb")
        # ">2" is a comparison, and "2, *1" a correction.
        if word in (">", "*") and one.start == term.end and one.role == "number" and last.end != term.start:
            raise stray(text, term._replace(end=one.end))
        if term.role == "link":
            linked = True
            continue
        if term.role == "pause":
            if word == "а" and one.start == term.end and one.role == "number":
                raise stray(text, term)
            if last.role == "pause":
                kept[-1] = last._replace(value=last.value or term.value)
            elif kept and not (index and text[solid[index - 1].start] == ":"):
                kept.append(term)
            continue
        if term.role == "number" and linked and _follows_energy(kept) and not _is_spent(one, two):
            raise Unclear("ask-ambiguous", words=quoted(text, last.start, term.end))
        # In "attack Hans 2, keep 1" the 1 belongs to the word that was dropped, and is no second attack.
        if term.role == "number" and _follows_energy(kept) and not _is_spent(one, two):
            between = text[last.end : term.start].strip().casefold()
            if between not in ("", "a") and any(map(str.isalpha, between)):
                raise stray(text, term._replace(start=last.end))
        if term.role == "heading" and last.role != "verb" and not _heads_flight(solid[index + 1 :]):
            raise stray(text, term)
        if term.role == "verb" and last.role == "name" and not linked and _is_subject(kept, term, word):
            raise stray(text, last)
        linked = False
        if _only_describes(word, last, solid[index : index + 4]):
            continue
        if term.role == "only":
            if ("same", "") not in senses:
                continue
            term = term._replace(role="but")
        elif term.role == "full" and one[:2] == ("verb", "evade"):
            term = term._replace(role="amount", value="max")
        elif term.role == "letter" and one.role == "number":
            term = term._replace(role="verb")
        elif term.role == "heading" or (term.role == "still" and ("verb", "hover") in senses):
            continue
        elif term.role == "go":
            if one.role == "verb" or (one.role == "lead" and two.role == "verb"):
                if not term.value or (one if one.role == "verb" else two).value in ("evade", "retreat", "hover"):
                    continue
                raise stray(text, term)
            way = term.value or _WAYS.get(one.value if one.role == "lead" else "")
            term = term._replace(role="verb", value=way) if way else term
        elif term[:2] == ("name", own_name) and not kept:
            continue
        kept.append(term)
    return kept


def _only_describes(word: str, last: Term, ahead: Sequence[Term]) -> bool:
    """In "the remaining 2 into shield" the number says it all. In "at the remaining 2" it counts enemies."""
    term, number, one, two = (*ahead, END, END, END)[:4]
    adjective = term.role == "remaining" or word in _REMAINING
    return adjective and last.role in ("pause", "end") and number.role in ("number", "figure") and _is_spent(one, two)


def _no_other_subject(text: str, terms: Sequence[Term], own_name: str) -> None:
    """«Атакует Ганс на 2», «Ганс делает выстрел» and "Kurt spends 2" are what somebody else does."""
    subject, acts, before = None, False, "pause"
    for term in terms:
        word = text[term.start : term.end].casefold()
        if term.role == "pause":
            subject, acts = None, False
        elif term.role == "name" and term.value != own_name:
            # A Russian subject is in the nominative and stands anywhere; an English one comes first.
            russian = word == term.value.casefold() and not word.isascii() and before not in ("lead", "enemy")
            subject = term if russian or (word.isascii() and before in ("pause", "opener")) else subject
        elif term.role in _ANONYMOUS and before in ("pause", "opener"):
            subject = term
        elif subject and subject.role in _ANONYMOUS and term.role == "verb" and word.isascii():
            acts = acts or (word.endswith("s") and before != "link")
        elif term.role in ("verb", "filler", "go"):
            first = word.split()[0]
            english = (
                term.role == "filler"
                and before in ("name", "number", "enemy")
                and bool(_ENGLISH_PREDICATE.fullmatch(first))
            )
            acts = acts or english or is_third_person(first)
        if subject and acts:
            raise stray(text, subject)
        before = before if term.role == "filler" else term.role


def _heads_flight(after: Sequence[Term]) -> bool:
    """Whether a word like «манёвр» only titles what follows. In «манёвр 1» it has an energy, and no action."""
    roles = [term.role for term in after if term.role not in ("link", "lead", "unit")][:2]
    return not {"number", "figure", "amount"}.intersection(roles[:1]) or (
        roles[1:] == ["verb"] and next(term for term in after if term.role == "verb").value in _FLIGHT
    )


def _follows_energy(kept: Sequence[Term]) -> bool:
    roles = [term.role for term in kept[-3:] if term.role != "pause"]
    return roles[-1:] == ["number"] and roles[-2:-1] not in (["numbered"], ["enemy"])


def _is_spent(one: Term, two: Term) -> bool:
    """Whether the terms after a number say what it is for."""
    return one.role in ("verb", "name", "cross", "times", "unit") or (one.role == "lead" and two.role != "end")


def _is_subject(kept: Sequence[Term], verb: Term, word: str) -> bool:
    """ "Hans attacks" and "Hans will attack" are no attacks on Hans."""
    before = kept[-2].role if len(kept) > 1 else "pause"
    if word.isascii():
        return before == "pause" or (before == "number" and word.endswith("s") and verb.value != "shield")
    return before not in ("verb", "lead") and is_third_person(word)
