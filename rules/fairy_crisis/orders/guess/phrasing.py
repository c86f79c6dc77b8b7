"""Terms grouped into phrases: a verb at most, the words nearest to it, and how much it looks like an order."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from rules.fairy_crisis.orders.parse.clauses import THINGS, Clause, Word
from rules.fairy_crisis.orders.parse.phrases import words_of
from rules.fairy_crisis.orders.parse.scope import Scope
from rules.fairy_crisis.orders.parse.segmentation import completes, set_verb
from rules.notes import Unclear
from rules.text.dictionary import is_known, lemmas
from rules.text.terms import Term, written

_VERBS = ("verb", "noun", "hint", "operated")
_SILENT = ("unknown", "filler", "only", "opener", "link", "instead", "spare", "unaimed", "let")
_BREAKS = ("pause", "but", "correction", "or", "aside")
# Verbs that yield to the next, unless they have an object: "move to shoot", "use an interrupt".
_VAGUE = ("use", "lay", "take", "keep", "tell", "cast", "toss", "throw", "attack", "move", "press", "cease", "drop")
_DEFENDING = ("defence", "dodge", "parry", "pool")
_OPPOSITES = {"heed": "refuse", "accept": "heed", "sustain": "release", "keep": "release", "defence": "no_defence"}

_UNKNOWN_WORD = 0.27
_HINT = 0.45
_TOLD = 1.5
_ASIDE = 2.5


@dataclass
class Phrase:
    clause: Clause
    # What stands before it: a pause's value, "correction", "or", "aside", or "none" inside a run of words.
    opening: str = ""
    negated: bool = False
    # The cost of taking it for a part of the order.
    doubt: float = 0


def phrases(text: str, terms: Iterable[Term], scope: Scope) -> Iterator[Phrase]:
    opening = "stop"
    run: list[Term] = []
    for term in (*terms, Term("pause", "stop", 0, 0)):
        if term.role not in _BREAKS:
            run.append(term)
            continue
        found = _phrases_of(text, run, opening, scope)
        yield from found
        kind = term.value if term.role == "pause" else term.role
        # A correction reaches past the pauses and the chat that follow it.
        if found or (opening != "correction" and kind) or kind == "correction":
            opening = kind
        run = []


def _phrases_of(text: str, run: Sequence[Term], opening: str, scope: Scope) -> list[Phrase]:
    found = _divided(text, _words(text, run), opening)
    doubt = _UNKNOWN_WORD * sum(term.role == "unknown" for term in run) / max(1, len(found))
    if opening == "aside":
        doubt += _ASIDE
    if _has_other_subject(text, run, scope):
        doubt += _TOLD
    for phrase in found:
        # A verb with both a name and a number is seldom a story's.
        phrase.doubt += doubt / 2 if phrase.clause.has("name") and phrase.clause.has("number", "count") else doubt
        if not phrase.clause.words:
            phrase.doubt += doubt / 2
        phrase.negated |= any(term.role == "withdrawn" for term in run)
        if phrase.negated and phrase.clause.verb in _OPPOSITES:
            phrase.clause.verb, phrase.negated = _OPPOSITES[phrase.clause.verb], False
    return [phrase for phrase in found if phrase.clause.verb or phrase.clause.words]


def _words(text: str, run: Sequence[Term]) -> list[Word]:
    """A negation or a preposition reaches over few words that are not known: «не спеша стреляю» is a shot."""
    kept: list[Term] = []
    for term in run:
        last = kept[-1].role if kept else ""
        if (last == "not" and term.role == "unknown") or (last == "lead" and term.role in ("lead", "not")):
            kept.pop()
        if term.role not in (*_SILENT, "withdrawn"):
            kept.append(term)
    while kept and kept[-1].role == "lead":
        kept.pop()
    try:
        return list(words_of(text, kept))
    except Unclear:
        return [Word(*term) for term in kept if term.role != "lead"]


def _divided(text: str, words: Sequence[Word], opening: str) -> list[Phrase]:
    found = [Phrase(Clause(text, start=words[0].start), opening)] if words else []
    negating = False
    for word in words:
        phrase = found[-1]
        if word.role == "not":
            negating = True
            continue
        if word.role in _VERBS:
            if negating and not phrase.clause.verb and phrase.clause.has(*THINGS):
                # "Wand at Puck instead of shooting": the wand is not what is denied.
                phrase = Phrase(Clause(text, start=word.start), "none")
                found.append(phrase)
            elif _is_whole(phrase.clause, word) or (
                phrase.clause.verb and (negating or phrase.negated or not _goes_on(phrase.clause, word))
            ):
                phrase = Phrase(Clause(text, words=_leading(phrase.clause, word), start=word.start), "none")
                found.append(phrase)
            if word.role != "hint" or phrase.clause.verb in ("", *_VAGUE):
                set_verb(phrase.clause, word)
                phrase.doubt = _verb_doubt(text, word)
            phrase.negated = negating
        elif not negating:
            if _starts_another(phrase.clause, word):
                phrase = Phrase(Clause(text, start=word.start), "none")
                found.append(phrase)
            phrase.clause.words.append(word)
        phrase.clause.end, negating = word.end, False
    return found


def _is_whole(clause: Clause, verb: Word) -> bool:
    """Whether a thing and its target make an action with no verb, as in «луч в огра поглощение 3»."""
    takes_no_target = verb.value in ("absorb", "cover", "reload", "no_defence", *_DEFENDING)
    return not clause.verb and takes_no_target and clause.has(*THINGS) and clause.has("name", "place")


def _goes_on(clause: Clause, verb: Word) -> bool:
    """Whether a second verb speaks of the same action."""
    if completes(clause, verb) or (clause.verb == verb.value and not clause.has("number")):
        return True
    if verb.value in _DEFENDING and clause.verb in _VAGUE:
        return clause.only("number", "rest", "count", "amount")
    return (clause.verb in _VAGUE or verb.role == "hint") and not clause.words and clause.verb != "aim"


def _leading(clause: Clause, verb: Word) -> list[Word]:
    """Take the last words, if they serve the next verb: "two aimed shots", "the rest to dodging"."""
    roles: tuple[str, ...] = ("rest", "number") if verb.value in _DEFENDING and verb.lead else ("aimed", "rest")
    if verb.role == "noun":
        roles += ("count",)
    moved: list[Word] = []
    while clause.words and clause.words[-1].role in roles and not any(each.role == "number" for each in moved):
        moved.insert(0, clause.words.pop())
    return moved


def _starts_another(clause: Clause, word: Word) -> bool:
    """A second thing with no verb of its own, as in «поглощение 4 луч в дриаду»."""
    if word.role not in THINGS or word.lead:
        return False
    return clause.verb in ("absorb", "cover", "stop", *_DEFENDING) or (word.role == "spell" and clause.has("item"))


def _verb_doubt(text: str, verb: Word) -> float:
    if verb.role != "hint":
        return 0
    typed = written(text, verb).replace("ё", "е")
    is_past = typed.endswith("ed") or (is_known(typed) and not lemmas(typed))
    return _HINT + (_TOLD if is_past else 0)


def _has_other_subject(text: str, run: Sequence[Term], scope: Scope) -> bool:
    """Whether somebody else's name, as it is spelt in the nominative, comes before the first verb."""
    before = ""
    for index, term in enumerate(run):
        if term.role in _VERBS:
            return False
        is_other = term.role == "name" and term.value != scope.agent.name and before != "lead"
        if is_other and written(text, term) in term.value.casefold().split():
            return any(each.role in _VERBS for each in run[index:])
        before = term.role
    return False
