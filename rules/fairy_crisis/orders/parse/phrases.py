"""Terms joined into a clause's words: each preposition, unit and sign goes to the term that it serves."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules.fairy_crisis.orders.parse.clauses import ATTACKS, BARE_ORDINAL, THINGS, Word
from rules.fairy_crisis.orders.parse.prices import BRACKETED, is_bracketed
from rules.notes import Unclear
from rules.text.quantities import count_in, is_product, target_number_in
from rules.text.terms import END, Term, next_two, quoted, written

# Roles of two terms, of which the first only announces the second: "enemy Troll", "weapon knife".
_ANNOUNCING = (("enemy", "name"), ("enemy", "numbered"), ("it", "spell"), ("weapon", "item"), ("gun", "item"))
# And of which the second adds nothing.
_ECHOING = (("spell", "it"), ("rest", "rest"))
_SINGULAR_NOUNS = ("shot", "blow", "удар", "выстрел", "ударом", "выстрелом")


def words_of(text: str, terms: Sequence[Term]) -> Iterator[Word]:
    """The words of a run of terms with no pause in it."""
    lead, colon, index = "", False, 0
    while index < len(terms):
        term, length = terms[index], 1
        if _is_possessive(text, term):
            raise Unclear("fc-ask-unknown", words=quoted(text, term.start, terms[-1].end))
        if term.role == "lead":
            if index == len(terms) - 1 or lead == "from":
                raise Unclear("fc-ask-unknown", words=quoted(text, terms[0].start, terms[-1].end))
            lead = term.value
        elif term.role == "link":
            colon = True
        elif term.role == "let":
            lead = "to"
        elif not _only_announces(text, terms, index):
            word, length = _word(text, terms, index, Word(*term, lead=lead, after_colon=colon))
            yield replace(word, end=terms[index + length - 1].end) if length > 1 else word
            lead, colon = "", False
        index += length


def _is_possessive(text: str, term: Term) -> bool:
    """In "shoot Troll's bow" the target is not Troll."""
    return term.role == "name" and text[term.start : term.end].endswith("'s") and not term.value.endswith("'s")


def _only_announces(text: str, terms: Sequence[Term], index: int) -> bool:
    term, (after, _) = terms[index], next_two(terms, index)
    if index == 0 and (term.role, term.value) == ("ordinal", "1"):
        # "First reload".
        return after.role in ("verb", "operated") and not _is_person(text, term)
    if (term.role, after.role) == ("rest", "number"):
        # «На все 6 ОД», "the remaining 4 AP".
        return True
    return (term.role, after.role) in _ANNOUNCING


def _is_person(text: str, ordinal: Term) -> bool:
    """A bare "first" may mean "before the rest"; «первого» and a closing "the first" are an enemy."""
    follows_article = text[: ordinal.start].casefold().endswith("the ") and not text[ordinal.end :].strip(" .!")
    return follows_article or written(text, ordinal).endswith(("го", "му", " one"))


def _word(text: str, terms: Sequence[Term], index: int, word: Word) -> tuple[Word, int]:
    """The word that starts at this term, and how many terms it takes. `word` is the term taken by itself."""
    term, (after, third) = terms[index], next_two(terms, index)
    if (number := target_number_in(term, after)) is not None:
        return replace(word, role="numbered", value=number), 2
    if term.role == "ordinal" and after.role == "enemy":
        return replace(word, role="numbered"), 2
    if term.role == "ordinal" and (word.lead or _is_person(text, term)):
        return replace(word, role="numbered", unit=BARE_ORDINAL), 1
    if (count := count_in(term, after)) is not None and not is_product(term, after, third):
        before = terms[index - 1] if index else END
        if is_product(before, term, after):
            return _second_factor(text, word, count)
        return replace(word, role="count", value=count), 2
    if (term.role, after.role) in _ECHOING and third.role != "unit":
        return word, 2
    return _quantity(text, word, after, third)


def _second_factor(text: str, cross: Word, count: str) -> tuple[Word, int]:
    """Of products only the likes of "4 x2" are plain. Any other keeps its sign, which no reader takes."""
    if count != "2":
        return cross, 1
    apart = text[cross.start - 1] == " "
    return replace(cross, role="count" if apart else "cross", value=count), 2


def _quantity(text: str, word: Word, after: Term, third: Term) -> tuple[Word, int]:
    """A number with what it measures or counts. Any other word is left as it is."""
    if (word.role, after.role) == ("rest", "rest") and third.role == "unit":
        return replace(word, unit=third.value), 3
    if word.role in ("number", "amount", "rest") and after.role == "unit":
        return replace(word, unit=after.value), 2
    if word.role == "unit" and after.role == "number":
        return replace(word, role="number", value=after.value, unit=word.value), 2
    if word.role == "number" and word.lead in ("", "with", "per") and _counts(text, word, after, third):
        return replace(word, role="count"), 1
    if word.role == "number" and is_bracketed(text, Term(word.role, word.value, word.start, word.end)):
        return replace(word, unit=BRACKETED), 1
    if word.role == "number" and after.role in THINGS and not word.lead:
        return replace(word, unit="things"), 1
    return word, 1


def _counts(text: str, number: Word, after: Term, third: Term) -> bool:
    """The numbers of "two shots" and "one punch" count; in «4 удар» the number belongs to what came before."""
    noun = third if after.role == "aimed" else after
    if noun.role == "noun":
        return number.value == "1" or written(text, noun) not in _SINGULAR_NOUNS
    return noun.role == "verb" and noun.value in ATTACKS and written(text, number) == "one"
