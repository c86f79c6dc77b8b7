"""Typed aerial orders, in Russian and English.

Tokens become terms, terms phrases, phrases clauses, and clauses an order. Where a step has several answers, all go
on to the next, and the order is taken only if one meaning is left.
"""

import re
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.order import Order
from rules.aerial.orders.parse.assembly import assemble
from rules.aerial.orders.parse.clauses import Clause
from rules.aerial.orders.parse.heading import unframed
from rules.aerial.orders.parse.phrases import Phrase, phrases
from rules.aerial.orders.parse.repeat import amend
from rules.aerial.orders.parse.segmentation import INCOMPLETE, Division, cheapest, divide
from rules.aerial.orders.parse.spells import Spellbook, lexicon_of, spell_in
from rules.aerial.orders.parse.sums import check_sums
from rules.battle import Viewer
from rules.notes import Refusal, Unclear
from rules.text.prose import Prose, split_prose
from rules.text.roster import Roster, roster_of
from rules.text.terms import quoted, readings
from rules.text.tokens import tidy, without_lists

# Outweighs every preference of the grammar, so that the longest name wins whenever it makes a whole order.
_STRAIN = 100


class _Meaning(NamedTuple):
    clauses: tuple[Clause, ...]
    # "", "same", or "but" for "same, but".
    opening: str


def parse(text: str, sky: AerialBattle, name: str, previous: Order | None = None) -> Order:
    seen = sky.seen_by(Viewer(frozenset({name})))
    prose = split_prose(text, [mage.name for mage in seen])
    roster, one_enemy = roster_of(seen), len(sky.targets(name)) == 1
    spells = tuple(sky.spells.items())
    known = tuple(each for each in spells if each[0] in sky[name].orb.spells)
    _no_spell_in_prose(prose, roster, known, name)
    text, sums = unframed(prose.rest, roster, name, sky[name].orb.ceiling)
    friends = frozenset(mage.name for mage in seen if mage.side == sky[name].side)
    clauses, opening = _meaning(text, roster, spells, name, friends, one_enemy)
    if opening:
        order = amend(previous, clauses, sky, name, instead=opening == "but")
    elif clauses or (prose.speech and sky[name].parting):
        order = assemble(clauses, sky, name)
    else:
        raise Unclear("ask-only-prose" if prose.speech or prose.free_actions or prose.asides else "ask-action")
    check_sums(sums, order, sky[name])
    return replace(order, speech=prose.speech, free_actions=prose.free_actions, asides=prose.asides)


def _no_spell_in_prose(prose: Prose, roster: Roster, spells: Spellbook, name: str) -> None:
    """A label runs to the end of its line, so a spell after it would be lost, or even published."""
    for words in (*prose.free_actions, *prose.asides):
        for piece in re.split("[,;.]", words):
            try:
                clauses = _meaning(tidy(without_lists(piece)), roster, spells, name, frozenset(), True).clauses
            except Refusal:
                continue
            if any(clause.energies or spell_in(clause.action) for clause in clauses):
                raise Unclear("ask-spell-in-prose", words=quoted(piece))


@lru_cache(maxsize=256)
def _meaning(
    text: str, roster: Roster, spells: Spellbook, name: str, friends: frozenset[str], one_enemy: bool
) -> _Meaning:
    divisions: dict[str, list[Division]] = {}
    doubts = []
    for penalty, terms in readings(text, lexicon_of(spells), roster):
        try:
            opening, rest = _opening(text, phrases(text, terms, name, friends))
            cost, meanings = divide(text, rest, one_enemy=one_enemy, amending=bool(opening))
        except Unclear as doubt:
            doubts.append(doubt)
        else:
            divisions.setdefault(opening, []).append(Division(cost + _STRAIN * penalty, meanings))
    if not divisions:
        raise doubts[-1]
    opening, best = min(((key, cheapest(each)) for key, each in divisions.items()), key=lambda pair: pair[1].cost)
    if len(best.meanings) > 1 and best.cost < INCOMPLETE:
        raise Unclear("ask-ambiguous", words=quoted(text))
    return _Meaning(best.meanings[0], opening)


def _opening(text: str, found: list[Phrase]) -> tuple[str, list[Phrase]]:
    """How the order refers to the previous one, and the phrases after that."""
    if not found or found[0].role != "same":
        return "", found
    # "Same, but shield +1" is a sum, and not a new energy.
    if any(each.more for each in found[1:]) or "+" in text:
        raise Unclear("ask-change")
    start = next((index for index, each in enumerate(found) if each.role not in ("same", "pause")), len(found))
    if start + 1 < len(found) and found[start].role == "but":
        return "but", [each for each in found[start + 1 :] if each.role != "instead"]
    return "same", found[start:]
