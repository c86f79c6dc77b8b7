"""Terms settled by their neighbours: which add nothing, which change sense, and which cannot stand there."""

from collections.abc import Sequence

from rules.aerial.orders.parse.subjects import name_governs, other_subject
from rules.notes import Unclear
from rules.text.preamble import without_openers
from rules.text.subjects import is_own_name
from rules.text.terms import END, Term, next_two, quoted, written

_WAYS = {"to": "approach", "at": "approach", "from": "retreat"}
_FLIGHT = ("hover", "evade", "approach", "retreat")
_AMOUNTS = ("number", "figure", "amount", "count")
_REMAINING = ("remaining", "leftover", "оставшиеся", "оставшуюся")


def stray(text: str, term: Term) -> Unclear:
    return Unclear("ask-unknown", words=quoted(text, term.start, term.end))


def meaningful(text: str, terms: Sequence[Term], own_name: str) -> list[Term]:
    """The terms without those that add nothing, and with those resolved that take their sense from a neighbour."""
    if subject := other_subject(text, terms, own_name):
        raise stray(text, subject)
    # A filler that clings to a number, like the "a" of "a2", is likely a misread shorthand.
    terms = [
        term
        for term in without_openers(text, terms)
        if term.role != "filler" or text[term.end : term.end + 1].isdigit()
    ]
    return _Filter(text, terms, own_name).run()


class _Filter:
    """Goes through the terms once. It looks back at those that it has kept, and ahead at those as they were typed."""

    def __init__(self, text: str, terms: Sequence[Term], own_name: str) -> None:
        self._text, self._terms, self._own_name = text, terms, own_name
        self._senses = {(term.role, term.value) for term in terms}
        self._kept: list[Term] = []
        self._last = END
        # Whether a dash, a bracket or the like has been dropped since the last word.
        self._linked = False

    def run(self) -> list[Term]:
        for index, term in enumerate(self._terms):
            if term.role == "badge":
                # 🛡 decorates the word "shield", or stands for it.
                term = term._replace(role="link" if ("verb", term.value) in self._senses else "verb")
            after, third = next_two(self._terms, index)
            if after.role == "number" and after.start == term.end:
                self._check_prefix(term, after)
            if term.role == "link":
                self._linked = True
            elif term.role == "pause":
                self._add_pause(term, index)
            else:
                self._check_place(term, index)
                self._linked = False
                if not self._only_describes(term, index) and (settled := self._settled(term, after, third)):
                    self._keep(settled)
        return self._kept

    def _keep(self, term: Term) -> None:
        self._kept.append(term)
        self._last = term

    def _check_prefix(self, term: Term, number: Term) -> None:
        """What clings to the front of a number cannot be dropped."""
        word = written(self._text, term)
        # ">2" is a comparison, and "2, *1" a correction.
        if word in (">", "*") and self._last.end != term.start:
            raise stray(self._text, term._replace(end=number.end))
        # The «а» of «а2» is no conjunction.
        if word == "а" and term.role == "pause":
            raise stray(self._text, term)

    def _add_pause(self, pause: Term, index: int) -> None:
        """Several pauses are one. At the start, or after a colon, a pause parts nothing."""
        if self._last.role == "pause":
            self._keep(self._kept.pop()._replace(value=self._last.value or pause.value))
        elif self._kept and self._text[self._terms[index - 1].start] != ":":
            self._keep(pause)

    def _check_place(self, term: Term, index: int) -> None:
        """Ask about a term that would change its meaning if the words around it were dropped."""
        text, last = self._text, self._last
        if term.role == "number" and _follows_energy(self._kept) and not _is_spent(*next_two(self._terms, index)):
            self._check_second_energy(term)
        elif term.role == "heading" and last.role != "verb" and not _heads_flight(self._terms[index + 1 :]):
            raise stray(text, term)
        elif term.role == "verb" and last.role == "name" and not self._linked:
            before_name = self._kept[-2].role if len(self._kept) > 1 else "pause"
            if name_governs(text, before_name, term):
                raise stray(text, last)

    def _check_second_energy(self, number: Term) -> None:
        text, last = self._text, self._last
        # Fillers and links are harmless, except between numbers: "1-2", "2 (6)", "2 = 6".
        if self._linked:
            raise Unclear("ask-ambiguous", words=quoted(text, last.start, number.end))
        # In "attack Hans 2, keep 1" the 1 belongs to the word that was dropped, and is no second attack.
        between = text[last.end : number.start].strip().casefold()
        if between != "a" and any(map(str.isalpha, between)):
            raise stray(text, number._replace(start=last.end))

    def _only_describes(self, term: Term, index: int) -> bool:
        """In "the remaining 2 into shield" the number says it all. In "at the remaining 2" it counts enemies."""
        if self._last.role not in ("pause", "end"):
            return False
        if term.role != "remaining" and written(self._text, term) not in _REMAINING:
            return False
        number, _ = next_two(self._terms, index)
        return number.role in ("number", "figure") and _is_spent(*next_two(self._terms, index + 1))

    def _settled(self, term: Term, after: Term, third: Term) -> Term | None:
        """What the term means here, or None if it adds nothing."""
        match term.role:
            case "only":
                return term._replace(role="but") if ("same", "") in self._senses else None
            case "full" if (after.role, after.value) == ("verb", "evade"):
                return term._replace(role="amount", value="max")
            case "letter" if after.role == "number":
                return term._replace(role="verb")
            case "likewise":
                # «Столько же» is certain while the order has only one amount to point at.
                amounts = {(each.role, each.value) for each in self._kept if each.role in _AMOUNTS}
                if len(amounts) != 1 or ("amount", "rest") in amounts or any(role == "count" for role, _ in amounts):
                    raise Unclear("ask-ambiguous", words=quoted(self._text, term.start, term.end))
                role, value = amounts.pop()
                return term._replace(role=role, value=value)
            case "heading":
                return None
            case "still" if ("verb", "hover") in self._senses:
                return None
            case "go":
                return _going(self._text, term, after, third)
            case "name" if not self._kept and is_own_name(term, self._own_name):
                return None
        return term


def _going(text: str, go: Term, after: Term, third: Term) -> Term | None:
    """A word like "fly" leads up to a verb, as in «иду на сближение», or takes its way from a preposition."""
    verb = third if after.role == "lead" else after
    if verb.role == "verb":
        # «Ухожу» is a retreat by itself, so it leads up to no attack.
        if go.value and verb.value not in ("evade", "retreat", "hover"):
            raise stray(text, go)
        return None
    way = go.value or (_WAYS.get(after.value) if after.role == "lead" else None)
    return go._replace(role="verb", value=way) if way else go


def _heads_flight(after: Sequence[Term]) -> bool:
    """Whether a word like «манёвр» only titles what follows. In «манёвр 1» it has an energy, and no action."""
    roles = [term.role for term in after if term.role not in ("link", "lead", "unit")][:2]
    return not {"number", "figure", "amount"}.intersection(roles[:1]) or (
        roles[1:] == ["verb"] and next(term for term in after if term.role == "verb").value in _FLIGHT
    )


def _follows_energy(kept: Sequence[Term]) -> bool:
    roles = [term.role for term in kept[-3:] if term.role != "pause"]
    return roles[-1:] == ["number"] and roles[-2:-1] not in (["numbered"], ["enemy"])


def _is_spent(after: Term, third: Term) -> bool:
    """Whether the terms after a number say what it is for."""
    return after.role in ("verb", "name", "cross", "times", "unit") or (after.role == "lead" and third.role != "end")
