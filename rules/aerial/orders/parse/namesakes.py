"""Fighters whose names are also words of an order: Виша and «вишу», Max and "max"."""

from collections.abc import Sequence

from rules.notes import Unclear, Who
from rules.text.roster import Roster
from rules.text.terms import Term, quoted
from rules.text.tokens import tokens

_OWN_MEANING = ("verb", "go", "amount", "filler", "opener", "nothing")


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
