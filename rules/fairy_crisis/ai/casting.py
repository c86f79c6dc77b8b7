"""A round's magic: the spells and devices that are worth most for their Performance, mana and slots."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from rules.fairy_crisis.ai.effects import best_use, concern, ward_value
from rules.fairy_crisis.ai.means import is_usable
from rules.fairy_crisis.ai.situation import Situation
from rules.fairy_crisis.mechanics.effects import scaled
from rules.fairy_crisis.mechanics.inventory import Kit, with_thing
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.order import Action

# What a full store of mana is worth, in fighters, so that it is not spent on trifles.
_MANA_WORTH = 0.15
_MOST_CASTINGS = 5


class Casting(NamedTuple):
    """With no actions, it is the upkeep of a sustained spell."""

    key: str
    actions: tuple[Action, ...]
    value: float
    performance: int
    mana: int = 0
    # How often it can be done in a round.
    times: int = 1


def magic(situation: Situation, after: Agent, *, quiet: bool) -> list[tuple[Action, ...]]:
    """The steps of each casting, releases first. A `quiet` fighter does nothing that would give them away."""
    me = situation.me
    if not me.can_cast:
        return []
    options = [*_upkeeps(situation), *_new_castings(situation, after)]
    if quiet:
        options = [each for each in options if not any(action.target for action in each.actions)]
    if not options:
        return []
    performance, slots = max(1, me.now("performance")), max(1, me.magic_slots)
    orderings: tuple[Callable[[Casting], float], ...] = (
        lambda each: -each.value,
        lambda each: -each.value / max(each.performance / performance, 1 / slots),
    )
    choices = [_affordable(me, sorted(options, key=ordering)) for ordering in orderings]
    chosen = max(choices, key=lambda choice: sum(each.value for each in choice))
    kept = {each.key for each in chosen if not each.actions}
    dropped = {each.key: each for each in me.sustained if each.upkeep and each.key not in kept}
    releases = [(Action("release", item=key, name=spell.name),) for key, spell in dropped.items()]
    return [*releases, *(each.actions for each in chosen if each.actions)]


def _affordable(me: Agent, options: list[Casting]) -> list[Casting]:
    performance, mana = me.now("performance"), min(me.mana, me.now("conductivity"))
    chosen: list[Casting] = []
    for option in options:
        if any(each.key == option.key for each in chosen):
            continue
        for _ in range(option.times):
            if option.performance > performance or option.mana > mana:
                break
            if len(chosen) < min(me.magic_slots, _MOST_CASTINGS):
                chosen.append(option)
                performance, mana = performance - option.performance, mana - option.mana
    return chosen


def _upkeeps(situation: Situation) -> Iterator[Casting]:
    field, me = situation.field, situation.me
    for spell in (each for each in me.sustained if each.upkeep):
        name = spell.target or me.name
        if name not in field or not field[name].in_fight:
            continue
        if spell.ward:
            value = concern(situation, field[name]) * ward_value(situation, spell.ward, spell.stops, field[name])
        else:
            # It was cast by the GM's order, and is not for the enemy to give up.
            value = 1
        if value:
            yield Casting(spell.key, (), value, spell.upkeep)


def _new_castings(situation: Situation, after: Agent) -> Iterator[Casting]:
    me = situation.me
    for item in me.items:
        ready = item.kind == "device" and item.performance is not None and is_usable(item)
        if ready and situation.field.at_body(after) and (use := best_use(situation, item, after)):
            times = min(_MOST_CASTINGS, item.count or _MOST_CASTINGS) if item.damage and not item.lasts else 1
            activation = with_thing("activate", item, target=use.target)
            yield Casting(item.key, (activation,), use.value, item.performance or 0, times=times)
    if not me.spells and not me.weaves:
        return
    kit, flow = Kit(situation.field, me.name), me.now("conductivity")
    for spell in kit.spells.values():
        effect = spell if me.efficiency == 1 and not me.aura_critical else scaled(spell, me.efficiency_now)
        lacking = kit.lacking.get(spell.key, spell.mana)
        if lacking > me.mana or bool(effect.damage) != bool(spell.damage):
            continue
        if not (use := best_use(situation, effect, after)):
            continue
        value = use.value - _MANA_WORTH * lacking / max(1, me.max_mana)
        steps, woven = kit.casting(spell, use.target), spell.key in kit.lacking
        performance = 0 if woven else spell.performance
        if value > 0 and lacking > flow:
            # It takes more than one round to fill.
            yield Casting(spell.key, steps[:-1], value * flow / lacking, performance, flow)
        elif value > 0:
            times = _MOST_CASTINGS if spell.damage and not spell.lasts and not woven else 1
            yield Casting(spell.key, steps, value, performance, lacking, times)
