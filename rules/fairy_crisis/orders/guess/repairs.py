"""The least that must be changed in a clause for the grammar to read it and the rules to allow it.

Nothing here knows a verb's meaning. The grammar's question says what is missing, and the rules say what will not do.
"""

import heapq
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from rules.fairy_crisis.mechanics.inventory import with_thing
from rules.fairy_crisis.model.order import Action, Order
from rules.fairy_crisis.orders.defaults import way_to
from rules.fairy_crisis.orders.guess.supplies import mates, supplies
from rules.fairy_crisis.orders.parse.assembly import Assembly
from rules.fairy_crisis.orders.parse.clauses import ATTACKS, INTERRUPTS, TARGETS, THINGS, Clause, Word
from rules.fairy_crisis.orders.parse.scope import Scope
from rules.notes import Note, Refusal

_AT_OWN_SIDE = 1.5
_FOR_A_MATE = 0.65
# How much worse than the best a reading of one clause may be.
_MARGIN = 0.7
_SUPPLIED = 0.8
_NEXT_VALUE = 0.02
_IMPLIED_STEP = 0.5
_OTHER_VERB = 0.6
_DROPPED = {"name": 1.0, "item": 1.0, "spell": 1.2, "place": 0.8, "via": 0.8, "number": 0.8, "count": 0.8, "limb": 0.6}
_MAY_NAME = re.compile(r"\b(?:на|для|on|for|to) \w| [A-ZА-ЯЁ]\w")
_DROPPED_OTHER = 0.15
# What a player may have meant by a verb that will not do.
_NEAR_VERBS = {
    "": ("swap", "move", "strike", "pick_up"),
    "strike": ("attack", "punch", "kick"),
    "attack": ("punch", "kick"),
    "swap": ("pick_up", "move"),
    "pick_up": ("swap",),
    "take": ("swap", "pick_up"),
    "grab": ("take",),
    "turn": ("move",),
    "back": ("move",),
    "return": ("move",),
    "tell": ("interrupt",),
    "keep": ("defence", "overwatch", "grapple"),
    "cover": ("overwatch",),
    "shift": ("shoot",),
    "look": ("search",),
    "search": ("look",),
    "give": ("use",),
    "launch": ("cast",),
    "sustain": ("cast",),
}


class Repaired(NamedTuple):
    cost: float
    assembly: Assembly
    # The words of the clause that were read.
    used: tuple[Word, ...]
    choice: Note | None


class _Attempt(NamedTuple):
    clause: Clause
    # Actions that the player left unsaid.
    steps: tuple[Action, ...] = ()
    choice: Note | None = None


def repaired(
    assembly: Assembly, clause: Clause, is_legal: Callable[[Order], bool], most_tries: int
) -> tuple[list[Repaired], int]:
    """The cheapest readings of the clause after what `assembly` holds, and how many tries they took."""
    found: list[Repaired] = []
    turn = count()
    waiting = [(0.0, next(turn), _Attempt(_tidied(clause, assembly.scope)))]
    tried: set[object] = set()
    while waiting and len(tried) < most_tries:
        cost, _, attempt = heapq.heappop(waiting)
        if found and cost > min(each.cost for each in found) + _MARGIN:
            break
        key = (attempt.clause.verb, frozenset(attempt.clause.words), attempt.steps)
        if key in tried:
            continue
        tried.add(key)
        after, left = assembly.copy(), attempt.clause.copy()
        try:
            after.scope.add(*attempt.steps)
            after.read_clause(left)
            after.check()
        except Refusal as refusal:
            changes = list(_supplied(attempt, refusal.note, assembly.scope))
            changes += _reworded(attempt, extra=0.5 if changes else 0)
        else:
            used = tuple(word for word in attempt.clause.words if word not in left.words)
            if not (clause.verb or used):
                # With neither its verb nor any of its words from the text, it is no reading of it.
                continue
            if is_legal(after.onto(Order())):
                added = after.scope.actions[len(assembly.scope.actions) :]
                strain = sum(map(_worth, left.words)) + _hostility(added, after.scope)
                found.append(Repaired(cost + strain, after, used, attempt.choice))
                changes = _reworded(attempt, extra=0) if left.has(*THINGS, "place") else []
                changes += _for_mates(attempt, added, after.scope)
            else:
                changes = [*_prepared(attempt, assembly.scope, after.scope), *_reworded(attempt, extra=0.3)]
        for extra, changed in changes:
            heapq.heappush(waiting, (cost + extra, next(turn), changed))
    return found, len(tried)


def _hostility(actions: Sequence[Action], scope: Scope) -> float:
    attacked = (scope.field[action.target] for action in actions if action.verb in ATTACKS)
    return _AT_OWN_SIDE if any(each.side == scope.agent.side for each in attacked) else 0


def _for_mates(attempt: _Attempt, added: Sequence[Action], scope: Scope) -> list[tuple[float, _Attempt]]:
    """A medkit for nobody is for oneself, unless a word that follows it is somebody's nickname."""
    clause = attempt.clause
    is_own = bool(added) and added[-1].verb in ("use", "launch") and not added[-1].target
    if not is_own or clause.has(*TARGETS) or not _MAY_NAME.search(clause.typed, clause.start + 1):
        return []
    named = (replace(clause, words=[*clause.words, Word("name", mate, 0, 0)]) for mate in mates(scope))
    return [(_FOR_A_MATE, attempt._replace(clause=each)) for each in named]


def _worth(word: Word) -> float:
    return _DROPPED.get(word.role, _DROPPED_OTHER)


def _tidied(clause: Clause, scope: Scope) -> Clause:
    """Without repeats, and without "him" or "the target" beside a name. An interrupt names the squad mate first."""
    words = list({(word.role, word.value): word for word in clause.words}.values())
    is_interrupt = clause.verb in (*INTERRUPTS, "tell")
    if clause.has("name"):
        words = [word for word in words if word.role not in ("pronoun", "enemy") or (is_interrupt and word.lead)]
    if is_interrupt:
        words.sort(key=lambda word: not scope.is_mate(word))
    return replace(clause, words=words)


def _supplied(attempt: _Attempt, question: Note, scope: Scope) -> Iterator[tuple[float, _Attempt]]:
    clause = attempt.clause
    for rank, (word, label) in enumerate(supplies(question, clause, scope)):
        replaced = ("pronoun", "enemy", "names", "numbered") if word.role == "name" else ("amount",)
        words = [*(each for each in clause.words if each.role not in replaced), word]
        yield _SUPPLIED + rank * _NEXT_VALUE, attempt._replace(clause=replace(clause, words=words), choice=label)


def _reworded(attempt: _Attempt, *, extra: float) -> list[tuple[float, _Attempt]]:
    clause = attempt.clause
    changed: list[tuple[float, Clause]] = []
    for word in clause.words:
        # What was supplied stands nowhere in the text.
        if word.start == word.end:
            continue
        others = [each for each in clause.words if each is not word]
        changed.append((_worth(word), replace(clause, words=others)))
        if word.lead and (word.lead != "from" or word.role in THINGS):
            unled = [replace(each, lead="") if each is word else each for each in clause.words]
            changed.append((0.1, replace(clause, words=unled)))
    if attempt.choice is None:
        changed += [(_OTHER_VERB, replace(clause, verb=verb)) for verb in _near_verbs(clause)]
    return [(cost + extra, attempt._replace(clause=each)) for cost, each in changed]


def _near_verbs(clause: Clause) -> Iterator[str]:
    if clause.verb in ("aim", "defence"):
        # «Целюсь в мост», "guard the bridge".
        yield from ["overwatch"] * clause.has("place")
    elif clause.verb:
        yield from _NEAR_VERBS.get(clause.verb, ())
    elif clause.has(*THINGS, "limb"):
        yield from _NEAR_VERBS[""]
    elif clause.has("place") and clause.words[0].lead in ("at", "to"):
        yield "move"
    elif clause.has("name") and clause.has("number", "count"):
        yield "attack"
    if any(word.unit == "mana" for word in clause.words):
        yield "absorb"
    # The thing may say more than the verb does.
    if clause.verb and clause.has(*THINGS) and clause.verb not in ("release", "cease", "sustain", "keep", "drop"):
        yield ""


def _prepared(attempt: _Attempt, before: Scope, after: Scope) -> Iterator[tuple[float, _Attempt]]:
    """The attempt with one more step before it: drawing a weapon, getting near, stopping, weaving."""
    added = after.actions[len(before.actions) + len(attempt.steps) :]
    if not added or len(attempt.steps) > 1:
        return
    action, kit = added[-1], before.kit
    steps: list[tuple[float, tuple[Action, ...]]] = []
    if action.verb in ("strike", "shoot", "aim", "reload", "overwatch") and not any(
        each.verb == "swap" for each in attempt.steps
    ):
        kind = "melee" if action.verb == "strike" else "ranged"
        for key, item in kit.carried.items():
            if item.kind == kind and item != kit.hand and action.item in ("", key):
                steps.append((0 if action.item else _IMPLIED_STEP, (with_thing("swap", item),)))
    if action.verb in ("fill", "launch") and action.item in kit.spells:
        steps.append((0.2, kit.casting(kit.spells[action.item])[: -1 if action.verb == "launch" else 1]))
    if action.verb == "shoot":
        steps.append((2 * _IMPLIED_STEP, (Action("reload"),)))
    if action.target and before.field.places and action.verb in (*ATTACKS, "use", "give", "search", "grapple"):
        goal = way_to(before.field[action.target], before.agent, before.field)
        steps.append((2 * _IMPLIED_STEP, (Action("move", place=goal),)))
    if action.verb == "take":
        steps.append((_IMPLIED_STEP, (Action("search", action.target),)))
    steps.append((2 * _IMPLIED_STEP, (Action("stop"),)))
    for cost, step in steps:
        yield cost, attempt._replace(steps=(*attempt.steps, *step))
