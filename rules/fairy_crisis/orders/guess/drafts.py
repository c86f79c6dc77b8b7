"""The likeliest ways to make clauses of the phrases: each is added, joined to another, corrects one, or is left out."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from rules.fairy_crisis.orders.guess.phrasing import Phrase
from rules.fairy_crisis.orders.parse.clauses import ATTACKS, INTERRUPTS, LISTS, TARGETS, THINGS, Clause, Word
from rules.fairy_crisis.orders.parse.fragments import KINDS
from rules.fairy_crisis.orders.parse.scope import Scope

_KEPT_DRAFTS = 6
_MOST_CLAUSES = 8
_MOST_PHRASES = 12
# The cost of leaving out a clause that only says an earlier one again.
_RESTATED = 0.4
_COMMANDS = (*ATTACKS, "stop", "grab", "retarget", "swap", "aim")
_INTERRUPTING = ("interrupt", "tell", "retarget")
_DEFENDING = ("defence", "dodge", "parry", "no_defence")
_KINDS = (*KINDS, ("condition",))


class Draft(NamedTuple):
    cost: float
    clauses: tuple[Clause, ...]


def drafts(phrases: Iterable[Phrase], scope: Scope) -> list[Draft]:
    found = [Draft(0, ())]
    for phrase in _likeliest(phrases):
        longer = [
            Draft(draft.cost + cost, clauses)
            for draft in found
            for cost, clauses in _ways(draft.clauses, phrase, scope)
            if len(clauses) <= _MOST_CLAUSES
        ]
        found = sorted(longer, key=lambda draft: draft.cost)[:_KEPT_DRAFTS]
    return found


def _likeliest(phrases: Iterable[Phrase]) -> list[Phrase]:
    """Of a long text, the phrases that look most like an order. An order usually comes last."""
    found = list(phrases)
    worth = [weight(phrase.clause) - phrase.doubt for phrase in found]
    ranked = sorted(range(len(found)), key=lambda index: -worth[index] - index / len(found))
    return [found[index] for index in sorted(ranked[:_MOST_PHRASES]) if worth[index] > -1.5]


def weight(clause: Clause) -> float:
    """The cost of leaving a clause out."""
    if clause.verb:
        return 2.5 if clause.has("name", "place", "number", "operated", "condition", *THINGS) else 1.6
    return 1.8 if clause.has(*THINGS, "limb", "nothing", "same") else 0.9


def _ways(done: tuple[Clause, ...], phrase: Phrase, scope: Scope) -> Iterator[Draft]:
    clause = phrase.clause
    if phrase.negated:
        yield from _denied(done, clause)
        return
    is_spare = phrase.opening == "or" or _follows_condition(done, clause)
    yield Draft(0.2 if is_spare else _RESTATED if _restates(done, clause) else weight(clause), done)
    if phrase.opening == "correction":
        yield from _corrected(done, clause)
    elif clause.verb and clause.has(*TARGETS) and any(each.verb == clause.verb for each in done):
        # The same verb again may be a second thought.
        yield from (Draft(cost + 0.6, clauses) for cost, clauses in islice(_corrected(done, clause), 1))
    if phrase.opening == "or":
        yield from (Draft(cost + 0.5, clauses) for cost, clauses in _corrected(done, clause))
    extra = phrase.doubt + (1 if phrase.opening in ("correction", "or") and done else 0)
    joined = list(_joined(done, phrase, scope)) if done else []
    yield from (Draft(cost + (0 if done[-1].verb in _INTERRUPTING else extra), clauses) for cost, clauses in joined)
    # Where it fits the clause before, it is seldom an action of its own.
    if any(cost <= 0 for cost, _ in joined):
        extra += 0.7
    yield Draft(extra, (*done, clause))


def _restates(done: Sequence[Clause], clause: Clause) -> bool:
    """Whether it says nothing that an earlier clause did not, as in «завеса и бег; сначала бег, потом завеса»."""
    said = {(word.role, word.value) for word in clause.words}
    return any(
        clause.verb in ("", each.verb) and said <= {(word.role, word.value) for word in each.words} for each in done
    )


def _follows_condition(done: Sequence[Clause], clause: Clause) -> bool:
    """As the last words of "shoot Troll, and if it is down, Goblin"."""
    if len(done) < 2 or done[-1].verb or not done[-1].has("condition"):
        return False
    return clause.verb in ("", *ATTACKS) and clause.has(*TARGETS)


def _denied(done: tuple[Clause, ...], clause: Clause) -> Iterator[Draft]:
    kept = tuple(each for each in done if each.verb != clause.verb)
    if clause.verb in _DEFENDING:
        yield Draft(0, (*done, replace(clause, verb="no_defence", words=[])))
        yield Draft(0.5, done)
        return
    yield Draft(0, done)
    if len(kept) < len(done):
        yield Draft(-0.1 if clause.only(*TARGETS) and not clause.words else 0.3, kept)


def _corrected(done: tuple[Clause, ...], clause: Clause) -> Iterator[Draft]:
    """The phrase in place of the like words of an earlier clause, of the last clause, or of all that came before."""
    for index in reversed(range(len(done))):
        old = done[index]
        if not clause.verb and clause.only("number") and old.has("count") and not old.has("number"):
            # "Two shots, no, one".
            clause = replace(clause, words=[replace(word, role="count") for word in clause.words])
        if clause.verb == old.verb or (not clause.verb and _clashes(old, clause)):
            kept = [word for word in old.words if not _has_kind(clause, word)]
            yield Draft(0, (*done[:index], replace(old, words=[*kept, *clause.words]), *done[index + 1 :]))
            break
    if done and (clause.verb or clause.has(*THINGS, "nothing")):
        inherited = [
            word for word in done[-1].words if word.role in (*TARGETS, "number") and not _has_kind(clause, word)
        ]
        words = [*clause.words, *inherited] if clause.verb in ATTACKS else clause.words
        yield Draft(0.2, (*done[:-1], replace(clause, words=words)))
        yield Draft(0.4, (clause,))


def _has_kind(clause: Clause, word: Word) -> bool:
    return any(word.role in roles and clause.has(*roles) for roles in _KINDS)


def _clashes(first: Clause, second: Clause) -> bool:
    return any(_has_kind(second, word) for word in first.words if word.role not in ("pronoun", "enemy", "self"))


def _merged(first: Clause, second: Clause, verb: str, command: str = "") -> Clause:
    words = [*first.words, *second.words]
    return replace(first, verb=verb, command=command or first.command, words=words, end=second.end)


def _joined(done: tuple[Clause, ...], phrase: Phrase, scope: Scope) -> Iterator[Draft]:
    last, clause = done[-1], phrase.clause
    apart = 0.5 if phrase.opening in ("stop", "then") else 0
    for cost, joined in (*_as_interrupt(last, clause, scope), *_as_one_action(last, clause)):
        yield Draft(cost + apart, (*done[:-1], joined))
    if _is_one_more(last, clause):
        kept = [word for word in last.words if word.role != "count" and not _has_kind(clause, word)]
        yield Draft(0.3 + apart, (*done, replace(clause, verb=last.verb, words=[*kept, *clause.words])))


def _is_one_more(last: Clause, clause: Clause) -> bool:
    """As the last word of "shoot Troll and Goblin"."""
    if clause.verb or clause.has(*THINGS, "limb", "condition"):
        return False
    can_repeat = last.verb in (*ATTACKS, *LISTS) or (last.has(*THINGS) and last.has(*TARGETS))
    return can_repeat and (_clashes(last, clause) or clause.has("more"))


def _as_interrupt(last: Clause, clause: Clause, scope: Scope) -> Iterator[tuple[float, Clause]]:
    is_open = last.verb in _INTERRUPTING and not last.command and sum(word.role == "name" for word in last.words) < 2
    if "interrupt" in (last.verb, clause.verb) and {last.verb, clause.verb} & {*LISTS}:
        yield -0.5, _merged(last, clause, last.verb if last.verb in LISTS else clause.verb)
    elif last.verb in _INTERRUPTING and clause.verb in LISTS:
        yield 0, _merged(last, clause, clause.verb)
    elif last.verb in LISTS and clause.verb in ("stop", "retarget", "swap"):
        yield 0, _merged(last, clause, last.verb)
    elif is_open and clause.verb in _COMMANDS:
        yield 0, _merged(last, clause, "interrupt", clause.verb)
    elif last.verb in (*INTERRUPTS, "tell") and clause.verb in ("interrupt", "tell"):
        yield 0, _merged(last, clause, "interrupt" if last.verb == "tell" else last.verb)
    elif is_open and not clause.verb and clause.has(*TARGETS):
        yield -0.2, _merged(last, clause, last.verb)
    elif not last.verb and clause.verb in _COMMANDS and len(last.words) == 1 and scope.is_mate(last.words[0]):
        # "Boris, shoot the troll".
        yield 0, _merged(last, clause, "interrupt", clause.verb)


def _as_one_action(last: Clause, clause: Clause) -> Iterator[tuple[float, Clause]]:
    if _clashes(last, clause) or clause.has("more", "nothing", "same") or last.has("nothing", "same"):
        return
    if not last.verb and last.has("condition"):
        if clause.verb in (*INTERRUPTS, "tell", *LISTS):
            yield 0, _merged(last, clause, clause.verb)
    elif clause.has("condition") and not clause.verb:
        if last.verb in (*INTERRUPTS, "tell"):
            yield 0, _merged(last, clause, last.verb)
    elif not clause.verb:
        yield (0.4 if clause.has(*THINGS) and last.words else 0), _merged(last, clause, last.verb)
    elif not last.verb:
        yield (0.2 if last.has(*THINGS) else 0), _merged(last, clause, clause.verb)
    elif last.verb == clause.verb and not (last.words and clause.words):
        yield -0.1, _merged(last, clause, clause.verb)
    elif last.verb == clause.verb or (last.verb == "attack" and clause.verb in ATTACKS):
        # «Решаю стрелять, так что стреляю в тролля» is one shot.
        yield 0, _merged(last, clause, clause.verb)
    elif last.verb == "aim" and clause.verb in ("throw", "toss"):
        yield 0, replace(clause, words=[*last.words, *clause.words, Word("aimed", "", last.start, last.end)])
    elif last.verb in ("use", "take", "swap") and last.has(*THINGS) and clause.verb in ("heal", "cast", "activate"):
        yield 0, _merged(last, clause, clause.verb)
