"""Orders that nobody typed: the fallback, and the suggestion after a refusal."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rules.fairy_crisis.mechanics import action_points
from rules.fairy_crisis.mechanics.actions import planned
from rules.fairy_crisis.mechanics.inventory import Kit, with_thing
from rules.fairy_crisis.mechanics.squad.belongings import has_fallen
from rules.fairy_crisis.mechanics.turn import Turn
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.gear import Item
from rules.fairy_crisis.model.order import BLOWS, MAX_ACTIONS, Action, Order
from rules.notes import Refusal


class LegalDraft:
    """An order that takes only the changes that leave it legal."""

    def __init__(self, order: Order, field: FairyBattle, name: str) -> None:
        self.order, self.field, self.name = order, field, name
        self.turn: Turn = planned(order, field, name)

    @property
    def kit(self) -> Kit:
        return Kit(self.field, self.name, self.order.actions)

    def copy(self) -> "LegalDraft":
        return LegalDraft(self.order, self.field, self.name)

    def change(self, **changes: Any) -> bool:
        order = replace(self.order, **changes)
        try:
            self.turn = planned(order, self.field, self.name)
        except Refusal:
            return False
        self.order = order
        return True

    def add(self, *actions: Action) -> bool:
        longer = (*self.order.actions, *actions)
        return len(longer) <= MAX_ACTIONS and self.change(actions=longer)


def fallback(field: FairyBattle, name: str) -> Order:
    return Order()


def suggest(wish: Order, field: FairyBattle, name: str) -> Order:
    """As much of a wish as is legal: its actions first, then its interrupts, then its pools."""
    bare = Order(speech=wish.speech, free_actions=wish.free_actions, asides=wish.asides)
    if not field[name].in_fight:
        return bare
    draft = LegalDraft(replace(bare, guard=wish.guard, priority=wish.priority, saving=wish.saving), field, name)
    if not draft.change(actions=wish.actions):
        # A mine is avoided on a move, which must be in the order first.
        for action in sorted(wish.actions, key=lambda each: each.verb == "avoid"):
            any(draft.add(*actions) for actions in _remedies(action, draft))
    for task in wish.tasks:
        draft.change(tasks=(*draft.order.tasks, task))
    if wish.leave:
        draft.change(leave=True)
    if draft.turn.attacks:
        draft.change(shift_fire=wish.shift_fire)
    for each in wish.interrupts:
        shout = replace(each, kind="stop") if each.kind == "grab" else each
        any(draft.change(interrupts=(*draft.order.interrupts, tried)) for tried in (each, shout))
    if wish.defence is not None:
        draft.change(defence=min(wish.defence, draft.turn.reserve))
    if wish.self_interrupts is not None:
        draft.change(self_interrupts=min(wish.self_interrupts, draft.turn.reserve - (draft.order.defence or 0)))
    for kind in ("refuse", "accept", "heed"):
        for mate in getattr(wish, kind):
            draft.change(**{kind: (*getattr(draft.order, kind), mate)})
    return draft.order


def _remedies(action: Action, draft: LegalDraft) -> Iterator[tuple[Action, ...]]:
    """The action, then ever looser likenesses of it, and at last a step that prepares it."""
    yield (action,)
    kit, field = draft.kit, draft.field
    target = field.find(action.target)
    approach = [Action("move", place=way_to(target, field[draft.name], field))] if target and not target.hidden else []
    steps: list[tuple[Action, ...]] = [(), (Action("stop"),), *((each,) for each in approach)]
    weapon = kit.hand
    if action.verb in ("strike", "shoot", "aim", "reload", "overwatch"):
        kind = "melee" if action.verb == "strike" else "ranged"
        fit = (each for each in (weapon, *kit.carried.values()) if each and each.kind == kind and not each.broken)
        weapon = next((each for each in fit if action.item in ("", each.key)), None)
        if weapon and weapon != kit.hand:
            steps += [(*step, with_thing("swap", weapon)) for step in steps]
        if action.verb in ("shoot", "overwatch"):
            steps += [(*step, Action("reload")) for step in steps]
    if action.verb in ("fill", "launch") and action.item in kit.spells:
        steps.append(kit.casting(kit.spells[action.item])[: -1 if action.verb == "launch" else 1])
    if action.verb == "take":
        steps += [(*step, Action("search", action.target)) for step in steps]
    for like in _likenesses(action, weapon, draft):
        yield from ((*step, like) for step in steps)
    # A step alone helps only if the action is out of reach for the present.
    if action.verb in (*BLOWS, "shoot", "launch", "give", "search", "grapple") and not draft.turn.attacks:
        yield from (step for step in steps if step and step[0].verb != "stop" and _is_needed(step[-1], kit))


def _is_needed(step: Action, kit: Kit) -> bool:
    return step.verb != "reload" or bool(kit.hand and (kit.hand.jammed or not kit.hand.ammo))


def _likenesses(action: Action, weapon: Item | None, draft: LegalDraft) -> Iterator[Action]:
    if action.verb in BLOWS:
        if action.verb == "strike" and not weapon:
            action = Action("punch", action.target, amount=action.amount)
        allowed = (
            strikes(weapon, draft.field, draft.turn.start)
            if weapon and action.verb == "strike"
            else action_points.UNARMED[action.verb]
        )
        affordable = (ap for ap in allowed if ap <= draft.turn.reserve)
        yield from (replace(action, amount=ap) for ap in sorted(affordable, key=lambda ap: abs(ap - action.amount)))
    elif action.verb == "absorb":
        yield replace(action, amount=min(action.amount, absorbable(draft.turn)))
    else:
        yield action
        other: dict[str, Any] = {"turn": "move", "use": "activate", "activate": "use"}
        yield replace(action, verb=other.get(action.verb, action.verb), amount=0, aimed=False)


def strikes(weapon: Item, field: FairyBattle, agent: Agent) -> range:
    """The AP that a strike can take. Where the weapon sets no limit, the fighter's own AP do."""
    allowed, usual = action_points.strike_range(weapon, field), action_points.strike_range(weapon)
    return range(allowed.start, min(allowed.stop, max(usual.stop, agent.now("ap") + 1)))


def absorbable(turn: Turn) -> int:
    agent = turn.start
    spare = (agent.now("performance") - turn.performance) // 2, agent.now("conductivity") - turn.conductivity
    return max(0, min(agent.absorption // 10 - turn.mana_absorbed, *spare))


def bound_for(agent: Agent, field: FairyBattle) -> str:
    return field.named(agent.heading or agent.place)


def way_to(other: Agent, agent: Agent, field: FairyBattle) -> str:
    """The place to make for, to come to another fighter. The way to a body on a road leads past it, to the far end."""
    if field.revised and has_fallen(other):
        return max(field.ends(other), key=lambda end: field.metres_to(agent, end))
    return bound_for(other, field)
