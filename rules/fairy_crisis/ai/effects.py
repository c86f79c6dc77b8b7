"""What a spell, a device or a grenade is worth, and on whom it is best used."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.fairy_crisis.ai.situation import Situation
from rules.fairy_crisis.ai.threats import Threat, chances_against, threats_to
from rules.fairy_crisis.ai.toughness import Blow
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.gear import Effect

# The chance that a foe is still there when a fuse has burnt down, if there is anywhere to run.
_STAYS = 0.3
# In fighters: an injury mended, a body restored, and a friend woken from a coma.
_MENDING = 0.1
_RESTORING = 0.7
# How much of the harm that a ward could soak next round counts now.
_NEXT_ROUND = 0.3
_MOST_PATIENTS = 3


class Use(NamedTuple):
    value: float
    target: str


def best_use(situation: Situation, effect: Effect, after: Agent) -> Use | None:
    """`after` is where the user will be. What the GM must judge is left to the GM."""
    if effect.judged:
        return None
    uses = _harming(situation, effect, after) if effect.damage else _helping(situation, effect, after)
    return max((each for each in uses if each.value > 0), key=lambda use: use.value, default=None)


def _harming(situation: Situation, effect: Effect, after: Agent) -> Iterator[Use]:
    if effect.area:
        for place, foe in places_in_reach(situation, after, effect.range).items():
            if situation.gap(after, foe) <= effect.range and not situation.is_untraced(foe):
                yield Use(blast_value(situation, effect, place, after, fuse=0), foe.name)
    elif target := situation.target(after, effect.range, effect.deals):
        met, unmet = situation.chances(target, melee=False)
        blow = Blow(effect.damage, unmet + (met - unmet) * min(1, situation.dodges(target) / 3))
        lost = situation.toughness[target.name].lost_to([blow], effect.deals, effect.harm)
        yield Use(situation.worth(target) * lost, target.name)


def places_in_reach(situation: Situation, after: Agent, metres: int) -> dict[str, Agent]:
    """The places that foes are at or are bound for, each with one of them."""
    field = situation.field
    places = {field.bound_for(foe): foe for foe in situation.foes}
    return {place: foe for place, foe in places.items() if field.metres_to(after, place) <= metres}


def blast_value(situation: Situation, effect: Effect, place: str, after: Agent, fuse: int) -> float:
    """Nothing where a friend is, is going, or may well charge in this round."""
    field, me = situation.field, situation.me
    for mate in (after, *(each for each in field.fighters if each.side == me.side and each.name != me.name)):
        if mate.present and place in (field.place_of(mate), field.bound_for(mate), *mate.route):
            return 0
        brawls = mate.name != me.name and any(each.melee for each in situation.means.get(mate.name, ()))
        if brawls and not fuse and field.metres_to(mate, place) <= mate.now("speed"):
            return 0
    if fuse and any(each.fuse is not None and field.named(each.place) == place for each in field.charges):
        return 0
    value = 0.0
    for foe in situation.foes:
        if field.bound_for(foe) == place and (fuse or field.place_of(situation.onward[foe.name]) == place):
            damage = effect.damage * field.tables.cover_blast // 100 if foe.in_cover else effect.damage
            blow = Blow(damage, _STAYS if fuse and not foe.pinned else 1)
            value += situation.worth(foe) * situation.toughness[foe.name].lost_to([blow], effect.deals, effect.harm)
    return value


def _helping(situation: Situation, effect: Effect, after: Agent) -> Iterator[Use]:
    field, me = situation.field, situation.me
    friends = [each for each in field.fighters if each.side == me.side and each.present and not each.hidden]
    friends = [each for each in friends if each.name != me.name and situation.gap(after, each) <= effect.range]
    friends.sort(key=lambda each: situation.toughness[each.name].left("physical"))
    for agent in (me, *(friends[:_MOST_PATIENTS] if situation.character.care else ())):
        value = _healing(situation, effect, agent, after)
        if effect.ward and agent.in_fight:
            value += ward_value(situation, effect.ward, effect.stops or ("physical", "energy"), agent)
        yield Use(value * concern(situation, agent), "" if agent is me else agent.name)


def concern(situation: Situation, agent: Agent) -> float:
    return situation.caution if agent.name == situation.me.name else situation.character.care


def _healing(situation: Situation, effect: Effect, agent: Agent, after: Agent) -> float:
    toughness, value = situation.toughness[agent.name], 0.0
    if effect.heals_body and agent.separated and situation.field.metres_to(after, agent.body_at) > effect.range:
        return 0
    if agent.body_dead:
        value += _RESTORING * effect.restore_body
    else:
        # Healing comes after the round's damage, so it is worth most to one who can take some more.
        healed = toughness.share(min(effect.heal_body, agent.body_damage), "physical")
        value += healed * (1 if 2 * agent.body_left < agent.body_hp else 0.5)
        value += _MENDING * min(effect.mend_body, sum(not each.shock for each in agent.injuries))
    aura = min(effect.heal_aura, agent.aura_damage) + 2 * min(effect.mend_aura, agent.aura_critical)
    return value + toughness.share(aura, "energy") + _RESTORING * bool(effect.mend_aura and agent.status == "coma")


def _lands(situation: Situation, threat: Threat, agent: Agent) -> float:
    """A fighter with no weapon has AP to dodge everything, and time to take cover."""
    idle = all(means.magical or not means.thing for means in situation.means[agent.name])
    met, unmet = chances_against(situation, threat, agent, in_cover=agent.in_cover or idle)
    return met if idle else (met + unmet) / 2


def ward_value(situation: Situation, ward: int, stops: tuple[str, ...], agent: Agent) -> float:
    """The harm that a ward is likely to soak."""
    value = 0.0
    for deals in stops:
        threats = [each for each in threats_to(situation, agent) if each.means.deals == deals]
        coming = sum(
            each.chance * each.attacks * each.means.damage * _lands(situation, each, agent) for each in threats
        )
        attacked = min(1, sum(each.chance for each in threats))
        soaked = min(ward * attacked, coming * (1 + _NEXT_ROUND))
        value = max(value, situation.toughness[agent.name].share(soaked, deals))
    return value
