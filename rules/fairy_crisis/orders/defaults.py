"""Orders that nobody typed: the fallback, the suggestion after a refusal, and a plain opponent's."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rules.dice.labelled import Dice
from rules.fairy_crisis import effort
from rules.fairy_crisis.actions import planned
from rules.fairy_crisis.agent import Agent
from rules.fairy_crisis.field import Field
from rules.fairy_crisis.gear import Item
from rules.fairy_crisis.kit import Kit, with_thing
from rules.fairy_crisis.order import BLOWS, MAX_ACTIONS, Action, Order
from rules.fairy_crisis.read_back import risks
from rules.fairy_crisis.turn import Turn
from rules.notes import Refusal

# More attacks than these make a plain opponent's round tedious to read.
_MOST_ATTACKS = 6


class _Draft:
    """An order that takes only the changes that leave it legal."""

    def __init__(self, order: Order, field: Field, name: str) -> None:
        self.order, self.field, self.name = order, field, name
        self.turn: Turn = planned(order, field, name)

    @property
    def kit(self) -> Kit:
        return Kit(self.field, self.name, self.order.actions)

    def copy(self) -> "_Draft":
        return _Draft(self.order, self.field, self.name)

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


def fallback(field: Field, name: str) -> Order:
    return Order()


def suggest(wish: Order, field: Field, name: str) -> Order:
    """As much of a wish as is legal: its actions first, then its interrupts, then its pools."""
    bare = Order(speech=wish.speech, free_actions=wish.free_actions, asides=wish.asides)
    if not field[name].in_fight:
        return bare
    draft = _Draft(replace(bare, guard=wish.guard, priority=wish.priority, saving=wish.saving), field, name)
    if not draft.change(actions=wish.actions):
        for action in wish.actions:
            any(draft.add(*actions) for actions in _remedies(action, draft))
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


def _remedies(action: Action, draft: _Draft) -> Iterator[tuple[Action, ...]]:
    """The action, then ever looser likenesses of it, and at last a step that prepares it."""
    yield (action,)
    kit, field = draft.kit, draft.field
    target = field.find(action.target)
    approach = [Action("move", place=_bound_for(target, field))] if target and not target.hidden else []
    steps: list[tuple[Action, ...]] = [(), (Action("stop"),), *((each,) for each in approach)]
    weapon = kit.hand
    if action.verb in ("strike", "shoot", "aim", "reload"):
        kind = "melee" if action.verb == "strike" else "ranged"
        fit = (each for each in (weapon, *kit.carried.values()) if each and each.kind == kind and not each.broken)
        weapon = next((each for each in fit if action.item in ("", each.key)), None)
        if weapon and weapon != kit.hand:
            steps += [(*step, with_thing("swap", weapon)) for step in steps]
        if action.verb == "shoot":
            steps += [(*step, Action("reload")) for step in steps]
    if action.verb in ("fill", "launch") and action.item in kit.spells:
        steps.append(kit.casting(kit.spells[action.item])[: -1 if action.verb == "launch" else 1])
    for like in _likenesses(action, weapon, draft):
        yield from ((*step, like) for step in steps)
    # A step alone helps only if the action is out of reach for the present.
    if action.verb in (*BLOWS, "shoot", "launch") and not draft.turn.attacks:
        yield from (step for step in steps if step and step[0].verb != "stop" and _is_needed(step[-1], kit))


def _is_needed(step: Action, kit: Kit) -> bool:
    return step.verb != "reload" or bool(kit.hand and (kit.hand.jammed or not kit.hand.ammo))


def _likenesses(action: Action, weapon: Item | None, draft: _Draft) -> Iterator[Action]:
    if action.verb in BLOWS:
        if action.verb == "strike" and not weapon:
            action = Action("punch", action.target, amount=action.amount)
        allowed = effort.strike_range(weapon) if weapon and action.verb == "strike" else effort.UNARMED[action.verb]
        affordable = (ap for ap in allowed if ap <= draft.turn.reserve)
        yield from (replace(action, amount=ap) for ap in sorted(affordable, key=lambda ap: abs(ap - action.amount)))
    elif action.verb == "absorb":
        yield replace(action, amount=min(action.amount, _absorbable(draft.turn)))
    else:
        yield action
        other: dict[str, Any] = {"turn": "move", "use": "activate", "activate": "use"}
        yield replace(action, verb=other.get(action.verb, action.verb), amount=0, aimed=False)


def _absorbable(turn: Turn) -> int:
    agent = turn.start
    spare = (agent.now("performance") - turn.performance) // 2, agent.now("conductivity") - turn.conductivity
    return max(0, min(agent.absorption // 10 - turn.mana_absorbed, *spare))


def _bound_for(agent: Agent, field: Field) -> str:
    return field.named(agent.heading or agent.place)


def _metres_seen(agent: Agent, foe: Agent, field: Field) -> int:
    """How far along a road a veiled fighter has come is one of their numbers."""
    return field.metres_between(agent, foe) if foe.numbers == "all" else field.metres_to(agent, _bound_for(foe, field))


def simple_order(field: Field, name: str, whim: Dice) -> Order:
    agent, foes = field[name], field.targets(name)
    if not agent.in_fight:
        return Order()
    draft = _Draft(Order(saving=0 < agent.life_force < field.tables.saving_ap), field, name)
    draft.add(Action("return"))
    if not foes:
        return draft.order
    # A separated aura does not keep its side in the fight, so it is the last to be attacked.
    ranks = {foe.name: (foe.separated, _metres_seen(agent, foe, field)) for foe in foes}
    nearest = [foe for foe in foes if ranks[foe.name] == min(ranks.values())]
    foe = nearest[whim.die(f"{name}/target", len(nearest)) - 1] if len(nearest) > 1 else nearest[0]
    known = [each for each in field.charges if each.known_to(agent)]
    unsafe = {field.named(each.place) for each in known if each.fuse is not None or each.side != agent.side}
    if any(each.fuse is not None and field.named(each.place) == field.place_of(agent) for each in known):
        refuges = sorted((p for p in field.places if p not in unsafe), key=lambda p: field.metres_to(agent, p))
        any(draft.add(action) for action in (*(Action("move", place=p) for p in refuges), Action("cover")))
    elif agent.moving and agent.heading in unsafe:
        draft.add(Action("stop"))
    keeping = draft.turn.reserve >= 3 * effort.DEFENCE_AP and draft.change(defence=effort.DEFENCE_AP)
    _tend(draft)
    _lob(draft, foe)
    plans = [_armed(draft, foe, weapon) for weapon in (*(each for each in agent.items if each.is_weapon), None)]
    goal = _bound_for(foe, field)
    # Two who always charged each other would trade places for ever.
    closing = goal not in unsafe and not draft.turn.charges and not agent.moving and whim.die(f"{name}/charge", 4) > 1
    if closing and not any(plan.turn.attacks for plan in plans) and draft.add(Action("move", place=goal)):
        plans = [_armed(draft, foe, weapon) for weapon in (agent.item(agent.hand), None)]
    draft = max(plans, key=_worth)
    _cast(draft, foe)
    return replace(draft.order, defence=None) if keeping else draft.order


def _worth(plan: _Draft) -> float:
    """The damage now, and for the rounds to come a little for having a sound weapon ready."""
    held = plan.turn.agent.item(plan.turn.agent.hand)
    ready = bool(held and not held.broken and (held.ammo or held.spare or not held.magazine))
    return sum(attack.damage for attack in plan.turn.attacks) + ready / 2 + plan.turn.reserve / 1000


def _armed(start: _Draft, foe: Agent, weapon: Item | None) -> _Draft:
    """The draft with as many attacks as this weapon, or bare hands, can add."""
    draft = start.copy()
    if weapon and weapon.key != draft.turn.agent.hand and not draft.add(with_thing("swap", weapon)):
        return draft
    for _ in range(_MOST_ATTACKS):
        if not any(draft.add(*actions) for actions in _attacks(draft, foe, weapon)):
            break
    held = draft.turn.agent.item(draft.turn.agent.hand)
    if held and (held.jammed or (held.magazine and not held.ammo)):
        draft.add(Action("reload"))
    return draft


def _attacks(draft: _Draft, foe: Agent, weapon: Item | None) -> Iterator[tuple[Action, ...]]:
    if weapon is None:
        blows: dict[int, Any] = {ap: verb for verb, allowed in reversed(effort.UNARMED.items()) for ap in allowed}
        yield from ((Action(blows[ap], foe.name, amount=ap),) for ap in sorted(blows, reverse=True))
    elif weapon.kind == "ranged":
        yield (Action("shoot", foe.name),)
        yield Action("reload"), Action("shoot", foe.name)
    else:
        strength = effort.might(draft.turn.start, draft.order, draft.field.tables)
        for ap in reversed(effort.strike_range(weapon)):
            if ap <= draft.turn.reserve and not effort.strike_wear(weapon, ap, strength):
                yield (Action("strike", foe.name, amount=ap),)


def _tend(draft: _Draft) -> None:
    agent = draft.turn.start
    if 3 * agent.body_left < agent.body_hp and not agent.separated:
        cures = [draft.kit.casting(spell) for spell in agent.spells if spell.heal_body and not spell.damage]
        cures += [(with_thing("use", item),) for item in agent.items if item.heal_body and not item.damage]
        any(draft.add(*cure) for cure in cures)


def _lob(draft: _Draft, foe: Agent) -> None:
    """A grenade is for several enemies at a place that has no grenade yet and none of one's own side."""
    field, agent = draft.field, draft.turn.start
    place = _bound_for(foe, field)
    crowd = sum(_bound_for(each, field) == place for each in field.targets(agent.name))
    if crowd > 1 and not any(each.fuse is not None and field.named(each.place) == place for each in field.charges):
        grenades = (item for item in agent.items if item.kind == "grenade")
        any(_safely(draft, with_thing("throw", item, place=place, aimed=True)) for item in grenades)


def _safely(draft: _Draft, *actions: Action) -> bool:
    tried = draft.copy()
    return tried.add(*actions) and not risks(tried.order, tried.field, tried.name) and draft.add(*actions)


def _cast(draft: _Draft, foe: Agent) -> None:
    agent, kit = draft.turn.start, draft.kit
    options = [(spell.damage, kit.casting(spell, foe.name)) for spell in kit.spells.values() if spell.damage]
    options += [
        (item.damage, (with_thing("activate", item, target=foe.name),))
        for item in agent.items
        if item.damage and item.performance is not None
    ]
    for _, actions in sorted(options, key=lambda option: -option[0]):
        _safely(draft, *actions)
    lacking = agent.max_mana - draft.turn.agent.mana
    if agent.spells and (mana := min(lacking, _absorbable(draft.turn))):
        draft.add(Action("absorb", amount=mana))
