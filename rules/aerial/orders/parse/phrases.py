"""Terms joined into phrases: a verb, an energy, a count or a target, each with the small words around it."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.aerial.model.numbers import AUTHORS, Numbers
from rules.aerial.orders.parse.context import meaningful, stray
from rules.notes import Unclear
from rules.text.quantities import count_in, is_product, target_number_in
from rules.text.terms import END, Term, quoted, written

_AGAINST = ("against", "vs", "upon", "против")
_TOWARDS = ("toward", "towards", "к", "ко", "до")
_BARE_ONE = ("one", "один", "одна", "одну", "одной", "одним")
_NEVER_ALONE = ("cross", "times", "die", "numbered", "go", "letter", "filler", "each")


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
    # Of a name: its bearer is on the player's side.
    friend: bool = False
    # Of a target: its preposition is one of motion, as in «1 к Гансу».
    towards: bool = False


def phrases(
    text: str, terms: Sequence[Term], own_name: str, friends: frozenset[str], numbers: Numbers = AUTHORS
) -> list[Phrase]:
    kept = meaningful(text, terms, own_name)
    if [term.role for term in kept if term.role != "pause"] == ["more"] and _is_again(text, kept[0]):
        return [Phrase("same", "", kept[0].start, kept[0].end)]
    found: list[Phrase] = []
    # Small words that belong to the next phrase.
    waiting: list[Term] = []
    index = 0
    while index < len(kept):
        term, length = kept[index], 1
        if term.role in ("unit", "each") and found and _attach_to_last(term, found[-1], waiting):
            waiting = []
        elif term.role in ("lead", "unit", "more"):
            waiting.append(term)
        else:
            length, made = _phrase(text, (*kept[index : index + 4], END, END, END), numbers)
            _qualify(text, made[0], waiting)
            made[0].friend = made[0].role == "name" and made[0].value in friends
            found += made
            waiting = []
        index += length
    if waiting:
        raise stray(text, waiting[0])
    _no_bare_one(text, found)
    _settle_denials(text, found)
    return found


def _attach_to_last(term: Term, last: Phrase, waiting: Sequence[Term]) -> bool:
    """Give a unit or an "each" to the phrase before it, if it belongs there."""
    is_energy = last.role in ("number", "amount")
    if is_energy and not waiting:
        # "2 points", "2 each"
        last.unit, last.each = last.unit or "energy", last.each or term.role == "each"
        return True
    if term.role == "each" and (not waiting or waiting[-1].role == "lead"):
        # "Hans and Greta each", "2 at each"
        last.each = True
        return True
    # "2 points of energy"
    return term.role == "unit" and is_energy and len(waiting) == 1


def _is_again(text: str, term: Term) -> bool:
    return written(text, term).endswith(("again", "раз", "снова"))


def _spells_by_die(numbers: Numbers) -> dict[str, str]:
    """A die that both spells use tells only the energy."""
    if numbers.damage_die == numbers.repair_die:
        return {str(numbers.damage_die): "energy"}
    return {str(numbers.damage_die): "attack", str(numbers.repair_die): "shield"}


def _phrase(text: str, terms: Sequence[Term], numbers: Numbers) -> tuple[int, list[Phrase]]:
    """The phrases that the first of these terms opens, and how many terms they take."""
    first, second, third, fourth = terms[:4]
    if is_product(first, second, third) and fourth.role != "die":
        return 3, _product(text, first, second, third)
    if (count := count_in(first, second)) is not None:
        return 2, [Phrase("count", count, first.start, second.end)]
    if target := _target(text, first, second, third):
        return target[0], [target[1]]
    if (first.role, second.role, third.role) == ("number", "die", "number"):
        if (unit := _spells_by_die(numbers).get(third.value)) and second.end == third.start:
            return 3, [Phrase("number", first.value, first.start, third.end, unit=unit)]
    elif first.role == "figure":
        return 1, [Phrase("number", first.value, first.start, first.end, unit="energy", spelt=True)]
    elif first.role in _NEVER_ALONE:
        raise stray(text, first)
    return 1, [Phrase(*first, spelt=text[first.start].isalpha())]


def _target(text: str, first: Term, second: Term, third: Term) -> tuple[int, Phrase] | None:
    """A fighter by name or by number, and how many terms say so."""
    if (number := target_number_in(first, second)) is not None:
        return 2, Phrase("numbered", number, first.start, second.end, labelled=first.role == "enemy")
    match first.role, second.role, third.role:
        case "name", _, _:
            ending = written(text, first)[-1]
            return 1, Phrase(*first, oblique=ending in "уюе" and ending != first.value[-1].casefold())
        case "enemy", "numbered", "number":
            return 3, Phrase("numbered", third.value, first.start, third.end)
        case "ordinal", "enemy" | "numbered", _ if text[second.start].isalpha():
            return 2, Phrase("numbered", first.value, first.start, second.end)
        case "enemy", "name", _:
            return 2, Phrase("name", second.value, first.start, second.end, labelled=True)
    return None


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
            raise stray(text, term)
        # In «щит 2 против атаки Греты 2» the attack is Greta's.
        if phrase.role == "verb" and written(text, term) in _AGAINST:
            raise stray(text, term._replace(end=phrase.end))
        if term.role == "unit":
            phrase.unit = phrase.unit or "energy"
        elif term.role == "more":
            phrase.more = True
        elif phrase.lead and phrase.lead != term.value:
            raise stray(text, term)
        else:
            phrase.lead, phrase.towards = term.value, written(text, term) in _TOWARDS
    if waiting:
        phrase.start = waiting[0].start


def _no_bare_one(text: str, found: Sequence[Phrase]) -> None:
    """In "attack Hans 2 and one at Greta", one may be an attack rather than an energy."""
    if not any(
        phrase.role == "count" or phrase.value == "attacks" or text[phrase.end - 1].isdigit() for phrase in found
    ):
        return
    for index, phrase in enumerate(found):
        if phrase.role == "number" and not phrase.unit and written(text, phrase) in _BARE_ONE:
            beside = found[max(0, index - 1) : index + 2]
            if all(other.role != "verb" for other in beside) and (beside[-1] is phrase or beside[-1].role != "number"):
                raise Unclear("ask-ambiguous", words=quoted(text, phrase.start, beside[-1].end))


def _settle_denials(text: str, found: Sequence[Phrase]) -> None:
    """«Не стреляю» rules out every attack only if nothing qualifies it. «Грету не атакую» spares one enemy."""
    for index, phrase in enumerate(found):
        if phrase.role != "without":
            continue
        if phrase.lead or any(each.role != "pause" for each in found[index + 1 : index + 2]):
            raise Unclear("ask-negation", words=quoted(text, phrase.start, phrase.end))
        before = [each.role for each in found[max(0, index - 2) : index]]
        denies_verb = phrase.value == "attack" and written(text, phrase).startswith("не ")
        if denies_verb and before in (["name"], ["pause", "name"]):
            phrase.role, phrase.value = "spare", ""
