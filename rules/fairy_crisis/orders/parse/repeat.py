"""The previous order given again, as it was or with a change."""

from collections.abc import Sequence
from dataclasses import replace

from rules.fairy_crisis.model.order import BLOWS, Action, Order
from rules.fairy_crisis.orders.parse.assembly import Assembly
from rules.fairy_crisis.orders.parse.clauses import TARGETS, Clause, Word
from rules.fairy_crisis.orders.parse.scope import Scope
from rules.notes import Unclear


def amend(previous: Order | None, clauses: Sequence[Clause], assembly: Assembly, *, instead: bool) -> Order:
    """`instead` is "same, but…", which replaces; without it, "same and…" can only add."""
    if previous is None:
        raise Unclear("fc-ask-no-previous")
    scope, rest = assembly.scope, []
    for clause in clauses:
        clause.take_all("instead")
        if _only_adjusts(clause, previous, instead=instead):
            previous = _changed(previous, clause, scope)
        else:
            rest.append(clause)
    scope.add(*previous.actions)
    assembly.read(rest)
    added = len(scope.actions) > len(previous.actions) or assembly.interrupts
    overruled = any(getattr(previous, key) not in (getattr(Order(), key), v) for key, v in assembly.settings.items())
    # In place of what would a new action be?
    if added if instead else overruled:
        raise Unclear("fc-ask-change")
    return assembly.onto(previous)


def _only_adjusts(clause: Clause, previous: Order, *, instead: bool) -> bool:
    """Whether the clause gives an old action a new target or amount: "same, but at Goblin"."""
    verbs = {action.verb for action in previous.actions if action.target}
    restated = not clause.verb or (instead and (clause.verb == "attack" or {clause.verb} == verbs))
    return restated and bool(clause.words) and clause.only(*TARGETS, "number")


def _changed(order: Order, clause: Clause, scope: Scope) -> Order:
    actions = order.actions
    if clause.has(*TARGETS):
        actions = _retargeted(actions, scope.foe(clause), scope)
    if number := clause.take("number", leads=("", "at", "with", "per")):
        actions = _resized(actions, number)
    return replace(order, actions=actions)


def _retargeted(actions: Sequence[Action], target: str, scope: Scope) -> tuple[Action, ...]:
    """A new enemy takes an enemy's place, and a new friend a friend's."""
    friends = {fighter.name for fighter in scope.field.fighters if fighter.side == scope.agent.side}
    old = {each.target for each in actions if each.target and (each.target in friends) == (target in friends)}
    if len(old) != 1:
        raise Unclear("fc-ask-change")
    return tuple(replace(each, target=target) if each.target in old else each for each in actions)


def _resized(actions: Sequence[Action], number: Word) -> tuple[Action, ...]:
    sized = [each for each in actions if each.verb in (*BLOWS, "absorb")]
    if len(sized) != 1 or number.unit not in ("", "mana" if sized[0].verb == "absorb" else "ap"):
        raise Unclear("fc-ask-change")
    return tuple(replace(each, amount=int(number.value)) if each in sized else each for each in actions)
