"""Typed Fairy Crisis orders, in Russian and English.

Tokens become terms, terms clauses, and clauses an order. Where a word has several senses each is tried, and the
order is taken only if one meaning is left.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from rules.battle import Viewer
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.order import Order
from rules.fairy_crisis.orders.parse.assembly import Assembly
from rules.fairy_crisis.orders.parse.clauses import clauses
from rules.fairy_crisis.orders.parse.glossary import Glossary
from rules.fairy_crisis.orders.parse.item_names import labels, things_of
from rules.fairy_crisis.orders.parse.repeat import amend
from rules.fairy_crisis.orders.parse.scope import Scope
from rules.fairy_crisis.orders.parse.subjects import no_other_subject
from rules.notes import Refusal, Unclear
from rules.text.preamble import without_heading, without_openers
from rules.text.prose import Prose, split_prose
from rules.text.roster import Roster, roster_of
from rules.text.terms import Term, quoted, readings
from rules.text.tokens import tidy, without_lists

# The common questions whose examples are aerial. This game words them itself.
_REWORDED = re.compile(
    "ask-(?:unknown|ambiguous|whole-number|negation|condition|choice|question|correction|which-name|open-quote)"
)
_MOST_READINGS = 64


def parse(text: str, field: FairyBattle, name: str, previous: Order | None = None) -> Order:
    seen = field.seen_by(Viewer(frozenset({name})))
    roster = roster_of(seen)
    things = (spelt for each in labels(field, name).values() for spelt in (each.en, each.ru))
    try:
        prose = split_prose(text, [*(each.name for each in seen), *things])
        _no_action_in_prose(prose, field, name, roster)
        if not re.search(r"[^\s;,.!]", prose.rest):
            raise Unclear("fc-ask-only-prose" if prose != Prose(prose.rest) else "fc-ask-action")
        order = _meaning(prose.rest, field, name, roster, previous)
    except Unclear as unclear:
        if _REWORDED.fullmatch(unclear.note.key):
            raise Unclear(f"fc-{unclear.note.key}", **unclear.note.facts) from None
        raise
    return replace(order, speech=prose.speech, free_actions=prose.free_actions, asides=prose.asides)


def _no_action_in_prose(prose: Prose, field: FairyBattle, name: str, roster: Roster) -> None:
    """A label runs to the end of its line, so an action after it would be lost, or even published."""
    for words in (*prose.free_actions, *prose.asides):
        for number, piece in enumerate(re.split("[,;.]", words)):
            try:
                order = _meaning(piece, field, name, roster, None)
            except Refusal:
                continue
            # "Action: duck" is a gesture, and "action: shoot Troll" is not.
            if order != Order() and (number or any(each.target or each.item or each.amount for each in order.actions)):
                raise Unclear("fc-ask-action-in-prose", words=quoted(piece))


def _meaning(typed: str, field: FairyBattle, name: str, roster: Roster, previous: Order | None) -> Order:
    text = without_heading(tidy(without_lists(typed)), roster, name)
    glossary = Glossary(text, things_of(tuple(labels(field, name).items()), not text.isascii()), roster)
    found = sorted(readings(text, glossary, roster), key=lambda reading: reading.penalty)
    if len(found) > _MOST_READINGS:
        raise Unclear("fc-ask-ambiguous", words=quoted(text))
    orders: dict[Order, int] = {}
    doubts = []
    for penalty, terms in found:
        if orders and penalty > min(orders.values()):
            break
        try:
            orders[_order(text, terms, Assembly(Scope(field, name), glossary.conditions), previous)] = penalty
        except Unclear as doubt:
            doubts.append(doubt)
    if not orders:
        raise min(doubts, key=lambda doubt: doubt.note.key == "fc-ask-unknown")
    if len(orders) > 1:
        raise Unclear("fc-ask-ambiguous", words=quoted(text))
    return next(iter(orders))


def _order(text: str, terms: Sequence[Term], assembly: Assembly, previous: Order | None) -> Order:
    name = assembly.scope.agent.name
    terms = without_openers(text, terms)
    no_other_subject(text, terms, name)
    said = [term for term in terms if term.role not in ("filler", "pause", "link")]
    if not said:
        raise Unclear("fc-ask-action")
    again = len(said) == 1 and text[said[0].start : said[0].end].casefold() in ("again", "снова", "еще раз", "ещё раз")
    if said[0].role != "same" and not again:
        # "Reload, but no defence".
        parted = [term._replace(role="pause", value="stop") if term.role == "but" else term for term in terms]
        assembly.read(clauses(text, parted, name))
        return assembly.onto(Order())
    opening = next((term for term in said if term.role not in ("same", "more")), None)
    instead = opening is not None and (opening.role in ("but", "only") or said[-1].role == "instead")
    rest = [term for term in terms if opening and term.start >= opening.start and term.role != "but"]
    if any(term.role in ("more", "nothing") for term in rest) or "+" in text or (instead and not rest):
        raise Unclear("fc-ask-change")
    return amend(previous, clauses(text, rest, name), assembly, instead=instead)
