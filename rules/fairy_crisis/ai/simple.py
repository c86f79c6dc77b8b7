"""A plain computer opponent."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rules.fairy_crisis.mechanics import action_points
from rules.fairy_crisis.mechanics.inventory import with_thing
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.gear import Item
from rules.fairy_crisis.model.order import Action, Order
from rules.fairy_crisis.orders.defaults import LegalDraft, absorbable, bound_for
from rules.fairy_crisis.views.read_back import risks
from rules.labelled_dice import Dice

# More attacks than these make a plain opponent's round tedious to read.
_MOST_ATTACKS = 6


def _metres_seen(agent: Agent, foe: Agent, field: FairyBattle) -> int:
    """How far along a road a veiled fighter has come is one of their numbers."""
    return field.metres_between(agent, foe) if foe.numbers == "all" else field.metres_to(agent, bound_for(foe, field))


def simple_order(field: FairyBattle, name: str, whim: Dice) -> Order:
    agent, foes = field[name], field.targets(name)
    if not agent.in_fight:
        return Order()
    draft = LegalDraft(Order(saving=0 < agent.life_force < field.tables.saving_ap), field, name)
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
    keeping = draft.turn.reserve >= 3 * action_points.DEFENCE_AP and draft.change(defence=action_points.DEFENCE_AP)
    _tend(draft)
    _lob(draft, foe)
    plans = [_armed(draft, foe, weapon) for weapon in (*(each for each in agent.items if each.is_weapon), None)]
    goal = bound_for(foe, field)
    # Two who always charged each other would trade places for ever.
    closing = goal not in unsafe and not draft.turn.charges and not agent.moving and whim.die(f"{name}/charge", 4) > 1
    if closing and not any(plan.turn.attacks for plan in plans) and draft.add(Action("move", place=goal)):
        plans = [_armed(draft, foe, weapon) for weapon in (agent.item(agent.hand), None)]
    draft = max(plans, key=_worth)
    _cast(draft, foe)
    return replace(draft.order, defence=None) if keeping else draft.order


def _worth(plan: LegalDraft) -> float:
    """The damage now, and for the rounds to come a little for having a sound weapon ready."""
    held = plan.turn.agent.item(plan.turn.agent.hand)
    ready = bool(held and not held.broken and (held.ammo or held.spare or not held.magazine))
    return sum(attack.damage for attack in plan.turn.attacks) + ready / 2 + plan.turn.reserve / 1000


def _armed(start: LegalDraft, foe: Agent, weapon: Item | None) -> LegalDraft:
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


def _attacks(draft: LegalDraft, foe: Agent, weapon: Item | None) -> Iterator[tuple[Action, ...]]:
    if weapon is None:
        blows: dict[int, Any] = {
            ap: verb for verb, allowed in reversed(action_points.UNARMED.items()) for ap in allowed
        }
        yield from ((Action(blows[ap], foe.name, amount=ap),) for ap in sorted(blows, reverse=True))
    elif weapon.kind == "ranged":
        yield (Action("shoot", foe.name),)
        yield Action("reload"), Action("shoot", foe.name)
    else:
        strength = action_points.might(draft.turn.start, draft.order, draft.field.tables)
        for ap in reversed(action_points.strike_range(weapon)):
            if ap <= draft.turn.reserve and not action_points.strike_wear(weapon, ap, strength):
                yield (Action("strike", foe.name, amount=ap),)


def _tend(draft: LegalDraft) -> None:
    agent = draft.turn.start
    if 3 * agent.body_left < agent.body_hp and not agent.separated:
        cures = [draft.kit.casting(spell) for spell in agent.spells if spell.heal_body and not spell.damage]
        cures += [(with_thing("use", item),) for item in agent.items if item.heal_body and not item.damage]
        any(draft.add(*cure) for cure in cures)


def _lob(draft: LegalDraft, foe: Agent) -> None:
    """A grenade is for several enemies at a place that has no grenade yet and none of one's own side."""
    field, agent = draft.field, draft.turn.start
    place = bound_for(foe, field)
    crowd = sum(bound_for(each, field) == place for each in field.targets(agent.name))
    if crowd > 1 and not any(each.fuse is not None and field.named(each.place) == place for each in field.charges):
        grenades = (item for item in agent.items if item.kind == "grenade")
        any(_safely(draft, with_thing("throw", item, place=place, aimed=True)) for item in grenades)


def _safely(draft: LegalDraft, *actions: Action) -> bool:
    tried = draft.copy()
    return tried.add(*actions) and not risks(tried.order, tried.field, tried.name) and draft.add(*actions)


def _cast(draft: LegalDraft, foe: Agent) -> None:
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
    if agent.spells and (mana := min(lacking, absorbable(draft.turn))):
        draft.add(Action("absorb", amount=mana))
