"""Lenient readings of an order that the grammar would not take.

Words get senses (`senses`), and senses become cues (`cues`). A search shares the cues among drafts of actions
(`search`, `drafts`, `revision`), and pays for each cue that it skips and each slot that it leaves empty. Empty slots
are then filled (`completion`), and the rules rank what comes out. Costs are in one scale: leaving out a number that
surely belongs to the order costs 3.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rules.aerial.mechanics.legality import validate
from rules.aerial.mechanics.overheat import overheat
from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.order import Order
from rules.aerial.orders.defaults import within_limits
from rules.aerial.orders.guess.completion import Completer, drafts_of, order_of
from rules.aerial.orders.guess.cues import Cue, cues_of
from rules.aerial.orders.guess.revision import UNNAMED, Drafts
from rules.aerial.orders.guess.search import Path, cheapest_paths
from rules.aerial.orders.guess.senses import Glossary
from rules.aerial.orders.guess.skipped import skipped_words
from rules.aerial.orders.guess.words import STEM
from rules.aerial.orders.parse.heading import unframed
from rules.aerial.orders.parse.spells import lexicon_of, spellbook
from rules.aerial.orders.parse.words import VOCABULARY
from rules.battle import Viewer
from rules.notes import Note, Refusal
from rules.system import Guess
from rules.text import MAX_ORDER
from rules.text.phrase_clauses import take_tasks
from rules.text.preamble import bare_order
from rules.text.prose import Prose, split_prose
from rules.text.roster import Roster, roster_of

_MOST_GUESSES = 6
# A reading that costs this much more than the best is not worth a button.
_MARGIN = 4.0
_PER_HEAT = 0.3
_PER_UNSPENT = 0.05
_CUT_TO_FIT = 2.0
# A lone verb of less weight than this is part of a story.
_LEAST_WEIGHT = 0.4
# Dictation writes «на два» as a time of day.
_MINUTES = re.compile(r"(?<=\b\d):00")
_STRUCK_OUT = re.compile(r"~~[^~]*~~")
# "*shield 2" and "shield 2*" correct a line above. Italics have two asterisks.
_STARRED = re.compile(r"(?<=\n)(?:\*(?! )([^*\n]+)$|([^*\n]+)\*(?![^\n]*\*)(?! ?\d))", re.MULTILINE)


class _Candidate(NamedTuple):
    cost: float
    order: Order
    drafts: Drafts
    choice: Note | None = None


def guesses(text: str, sky: AerialBattle, name: str, previous: Order | None = None) -> Sequence[Guess[Order]]:
    if len(text) > MAX_ORDER:
        return ()
    rest, tasks = take_tasks(text, sky, name, VOCABULARY)
    if not tasks:
        return _guesses(text, sky, name, previous)
    found = _guesses(rest, sky, name, previous) or [Guess(Order(), tuple(rest.split()))]
    return [replace(each, order=replace(each.order, tasks=tasks)) for each in found]


def _guesses(text: str, sky: AerialBattle, name: str, previous: Order | None) -> Sequence[Guess[Order]]:
    # A hidden fighter's name has to be as unknown as any other word.
    seen = sky.seen_by(Viewer(frozenset({name})))
    roster = roster_of(seen)
    prose = _prose(text, [fighter.name for fighter in seen])
    text = _bare(prose.rest, roster, sky, name)
    enemies = [enemy.name for enemy in sky.targets(name)]
    terms = Glossary(lexicon_of(spellbook(sky, name)), roster, enemies).terms(text)
    cues = cues_of(text, terms, sky, name)
    paths = cheapest_paths(cues, drafts_of(previous, sky) if previous else ())
    completer = Completer(sky, name, cues, previous)
    found: list[_Candidate] = []
    for path in paths:
        if _has_evidence(path.drafts, cues) and (not found or path.cost < min(each.cost for each in found) + _MARGIN):
            found += _candidates(path, completer, sky, name)
    if not found and any(cue.kind == "nothing" and cue.weight > _LEAST_WEIGHT for cue in cues):
        found = [_Candidate(0, Order(), ())]
    return [
        Guess(
            replace(each.order, speech=prose.speech, free_actions=prose.free_actions, asides=prose.asides),
            skipped_words(text, terms, cues, each.drafts),
            each.choice,
        )
        for each in _best(found)
    ]


def _prose(text: str, names: Sequence[str]) -> Prose:
    try:
        prose = split_prose(text, names)
    except Refusal:
        return Prose(text)
    if _looks_like_order(prose.rest):
        return prose
    # After "OOC:" or «Действие:», players write the order itself as often as a note or a free action.
    misplaced = [words for words in (*prose.free_actions, *prose.asides) if _looks_like_order(words)]
    return Prose(
        "\n".join([prose.rest, *misplaced]),
        prose.speech,
        tuple(words for words in prose.free_actions if words not in misplaced),
        tuple(words for words in prose.asides if words not in misplaced),
    )


def _looks_like_order(text: str) -> bool:
    return any(map(str.isdigit, text)) and any(map(STEM.match, text.casefold().split()))


def _bare(text: str, roster: Roster, sky: AerialBattle, name: str) -> str:
    text = _MINUTES.sub("", text)
    text = _STARRED.sub(lambda found: f"upd {found[1] or found[2]}", _STRUCK_OUT.sub(" ", text))
    try:
        return unframed(text, roster, name, sky[name].orb.ceiling)[0]
    except Refusal:
        return bare_order(text, roster, name)


def _has_evidence(drafts: Drafts, cues: Sequence[Cue]) -> bool:
    """Whether any draft is more than a stray word of a story, or a stray number."""
    for draft in drafts:
        own = [cues[index] for index in draft.cues]
        has_verb = any(cue.kind == "verb" and not cue.value.startswith("go") for cue in own)
        has_two_slots = len({cue.kind for cue in own}) > 1
        if draft.action == UNNAMED:
            continue
        if not own or (has_verb and has_two_slots):
            return True
        if (has_verb or has_two_slots) and max(cue.weight for cue in own) > _LEAST_WEIGHT:
            return True
    return False


def _candidates(path: Path, completer: Completer, sky: AerialBattle, name: str) -> Iterator[_Candidate]:
    mage = sky[name]
    for rank, (cost, drafts, supplied) in enumerate(completer.completions(path.drafts)):
        order = order_of(drafts, sky)
        try:
            legal = validate(order, sky, name)
        except Refusal:
            fitted = within_limits(order, sky, name) if rank == 0 and mage.in_fight else Order()
            if fitted.energy > fitted.hover or fitted.attacks:
                yield _Candidate(path.cost + cost + _CUT_TO_FIT, fitted, drafts)
            continue
        cost += _PER_HEAT * overheat(legal, mage) + _PER_UNSPENT * max(0, mage.orb.ceiling - legal.energy)
        yield _Candidate(path.cost + cost, order, drafts, supplied[0] if len(supplied) == 1 else None)


def _best(found: Sequence[_Candidate]) -> list[_Candidate]:
    """The cheapest of each meaning. Where the best one fills an empty slot, every value of that slot is kept."""
    distinct: dict[Order, _Candidate] = {}
    for each in sorted(found, key=lambda each: each.cost):
        # Hovering goes without saying, and the order of the attacks changes nothing.
        meaning = replace(each.order, hover=False, attacks=tuple(sorted(each.order.attacks)))
        distinct.setdefault(meaning, each)
    ranked = list(distinct.values())
    if not ranked:
        return []
    made_of = [draft.cues for draft in ranked[0].drafts]
    kept = []
    for rank, each in enumerate(ranked):
        if ranked[0].choice and each.choice and [draft.cues for draft in each.drafts] == made_of:
            kept.append(each)
        elif rank < _MOST_GUESSES and each.cost < ranked[0].cost + _MARGIN:
            kept.append(each._replace(choice=None))
    return kept
