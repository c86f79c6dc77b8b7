"""A round's magic: the spells and devices that are worth most for their Performance, mana and slots."""

from collections.abc import Callable, Iterator
from math import inf
from typing import NamedTuple

from rules.fairy_crisis.ai.effects import (
    Use,
    best_use,
    blast_value,
    concern,
    healing_value,
    hit_value,
    spares_friends,
    ward_value,
)
from rules.fairy_crisis.ai.holds import hold_value
from rules.fairy_crisis.ai.knowledge.means import is_usable
from rules.fairy_crisis.ai.situation import Situation
from rules.fairy_crisis.ai.stances import Stance
from rules.fairy_crisis.mechanics.effects import scaled
from rules.fairy_crisis.mechanics.inventory import Kit, with_thing
from rules.fairy_crisis.model.agent import Agent, Sustained
from rules.fairy_crisis.model.gear import Item, Spell
from rules.fairy_crisis.model.order import Action

# What the mana in store is worth, in fighters, so that it is not spent on trifles.
_MANA_WORTH = 0.15
_MOST_CASTINGS = 5

Steps = tuple[Action, ...]


class Casting(NamedTuple):
    """With no actions, it is the upkeep of a sustained spell."""

    key: str
    actions: Steps
    value: float
    performance: int
    mana: int = 0
    # How often it can be done in a round.
    times: int = 1
    # Whether it must be done before setting out.
    first: bool = False


def magic(situation: Situation, stance: Stance, *, quiet: bool) -> tuple[list[Steps], list[Steps]]:
    """What to do before the stance's actions, and after. A `quiet` fighter does nothing that would give them away."""
    me = situation.me
    if not me.can_cast:
        return [], []
    options = [*_upkeeps(situation, stance.after), *_new_castings(situation, stance)]
    if quiet:
        options = [each for each in options if not any(action.target for action in each.actions)]
    if not options and not me.sustained:
        return [], []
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
    first = [each.actions for each in chosen if each.first]
    return [*releases, *first], [each.actions for each in chosen if each.actions and not each.first]


def _affordable(me: Agent, options: list[Casting]) -> list[Casting]:
    powered = [
        item.performance for item in me.items if item.is_worn and item.performance is not None and not item.broken
    ]
    performance, slots = me.now("performance") - sum(powered), me.magic_slots - len(powered)
    mana = min(me.mana, me.now("conductivity"))
    chosen: list[Casting] = []
    for option in options:
        if any(each.key == option.key for each in chosen):
            continue
        for _ in range(option.times):
            if option.performance > performance or option.mana > mana:
                break
            if len(chosen) < min(slots, _MOST_CASTINGS):
                chosen.append(option)
                performance, mana = performance - option.performance, mana - option.mana
    return chosen


def _upkeeps(situation: Situation, after: Agent) -> Iterator[Casting]:
    """A release ends every spell of its key, so they are kept or dropped together."""
    paid = [each for each in situation.me.sustained if each.upkeep]
    for key in dict.fromkeys(each.key for each in paid):
        spells = [each for each in paid if each.key == key]
        value = sum(_upkeep_value(situation, each, after) for each in spells)
        if value > 0:
            yield Casting(key, (), value, sum(each.upkeep for each in spells))


def _upkeep_value(situation: Situation, spell: Sustained, after: Agent) -> float:
    field, me, effect = situation.field, situation.me, spell.effect
    if not spell.ward and not effect:
        # The GM had it cast and says what it does, so it is not for the enemy to give up.
        return 1
    there = {each.name: each for each in field.standing}
    value = 0.0
    if favoured := there.get(spell.favours(me.name)):
        good = ward_value(situation, spell.ward, spell.stops, favoured) if spell.ward else 0
        value += concern(situation, favoured) * (
            good + (healing_value(situation, effect, favoured, after) if effect else 0)
        )
    if effect is None:
        return value
    value += sum(hold_value(situation, effect, spell.name, there[name]) for name in spell.held or () if name in there)
    if not effect.damage:
        return value
    if spell.place is not None:
        is_safe = spares_friends(situation, field.named(spell.place), after, fuse=0)
        return value + blast_value(situation, effect, field.named(spell.place), after, fuse=0) if is_safe else -inf
    foe = there.get(spell.target)
    if foe is None or foe.side == me.side:
        return -inf
    return value + hit_value(situation, effect, foe) * (situation.gap(after, foe) <= effect.range)


def _best_use(situation: Situation, thing: Item | Spell, stance: Stance) -> Use | None:
    """From where the stance leaves the fighter, or else from where they set out."""
    use = best_use(situation, thing, stance.after)
    early = best_use(situation, thing, situation.me) if stance.sets_out and not thing.area else None
    return early._replace(first=True) if early and (use is None or early.value > use.value) else use


def _new_castings(situation: Situation, stance: Stance) -> Iterator[Casting]:
    me = situation.me
    for item in me.items:
        ready = item.kind == "device" and item.performance is not None and is_usable(item)
        if ready and situation.field.at_body(stance.after) and (use := _best_use(situation, item, stance)):
            times = min(_MOST_CASTINGS, item.count or _MOST_CASTINGS) if item.damage and not item.lasts else 1
            activation = with_thing("activate", item, target=use.target)
            yield Casting(item.key, (activation,), use.value, item.performance or 0, times=times, first=use.first)
    if not me.spells and not me.weaves:
        return
    kit, flow = Kit(situation.field, me.name), me.now("conductivity")
    for spell in kit.spells.values():
        effect = spell if me.efficiency == 1 and not me.aura_critical else scaled(spell, me.efficiency_now)
        lacking = kit.lacking.get(spell.key, spell.mana)
        if lacking > me.mana or bool(effect.damage) != bool(spell.damage):
            continue
        if not (use := _best_use(situation, effect, stance)):
            continue
        value = use.value - _MANA_WORTH * lacking / max(1, me.mana, me.max_mana // 2)
        steps, woven = kit.casting(spell, use.target), spell.key in kit.lacking
        performance = 0 if woven else spell.performance
        if value > 0 and lacking > flow:
            # It takes more than one round to fill.
            yield Casting(spell.key, steps[:-1], value * flow / lacking, performance, flow)
        elif value > 0:
            times = _MOST_CASTINGS if spell.damage and not spell.lasts and not woven else 1
            yield Casting(spell.key, steps, value, performance, lacking, times, use.first)
