"""Lenient readings of an order that the grammar would not take.

Tokens become terms (`scanning`, `cues`), terms phrases (`phrasing`), and phrases a few drafts of clauses (`drafts`).
The grammar's own assembly reads each clause, mended as little as may be (`repairs`, `supplies`). Every liberty has a
cost, and the cheapest legal orders are the guesses.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from rules.battle import Viewer
from rules.fairy_crisis.mechanics.actions import validate
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.order import Order
from rules.fairy_crisis.orders.guess.drafts import Draft, drafts, weight
from rules.fairy_crisis.orders.guess.phrasing import phrases
from rules.fairy_crisis.orders.guess.repairs import Repaired, repaired
from rules.fairy_crisis.orders.guess.scanning import scan
from rules.fairy_crisis.orders.parse.assembly import Assembly, linked
from rules.fairy_crisis.orders.parse.clauses import Clause
from rules.fairy_crisis.orders.parse.lexicon.glossary import glossary_for
from rules.fairy_crisis.orders.parse.lexicon.item_names import labels
from rules.fairy_crisis.orders.parse.lexicon.leaving import take_leaving
from rules.fairy_crisis.orders.parse.repeat import amend
from rules.fairy_crisis.orders.parse.scope import Scope
from rules.fairy_crisis.orders.parse.squad.recipes import woven
from rules.fairy_crisis.orders.parse.squad.terms import in_context
from rules.notes import Note, Refusal
from rules.system import Guess
from rules.text.phrase_clauses import take_tasks
from rules.text.preamble import bare_order
from rules.text.roster import roster_of
from rules.text.terms import Term

_MOST_GUESSES = 6
_MOST_CHOICES = 12
_CARRIED = 8
_MOST_REPAIRS = 20
# Tries at one clause, and at a whole text. Past the second, a clause gets only a few.
_CLAUSE_TRIES, _TEXT_TRIES, _FEW_TRIES = 32, 160, 16
# How much worse than the best a guess may be.
_MARGIN = 2.6
# A clause that is read at no more than this cost is not also tried left out.
_SURE = 0.7
_BARE_VERB = 0.5
_VERBS = ("verb", "noun", "hint", "operated")
_MEANINGLESS = ("filler", "pause", "link", "lead", "only", "but", "unit", "times", "cross", "opener", "correction")


class _Reading(NamedTuple):
    cost: float
    assembly: Assembly
    # The clauses that were read, each with the words that were.
    read: tuple[Clause, ...] = ()
    choice: Note | None = None


def guesses(text: str, field: FairyBattle, name: str, previous: Order | None = None) -> Sequence[Guess[Order]]:
    text, tasks = take_tasks(text, field, name)
    text, leave = take_leaving(text, field, name)
    new = woven(text, field, name)
    found = _guesses(new.text, new.field, name, previous)
    if tasks or leave:
        found = found or [Guess(Order(), tuple(text.split()))]
        found = [replace(each, order=replace(each.order, tasks=tasks, leave=leave)) for each in found]
    return [replace(guess, order=new.spelt_out(guess.order)) for guess in found]


def _guesses(text: str, field: FairyBattle, name: str, previous: Order | None) -> list[Guess[Order]]:
    # A hidden fighter's name has to be as unknown as any other word.
    roster = roster_of(field.seen_by(Viewer(frozenset({name}))))
    text = bare_order(text, roster, name)
    glossary = glossary_for(text, labels(field, name), roster)
    terms = in_context(text, list(scan(text, glossary, roster)), field, name)
    scope = Scope(field, name)
    search = _Search(Assembly(scope, glossary.conditions), previous)
    best: dict[Order, _Reading] = {}
    for order, reading in sorted(
        search.orders(drafts(phrases(text, terms, scope), scope)), key=lambda each: each[1].cost
    ):
        best.setdefault(order, reading)
    found: list[Guess[Order]] = []
    least = min((reading.cost for reading in best.values()), default=0)
    for order, reading in best.items():
        has_room = len(found) < (_MOST_CHOICES if reading.choice and found and found[0].choice else _MOST_GUESSES)
        if has_room and reading.cost <= least + _MARGIN:
            found.append(Guess(order, _skipped(text, terms, reading.read), reading.choice))
    return found


class _Search:
    def __init__(self, start: Assembly, previous: Order | None) -> None:
        self._start, self._previous = start, previous
        self._is_legal = cache(self._check)
        # Drafts share most of their clauses.
        self._repairs: dict[object, list[Repaired]] = {}
        self._tries = 0

    @property
    def _is_spent(self) -> bool:
        return len(self._repairs) > _MOST_REPAIRS or self._tries > _TEXT_TRIES

    def orders(self, found: Sequence[Draft]) -> Iterator[tuple[Order, _Reading]]:
        least = float("inf")
        for draft in found:
            if self._is_spent and least < float("inf"):
                break
            yield from self._repeated(draft)
            for reading in self._readings(draft, least + _MARGIN):
                order = reading.assembly.onto(Order())
                if order != Order() or any(_says_pass(clause) for clause in reading.read):
                    least = min(least, reading.cost)
                    yield order, reading

    def _check(self, order: Order) -> bool:
        try:
            validate(order, self._start.scope.field, self._start.scope.agent.name)
        except Refusal:
            return False
        return True

    def _readings(self, draft: Draft, most: float) -> list[_Reading]:
        readings = [_Reading(draft.cost, self._start)]
        for clause in linked([each.copy() for each in draft.clauses], self._start.scope):
            # Once the work allowed is spent, only the best reading is carried on.
            width = 1 if self._is_spent else _CARRIED
            longer = [each for reading in readings[:width] for each in self._with(reading, clause) if each.cost <= most]
            readings = sorted(longer, key=lambda reading: reading.cost)[:_MOST_CHOICES]
        return readings

    def _with(self, reading: _Reading, clause: Clause) -> Iterator[_Reading]:
        key = (reading.assembly, clause.verb, clause.command, tuple(clause.words))
        if key not in self._repairs:
            most_tries = _FEW_TRIES if self._tries > _TEXT_TRIES else _CLAUSE_TRIES
            self._repairs[key], tries = repaired(reading.assembly, clause, self._is_legal, most_tries)
            self._tries += tries
        for cost, assembly, used, choice in self._repairs[key]:
            read = (*reading.read, replace(clause, words=list(used)))
            # A bare verb that needs a target made up for it is more likely chat.
            bare = _BARE_VERB if choice and not clause.words else 0
            yield _Reading(reading.cost + cost + bare, assembly, read, reading.choice or choice)
        if all(each.cost > _SURE for each in self._repairs[key]):
            yield reading._replace(cost=reading.cost + weight(clause))

    def _repeated(self, draft: Draft) -> Iterator[tuple[Order, _Reading]]:
        """The previous order, with the rest of the draft as a change to it or an addition."""
        if not any(clause.has("same") for clause in draft.clauses):
            return
        for instead in (False, True):
            change = [clause.copy() for clause in draft.clauses]
            for clause in change:
                clause.take_all("same", "more")
            with suppress(Refusal):
                said = [clause for clause in change if clause.verb or clause.words]
                order = amend(self._previous, said, self._start.copy(), instead=instead)
                yield order, _Reading(draft.cost, self._start, draft.clauses)


def _says_pass(clause: Clause) -> bool:
    """Whether the clause is an order, although it may add nothing to an empty one."""
    return (
        clause.has("nothing") or clause.verb in ("sustain", "onward") or (clause.verb == "defence" and not clause.words)
    )


def _skipped(text: str, terms: Sequence[Term], read: Sequence[Clause]) -> tuple[str, ...]:
    """The stretches of the text that went into no clause."""
    stretches: list[tuple[int, int]] = []
    is_open = False
    for term in terms:
        if term.role in _MEANINGLESS:
            is_open &= term.role != "pause"
        elif any(_holds(clause, term) for clause in read):
            is_open = False
        else:
            stretches.append((stretches.pop()[0] if is_open else term.start, term.end))
            is_open = True
    return tuple(" ".join(text[start:end].split()) for start, end in stretches)


def _holds(clause: Clause, term: Term) -> bool:
    if term.role in _VERBS and clause.start <= term.start < clause.end:
        return True
    return any(word.start <= term.start < word.end for word in clause.words)
