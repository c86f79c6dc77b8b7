"""Typed aerial orders, in Russian and English.

Tokens become terms (`rules.text.terms`), terms phrases (`context`, `phrases`), phrases clauses (`segmentation`,
`grammar`), and clauses an order (`assembly`, `repeat`). Where a step has several answers, all go on to the next, and
the order is taken only if one meaning is left.
"""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.numbers import Numbers
from rules.aerial.model.order import Order
from rules.aerial.orders.parse.assembly import assemble
from rules.aerial.orders.parse.clauses import Clause, aimed_at
from rules.aerial.orders.parse.heading import unframed
from rules.aerial.orders.parse.idioms.groups import with_groups_named
from rules.aerial.orders.parse.idioms.remarks import without_remarks
from rules.aerial.orders.parse.namesakes import name_taken_for_word, targets_taken_for_words
from rules.aerial.orders.parse.phrases import Phrase
from rules.aerial.orders.parse.phrases import phrases as phrases_in
from rules.aerial.orders.parse.repeat import amend
from rules.aerial.orders.parse.segmentation import INCOMPLETE, Division, cheapest, divide
from rules.aerial.orders.parse.shapes import shape
from rules.aerial.orders.parse.spells import (
    Spellbook,
    covering_verb,
    lexicon_of,
    spell_in,
    spellbook,
    with_shields_as_cover,
)
from rules.aerial.orders.parse.sums import check_sums
from rules.aerial.orders.parse.words import VOCABULARY
from rules.notes import Unclear
from rules.text.phrase_clauses import take_tasks
from rules.text.pipeline import OrderReader
from rules.text.prose import Prose
from rules.text.roster import Roster
from rules.text.terms import quoted, readings
from rules.text.tokens import tidy, without_lists

# Outweighs every preference of the grammar, so that the longest name wins whenever it makes a whole order.
_STRAIN = 100

# How an order refers to the previous one: not at all, as "same, and…", or as "same, but…".
_Opening: TypeAlias = Literal["", "same", "but"]


class _Meaning(NamedTuple):
    clauses: tuple[Clause, ...]
    opening: _Opening


def parse(text: str, sky: AerialBattle, name: str, previous: Order | None = None) -> Order:
    return _Reader(sky, name, previous).read(text)


class _Reader(OrderReader[Order]):
    def __init__(self, sky: AerialBattle, name: str, previous: Order | None) -> None:
        super().__init__(sky, name)
        self._sky, self._mage, self._previous = sky, sky[name], previous

    def order_from(self, prose: Prose) -> Order:
        sky, mage, name = self._sky, self._mage, self.name
        text, tasks = take_tasks(prose.rest, sky, name, VOCABULARY)
        text, sums = unframed(text, self.roster, name, mage.orb.ceiling)
        spells = spellbook(sky, name)
        text, stays_cool = without_remarks(text, lexicon_of(spells))
        if stays_cool and sums.overheat is None:
            sums = sums._replace(overheat=0)
        text = with_groups_named(text, [enemy.name for enemy in sky.targets(name)])
        friends = frozenset(other.name for other in self.seen if other.side == mage.side)
        one_enemy = len(sky.targets(name)) == 1
        cover = covering_verb(sky, name)
        clauses, opening = _meaning(text, self.roster, spells, name, friends, one_enemy, sky.numbers, cover)
        if opening:
            order = amend(self._previous, clauses, sky, name, instead=opening == "but")
        elif clauses or tasks or (prose.speech and mage.parting):
            order = assemble(clauses, sky, name)
        else:
            raise Unclear("ask-only-prose" if prose.says_something else "ask-action")
        if tasks:
            if any("rest" in clause.energies for clause in clauses):
                raise Unclear("aerial-ask-task-and-rest")
            order = replace(order, tasks=tuple(dict.fromkeys((*order.tasks, *tasks))))
        check_sums(sums, order, mage, sky.numbers)
        return order

    def is_order(self, piece: str, *, after_label: bool) -> bool:
        if take_tasks(piece, self._sky, self.name)[1]:
            return True
        known = tuple((key, spell) for key, spell in self._sky.spells.items() if key in self._mage.orb.spells)
        text = tidy(without_lists(piece))
        meaning = _meaning(text, self.roster, known, self.name, frozenset(), one_enemy=True, numbers=self._sky.numbers)
        return any(clause.energies or spell_in(clause.action) for clause in meaning.clauses)

    def ask_about_prose(self, words: str) -> Unclear:
        return Unclear("ask-spell-in-prose", words=words)


@lru_cache(maxsize=256)
def _meaning(
    text: str,
    roster: Roster,
    spells: Spellbook,
    name: str,
    friends: frozenset[str],
    one_enemy: bool,
    numbers: Numbers,
    cover: str = "",
) -> _Meaning:
    """The clauses of the cheapest division of any reading."""
    divisions: dict[_Opening, list[Division]] = {}
    doubts = []
    # By what a reading costs, the question that it would leave open.
    namesakes: dict[int, Unclear] = {}
    for strained, terms in readings(text, lexicon_of(spells), roster):
        penalty = strained + targets_taken_for_words(text, terms, roster)
        try:
            found = with_shields_as_cover(text, phrases_in(text, terms, name, friends, numbers), name, cover)
            opening, rest = _opening(text, found)
            cost, meanings = _divided(text, rest, one_enemy=one_enemy, amending=bool(opening))
        except Unclear as doubt:
            doubts.append(doubt)
        else:
            divisions.setdefault(opening, []).append(Division(cost + _STRAIN * penalty, meanings))
            if namesake := name_taken_for_word(text, terms, roster):
                namesakes[cost + _STRAIN * penalty] = namesake
    if not divisions:
        raise doubts[-1]
    opening, best = min(((key, cheapest(each)) for key, each in divisions.items()), key=lambda pair: pair[1].cost)
    if best.cost in namesakes:
        raise next((doubt for doubt in doubts if doubt.note.key == "aerial-ask-shield-for"), namesakes[best.cost])
    if len(best.meanings) > 1 and best.cost < INCOMPLETE:
        raise Unclear("ask-ambiguous", words=quoted(text))
    return _Meaning(best.meanings[0], opening)


def _divided(text: str, found: list[Phrase], *, one_enemy: bool, amending: bool) -> Division:
    """In «У2 А2 Щ2, цель Лев» the order's only target stands apart, and serves every action that needs one."""
    targets = [index for index, part in enumerate(shape(found)) if part == "target"]
    if len(targets) == 1 and not amending and found[index := targets[0]].labelled:
        beside = found[max(0, index - 1) : index] + found[index + 1 : index + 2]
        if all(each.role == "pause" for each in beside) and not found[index].lead:
            with suppress(Unclear):
                cost, meanings = divide(text, found[:index] + found[index + 1 :], one_enemy=True, amending=False)
                aimed = tuple(aimed_at(meaning, found[index]) for meaning in meanings)
                if aimed != meanings and cost < INCOMPLETE:
                    return Division(cost, aimed)
    return divide(text, found, one_enemy=one_enemy, amending=amending)


def _opening(text: str, found: list[Phrase]) -> tuple[_Opening, list[Phrase]]:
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
