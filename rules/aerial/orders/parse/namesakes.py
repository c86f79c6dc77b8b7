"""Fighters whose names are also words of an order: Виша and «вишу», Max and "max"."""

from collections.abc import Sequence
from itertools import pairwise

from rules.aerial.orders.parse.spells import AIMED
from rules.notes import Unclear, Who
from rules.text.roster import Roster
from rules.text.terms import Term, quoted, written
from rules.text.tokens import tokens

_OWN_MEANING = ("verb", "go", "amount", "filler", "opener", "nothing")
_BEFORE_TARGET = ("and", "и", "for", "для")


def targets_taken_for_words(text: str, terms: Sequence[Term], roster: Roster) -> int:
    """How many of a spell's targets this reading loses, as in "storm at Hans and Will". Only a capital tells."""
    lost, in_cast = 0, False
    for before, term in pairwise(terms):
        if before.role == "verb":
            in_cast = before.value.startswith(AIMED)
        typed = text[term.start : term.end]
        if in_cast and term.role != "name" and written(text, before) in _BEFORE_TARGET and typed[:1].isupper():
            cut = tokens(typed)
            lost += any(each.whole and each.length == len(cut) for each in roster.at(cut, 0, loosely=False))
    return lost


def name_taken_for_word(text: str, terms: Sequence[Term], roster: Roster) -> Unclear | None:
    """The question about a name that this reading takes for a word, though it stands where a name would."""
    for index, term in enumerate(terms):
        if not index or term.role not in _OWN_MEANING:
            continue
        before = terms[index - 1]
        is_governed = before.role == "lead" and term.role != "amount"
        is_capital = before.role not in ("pause", "link") and text[term.start : term.end].istitle()
        if not is_governed and not is_capital:
            continue
        cut = tokens(text[term.start : term.end])
        for mention in roster.at(cut, 0, loosely=False):
            if mention.length == len(cut):
                words = quoted(text, term.start, term.end)
                return Unclear("aerial-ask-name-or-word", words=words, who=Who(mention.names[0]))
    return None
