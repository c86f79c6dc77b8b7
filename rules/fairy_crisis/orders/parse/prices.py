"""The AP that players write beside their actions: "aim (1) + shoot Troll (3) = 4 AP"."""

import re
from collections.abc import Sequence

from rules.text.terms import Term, next_two, written

# The unit of a number that stands alone in brackets. It is a price, unless the action takes an amount.
BRACKETED = "bracketed"
_SUMMED = re.compile(r"[+)]|\b(?:од|ap)\b", re.IGNORECASE)
# The budget in "7 of 12 AP" and "7/12".
_OUT_OF = ("из", "of", "/")


def is_bracketed(text: str, number: Term) -> bool:
    return text[: number.start].rstrip().endswith(("(", "[")) and text[number.end :].lstrip().startswith((")", "]"))


def with_totals(text: str, terms: Sequence[Term]) -> list[Term]:
    """The terms, with the sum after an equals sign as a clause of its own."""
    found: list[Term] = []
    for index, term in enumerate(terms):
        after, _ = next_two(terms, index)
        if written(text, term) == "=" and after.role == "number" and _SUMMED.search(text, 0, term.start):
            found += [term._replace(role="pause", value="stop"), term._replace(role="verb", value="total")]
        elif (term.role, term.value) == ("verb", "total") and after.role in ("number", "link"):
            found += [term._replace(role="pause", value="stop"), term]
        else:
            found.append(term)
    return _without_budget(text, found)


def _without_budget(text: str, terms: Sequence[Term]) -> list[Term]:
    start = next((index for index, term in enumerate(terms) if term.value == "total"), len(terms))
    for index in range(start, min(start + 5, len(terms) - 1)):
        if written(text, terms[index]) in _OUT_OF and terms[index + 1].role == "number":
            return [*terms[:index], *terms[index + 2 :]]
    return list(terms)
