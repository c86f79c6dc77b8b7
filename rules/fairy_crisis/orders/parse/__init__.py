"""Typed Fairy Crisis orders, in Russian and English.

Tokens become terms (`glossary`), terms words (`phrases`), words clauses (`segmentation`, `fragments`), and clauses an
order (`assembly`, `repeat`). Where a word has several senses each is tried, and the order is taken only if one meaning
is left.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.order import Order
from rules.fairy_crisis.orders.parse import segmentation
from rules.fairy_crisis.orders.parse.assembly import Assembly
from rules.fairy_crisis.orders.parse.denials import Denial, without_denials
from rules.fairy_crisis.orders.parse.lexicon.glossary import glossary_for
from rules.fairy_crisis.orders.parse.lexicon.item_names import labels
from rules.fairy_crisis.orders.parse.lexicon.leaving import take_leaving
from rules.fairy_crisis.orders.parse.prices import with_totals
from rules.fairy_crisis.orders.parse.repeat import amend
from rules.fairy_crisis.orders.parse.scope import Scope
from rules.fairy_crisis.orders.parse.squad.recipes import woven
from rules.fairy_crisis.orders.parse.squad.terms import in_context
from rules.fairy_crisis.orders.parse.subjects import no_other_subject
from rules.notes import Unclear
from rules.text.phrase_clauses import take_tasks
from rules.text.pipeline import OrderReader
from rules.text.preamble import bare_order, without_openers
from rules.text.prose import Prose
from rules.text.terms import Term, quoted, readings, written

_MOST_READINGS = 64
# Alone, these ask for the previous order. Beside a verb they mean one more of it.
_AGAIN = ("again", "снова", "еще раз", "ещё раз")
_GESTURE = re.compile(
    r"(?:i |я )?(?:ducks?|freezes?|stops?|looks? around"
    r"|осматрива[а-я]+|оглядыва[а-я ]+|замира[а-я]+|останавлива[а-я]+)",
    re.IGNORECASE,
)


def parse(text: str, field: FairyBattle, name: str, previous: Order | None = None) -> Order:
    new = woven(text, field, name)
    return new.spelt_out(_Reader(new.field, name, previous).read(new.text))


class _Reader(OrderReader[Order]):
    def __init__(self, field: FairyBattle, name: str, previous: Order | None) -> None:
        super().__init__(field, name)
        self._field, self._previous = field, previous
        self._labels = labels(field, name)

    def names(self) -> list[str]:
        things = (spelt for label in self._labels.values() for spelt in (label.en, label.ru))
        return [*super().names(), *things]

    def order_from(self, prose: Prose) -> Order:
        text, tasks = take_tasks(prose.rest, self._field, self.name)
        text, leave = take_leaving(text, self._field, self.name)
        if tasks or leave:
            order = self._meaning(text, self._previous) if text else Order()
            return replace(order, tasks=tuple(dict.fromkeys((*order.tasks, *tasks))), leave=order.leave or leave)
        if not re.search(r"[^\s;,.!]", prose.rest):
            raise Unclear("fc-ask-only-prose" if prose.says_something else "fc-ask-action")
        return self._meaning(prose.rest, self._previous)

    def is_order(self, piece: str, *, after_label: bool) -> bool:
        if take_tasks(piece, self._field, self.name)[1]:
            return True
        order = self._meaning(piece, None)
        if after_label and _GESTURE.fullmatch(piece.strip()):
            # "Action: duck" is a gesture, and "action: take cover" is not.
            return False
        return order != Order()

    def ask_about_prose(self, words: str) -> Unclear:
        return Unclear("fc-ask-action-in-prose", words=words)

    def _meaning(self, typed: str, previous: Order | None) -> Order:
        """The one order that the least strained readings agree on."""
        text = bare_order(typed, self.roster, self.name)
        glossary = glossary_for(text, self._labels, self.roster)
        found = sorted(readings(text, glossary, self.roster), key=lambda reading: reading.penalty)
        if len(found) > _MOST_READINGS:
            raise Unclear("ask-ambiguous", words=quoted(text))
        orders: dict[Order, int] = {}
        doubts = []
        for penalty, terms in found:
            if orders and penalty > min(orders.values()):
                break
            assembly = Assembly(Scope(self._field, self.name), glossary.conditions)
            try:
                orders[_order(text, terms, assembly, previous)] = penalty
            except Unclear as doubt:
                doubts.append(doubt)
        if not orders:
            # Any other question says more than "I do not know this word".
            raise min(doubts, key=lambda doubt: doubt.note.key == "fc-ask-unknown")
        if len(orders) > 1:
            raise Unclear("ask-ambiguous", words=quoted(text))
        return next(iter(orders))


def _order(text: str, terms: Sequence[Term], assembly: Assembly, previous: Order | None) -> Order:
    """What one reading orders."""
    terms = in_context(text, terms, assembly.scope.field, assembly.scope.agent.name)
    if unknown := next((term for term in terms if term.role == "unknown"), None):
        raise Unclear("ask-unknown", words=quoted(text, unknown.start, unknown.end))
    terms, denials = without_denials(text, with_totals(text, without_openers(text, terms)))
    # A shot or a throw is unaimed anyway.
    denials += [Denial(written(text, term), ("aim",), "", "") for term in terms if term.role == "unaimed"]
    order = _affirmed(text, [term for term in terms if term.role != "unaimed"], assembly, previous, denials)
    for denial in denials:
        # One who is on the way and does not move may mean to stop.
        halts = "move" in denial.verbs and assembly.scope.agent.moving
        is_aimed = "aim" in denial.verbs and any(action.aimed for action in order.actions)
        if halts or is_aimed or any(map(denial.forbids, order.actions)):
            raise denial.ask()
    return order


def _affirmed(
    text: str, terms: Sequence[Term], assembly: Assembly, previous: Order | None, denials: Sequence[Denial]
) -> Order:
    name = assembly.scope.agent.name
    no_other_subject(text, terms, name)
    said = [term for term in terms if term.role not in ("filler", "pause", "link")]
    if all(term.role in ("only", "but") for term in said):
        raise denials[0].ask() if denials else Unclear("fc-ask-action")
    if said[0].role == "same" or (len(said) == 1 and written(text, said[0]) in _AGAIN):
        change, instead = _change(text, terms, said)
        return amend(previous, segmentation.clauses(text, change, name), assembly, instead=instead)
    # "Reload, but no defence".
    parted = [term._replace(role="pause", value="stop") if term.role == "but" else term for term in terms]
    assembly.read(segmentation.clauses(text, parted, name))
    return assembly.onto(Order())


def _change(text: str, terms: Sequence[Term], said: Sequence[Term]) -> tuple[list[Term], bool]:
    """The terms after "same", and whether they replace a part of the previous order rather than add to it."""
    # "Same, but +1" is a sum, and not a new amount.
    if "+" in text:
        raise Unclear("fc-ask-change")
    opening = next((term for term in said if term.role not in ("same", "more")), None)
    if opening is None:
        return [], False
    instead = opening.role in ("but", "only") or said[-1].role == "instead"
    change = [term for term in terms if term.start >= opening.start and term.role != "but"]
    if any(term.role in ("more", "nothing") for term in change) or (instead and not change):
        raise Unclear("fc-ask-change")
    return change, instead
