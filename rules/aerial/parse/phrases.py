"""Terms joined into phrases: a verb, an energy, a count or a target, each with the small words around it."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.notes import Unclear
from rules.text.dictionary import is_third_person
from rules.text.terms import Term, quoted

_DICE = {"6": "attack", "4": "shield"}
_WAYS = {"to": "approach", "at": "approach", "from": "retreat"}
_END = Term("end", "", 0, 0)
_BARE_ONE = ("one", "один", "одна", "одну", "одной", "одним")


@dataclass(slots=True)
class Phrase:
    role: str
    value: str
    start: int
    end: int
    # The kind of preposition before it.
    lead: str = ""
    # Of a number: "energy" if it is said to be one, or the spell whose dice it counts.
    unit: str = ""
    each: bool = False
    more: bool = False
    spelt: bool = False
    # Of a name: its Russian ending does a preposition's work, as in «2 Гансу».
    oblique: bool = False
    # Of a name: it follows the word "target", and so may stand apart from its verb.
    labelled: bool = False


def phrases(text: str, terms: Sequence[Term], own_name: str) -> list[Phrase]:
    kept = _meaningful(text, terms, own_name)
    if [term.role for term in kept if term.role != "pause"] == ["more"] and _is_again(text, kept[0]):
        return [Phrase("same", "", kept[0].start, kept[0].end)]
    found: list[Phrase] = []
    waiting: list[Term] = []
    index = 0
    while index < len(kept):
        term = kept[index]
        last = found[-1] if found and not waiting else None
        if term.role in ("unit", "each") and last and last.role in ("number", "amount"):
            last.unit, last.each = last.unit or "energy", last.each or term.role == "each"
        elif term.role == "each" and (last or (found and waiting[-1].role == "lead")):
            found[-1].each, waiting = True, []
        elif term.role == "unit" and len(waiting) == 1 and found and found[-1].role in ("number", "amount"):
            # "2 points of energy"
            waiting = []
        elif term.role in ("lead", "unit", "more"):
            waiting.append(term)
        else:
            length, made = _phrase(text, (*kept[index : index + 4], _END, _END, _END))
            _qualify(text, made[0], waiting)
            found += made
            waiting = []
            index += length - 1
        index += 1
    if waiting:
        raise _stray(text, waiting[0])
    _no_bare_one(text, found)
    return found


def _is_again(text: str, term: Term) -> bool:
    return text[term.start : term.end].casefold().endswith(("again", "раз", "снова"))


def _stray(text: str, term: Term | Phrase) -> Unclear:
    return Unclear("ask-unknown", words=quoted(text, term.start, term.end))


def _meaningful(text: str, terms: Sequence[Term], own_name: str) -> list[Term]:
    """The terms without those that add nothing, and with those resolved that take their sense from a neighbour."""
    kept: list[Term] = []
    # Fillers and links are harmless, except between numbers: "1-2", "2 (6)", "2 = 6".
    linked = False
    solid = [term for term in terms if term.role != "filler" or text[term.end : term.end + 1].isdigit()]
    senses = {term[:2] for term in solid}
    for index, term in enumerate(solid):
        one, two = (*solid[index + 1 : index + 3], _END, _END)[:2]
        last = kept[-1] if kept else _END
        word = text[term.start : term.end].casefold()
        if term.role == "badge":
            term = term._replace(role="link" if ("verb", term.value) in senses else "verb")
        # ">2" is a comparison, and "2, *1" a correction.
        if word in (">", "*") and one.start == term.end and one.role == "number" and last.end != term.start:
            raise _stray(text, term._replace(end=one.end))
        if term.role == "link":
            linked = True
            continue
        if term.role == "pause":
            if word == "а" and one.start == term.end and one.role == "number":
                raise _stray(text, term)
            if last.role == "pause":
                kept[-1] = last._replace(value=last.value or term.value)
            elif kept and not (index and text[solid[index - 1].start] == ":"):
                kept.append(term)
            continue
        if term.role == "number" and linked and _follows_energy(kept) and not _is_spent(one, two):
            raise Unclear("ask-ambiguous", words=quoted(text, last.start, term.end))
        if term.role == "verb" and last.role == "name" and not linked and _is_subject(kept, term, word):
            raise _stray(text, last)
        linked = False
        if term.role == "only":
            if ("same", "") not in senses:
                continue
            term = term._replace(role="but")
        elif term.role == "letter" and one.role == "number":
            term = term._replace(role="verb")
        elif term.role == "heading" or (term.role == "still" and ("verb", "hover") in senses):
            continue
        elif term.role == "go":
            if one.role == "verb" or (one.role == "lead" and two.role == "verb"):
                if not term.value or (one if one.role == "verb" else two).value in ("evade", "retreat", "hover"):
                    continue
                raise _stray(text, term)
            way = term.value or _WAYS.get(one.value if one.role == "lead" else "")
            term = term._replace(role="verb", value=way) if way else term
        elif term[:2] == ("name", own_name) and not kept:
            continue
        kept.append(term)
    return kept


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


def _phrase(text: str, terms: Sequence[Term]) -> tuple[int, list[Phrase]]:
    """The phrases that the first of these terms opens, and how many terms they take."""
    first, second, third, fourth = terms[:4]
    match first.role, second.role, third.role:
        case "number", "die", "number" if third.value in _DICE and second.end == third.start:
            return 3, [Phrase("number", first.value, first.start, third.end, unit=_DICE[third.value])]
        case "name", _, _:
            typed = text[first.start : first.end].casefold()
            return 1, [Phrase(*first, oblique=typed[-1] in "уюе" and typed[-1] != first.value[-1].casefold())]
        case "figure", _, _:
            return 1, [Phrase("number", *first[1:], unit="energy", spelt=True)]
        case "number", "cross", "number" if fourth.role != "die":
            return 3, _product(text, first, second, third)
        case "number", "cross" | "times", _:
            return 2, [Phrase("count", first.value, first.start, second.end)]
        case "cross", "number", _:
            return 2, [Phrase("count", second.value, first.start, second.end)]
        case "enemy", "numbered", "number":
            return 3, [Phrase("numbered", third.value, first.start, third.end)]
        case "enemy" | "numbered", "number", _:
            return 2, [Phrase("numbered", second.value, first.start, second.end)]
        case "ordinal", "enemy" | "numbered", _ if text[second.start].isalpha():
            return 2, [Phrase("numbered", first.value, first.start, second.end)]
        case "enemy", "name", _:
            return 2, [Phrase("name", second.value, first.start, second.end, labelled=True)]
    if first.role in ("cross", "times", "die", "numbered", "go", "letter", "filler", "each"):
        raise _stray(text, first)
    return 1, [Phrase(*first, spelt=text[first.start].isalpha())]


def _product(text: str, left: Term, cross: Term, right: Term) -> list[Phrase]:
    """In "2 x3" and "3x 2" the sign clings to the count. "3x2" is three of 2, but "2x3" is too often meant so too."""
    on_left, on_right = left.end == cross.start, cross.end == right.start
    if on_right and not on_left:
        return [Phrase(*left), Phrase("count", *right[1:])]
    if on_left == on_right and int(left.value) < int(right.value):
        raise Unclear("ask-product", words=quoted(text, left.start, right.end))
    return [Phrase("count", *left[1:]), Phrase(*right)]


def _qualify(text: str, phrase: Phrase, waiting: Sequence[Term]) -> None:
    for term in waiting:
        if phrase.role in ("pause", "but", "nothing") or (term.role == "unit" and phrase.role != "number"):
            raise _stray(text, term)
        if term.role == "unit":
            phrase.unit = phrase.unit or "energy"
        elif term.role == "more":
            phrase.more = True
        elif phrase.lead and phrase.lead != term.value:
            raise _stray(text, term)
        else:
            phrase.lead = term.value
    if waiting:
        phrase.start = waiting[0].start


def _no_bare_one(text: str, found: Sequence[Phrase]) -> None:
    """In "attack Hans 2 and one at Greta", one may be an attack rather than an energy."""
    if not any(
        phrase.role == "count" or phrase.value == "attacks" or text[phrase.end - 1].isdigit() for phrase in found
    ):
        return
    for index, phrase in enumerate(found):
        if phrase.role == "number" and not phrase.unit and text[phrase.start : phrase.end].casefold() in _BARE_ONE:
            beside = found[max(0, index - 1) : index + 2]
            if all(other.role != "verb" for other in beside) and (beside[-1] is phrase or beside[-1].role != "number"):
                raise Unclear("ask-ambiguous", words=quoted(text, phrase.start, beside[-1].end))
