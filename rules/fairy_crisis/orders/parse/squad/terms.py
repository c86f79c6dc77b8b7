"""Terms whose sense depends on their neighbours: «через мост», "cover the bridge", «даю Борису аптечку»."""

from collections.abc import Iterator, Sequence

from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.orders.parse.lexicon.squad_words import STEALTHILY
from rules.fairy_crisis.orders.parse.squad.ways import SHUNNED
from rules.text.terms import END, Term, written

_THROUGH = ("через", "сквозь", "via", "through", "by way of", "across")
# These name the way only beside a goal: «по мосту к мельнице».
_ALONG = ("по", "over", "by")
_AROUND = ("в обход", "минуя", "обходя", "avoiding", "bypassing")
_COVERS = ("cover", "covers", "covering")
_GIVES = ("даю", "дает", "даёт", "дам", "pass", "passing")
# Verbs that a fight under the earlier rulings does not know.
_REVISED = (
    *("look", "disarm", "avoid", "give", "search", "loot"),
    *("grapple", "break_free", "let_go", "overwatch", "shift"),
)


def in_context(text: str, terms: Sequence[Term], field: FairyBattle, name: str) -> list[Term]:
    if not field.revised:
        return [_earlier(term) for term in terms]
    found: list[Term] = []
    for run in _runs(_without_denied_ways(text, list(_with_ways(text, terms)))):
        found += _stealthy(text, [_meant(text, term, run, field, name) for term in run])
    return found


def _earlier(term: Term) -> Term:
    if (term.role, term.value) == ("verb", "sneak"):
        return term._replace(value="move")
    return term._replace(role="unknown") if term.role == "verb" and term.value in _REVISED else term


def _stealthy(text: str, run: list[Term]) -> list[Term]:
    """«Незаметно иду к мосту» is a sneak, and so is «ползком к мосту»."""
    adverb = next((term for term in run if term.role == "filler" and written(text, term) in STEALTHILY), None)
    verbs = [term for term in run if term.role == "verb"]
    if adverb is None or any(term.value not in ("move", "approach") for term in verbs):
        return run
    said = {term.role for term in run} - {"filler", "pause", "lead", "via"}
    moving = verbs or ([adverb] if said == {"place"} else [])
    return [term._replace(role="verb", value="sneak") if term in moving else term for term in run]


def _runs(terms: Sequence[Term]) -> Iterator[Sequence[Term]]:
    """From pause to pause, each with the pause that ends it."""
    start = 0
    for index, term in enumerate(terms, 1):
        if term.role == "pause" or index == len(terms):
            yield terms[start:index]
            start = index


def _with_ways(text: str, terms: Sequence[Term]) -> Iterator[Term]:
    """A place that is passed becomes one term with the words that lead up to it."""
    has_goal = sum(term.role == "place" for term in terms) > 1
    has_goal &= not any(term.role in ("item", "spell") for term in terms)
    index, is_listing = 0, False
    while index < len(terms):
        term, typed = terms[index], written(text, terms[index])
        place = next((at for at in range(index + 1, len(terms)) if terms[at].role != "filler"), index)
        goes_on = is_listing and term.role == "pause" and term.value in ("", "and")
        leads = typed in _THROUGH or (
            typed in _ALONG and has_goal and not _follows_verb_in_english(terms, index, typed)
        )
        is_listing = place > index and terms[place].role == "place" and (goes_on or leads)
        is_shunned = typed in _AROUND and has_goal and terms[place].role == "place"
        if is_listing or is_shunned:
            yield Term("via", SHUNNED * is_shunned + terms[place].value, term.start, terms[place].end)
        else:
            yield term
        index = place + 1 if is_listing or is_shunned else index + 1


def _without_denied_ways(text: str, terms: Sequence[Term]) -> list[Term]:
    """«Но не по мосту» is a way round the bridge."""
    found: list[Term] = []
    for term in terms:
        if term.role == "via" and SHUNNED not in term.value and found and written(text, found[-1]) in ("не", "not"):
            start = found.pop().start
            while found and (found[-1].role in ("but", "only") or found[-1][:2] == ("pause", "")):
                found.pop()
            found.append(Term("via", SHUNNED + term.value, start, term.end))
        else:
            found.append(term)
    return found


def _follows_verb_in_english(terms: Sequence[Term], index: int, typed: str) -> bool:
    """No way is named in "keep overwatch over the bridge"."""
    return typed == "over" and index > 0 and terms[index - 1].role == "verb"


def _meant(text: str, term: Term, run: Sequence[Term], field: FairyBattle, name: str) -> Term:
    typed = written(text, term)
    if typed not in (*_COVERS, *_GIVES):
        return term
    after = [each for each in run if each.start > term.start and each.role not in ("filler", "pause")]
    if typed in _COVERS and term.role == "verb":
        return term._replace(value="overwatch") if next(iter(after), END).role == "place" else term
    mates = [each for each in after if each.role == "name" and field[each.value].side == field[name].side]
    is_plain = all(each.role in ("name", "item", "number") or each.value == "to" for each in after)
    if mates and is_plain and any(each.role == "item" for each in after):
        return term._replace(role="verb", value="give")
    return term
