"""What a spell, a device or a grenade is worth, and on whom it is best used."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.fairy_crisis.ai.holds import hold_value
from rules.fairy_crisis.ai.knowledge.toughness import Blow, hit_chance
from rules.fairy_crisis.ai.situation import Situation
from rules.fairy_crisis.ai.threats import Threat, chances_against, threats_to
from rules.fairy_crisis.mechanics.spells.lasting import resistance_to_holds
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.gear import Effect, Item, Spell

# The chance that a foe is still there when a fuse has burnt down: one who can shoot from there, and any other.
_STAYS = 0.3
_BRAWLER_STAYS = 0.05
# In fighters: an injury mended, a body restored or a friend woken from a coma.
_MENDING = 0.1
_RESTORING = 0.7
# How much of the harm that a ward could soak or a spell could do next round counts now.
_NEXT_ROUND = 0.3
_REVEALING = 0.2
# A foe's dodges are taken to be spread over this many spells.
_USUAL_CASTINGS = 3
# Only so many fighters are weighed as the target of one spell.
# What harm weighs to somebody whom the side must not lose.
_WARD = 3
_MOST_WEIGHED = 3


class Use(NamedTuple):
    value: float
    target: str
    # Whether it must be done before setting out.
    first: bool = False


def best_use(situation: Situation, thing: Item | Spell, after: Agent) -> Use | None:
    """`after` is where the user will be. What the GM must judge is left to the GM."""
    if thing.judged:
        return None
    uses = _harming(situation, thing, after) if thing.hostile else _helping(situation, thing, after)
    return max((each for each in uses if each.value > 0), key=lambda use: use.value, default=None)


def _harming(situation: Situation, thing: Item | Spell, after: Agent) -> Iterator[Use]:
    field = situation.field
    ranked = situation.ranking[thing.deals] if thing.damage else situation.ranking["physical"]
    foes = [foe for foe in ranked if situation.gap(after, foe) <= thing.range]
    # A sustained spell strikes again in the rounds to come.
    repeats = 1 + _NEXT_ROUND * bool(thing.upkeep)
    if not thing.area:
        for foe in foes[: _MOST_WEIGHED if thing.holds else 1]:
            yield Use(repeats * hit_value(situation, thing, foe) + _new_hold(situation, thing, foe), foe.name)
        return
    for place, foe in {field.bound_for(foe): foe for foe in foes if not situation.is_untraced(foe)}.items():
        if field.metres_to(after, place) <= thing.range and spares_friends(situation, place, after, fuse=0):
            caught = [each for each in foes if field.place_of(situation.onward[each.name]) == place]
            holds = sum(_new_hold(situation, thing, each) for each in caught[:_MOST_WEIGHED])
            yield Use(repeats * blast_value(situation, thing, place, after, fuse=0) + holds, foe.name)


def hit_value(situation: Situation, effect: Effect, foe: Agent) -> float:
    met, unmet = situation.chances(foe, melee=False)
    blow = Blow(effect.damage, unmet + (met - unmet) * min(1, situation.dodges(foe) / _USUAL_CASTINGS))
    return situation.worth(foe) * situation.toughness[foe.name].lost_to([blow], effect.deals, effect.harm)


def _new_hold(situation: Situation, thing: Item | Spell, agent: Agent) -> float:
    """It begins as the round ends, and a foe may resist it."""
    if not thing.holds or not agent.in_fight or any(each.name == thing.name for each in agent.holds):
        return 0
    takes = hit_chance(situation.me.now("intellect"), resistance_to_holds(agent)) if thing.hinders else 1
    return takes * situation.character.foresight * hold_value(situation, thing, thing.name, agent)


def spares_friends(situation: Situation, place: str, after: Agent, fuse: int) -> bool:
    """Whether no friend is at a place, is going there, or may charge in before they can know of the blast."""
    field, me = situation.field, situation.me
    for mate in (after, *(each for each in field.fighters if each.side == me.side and each.name != me.name)):
        if mate.present and place in (field.place_of(mate), field.bound_for(mate), mate.heading, *mate.route):
            return False
        may_charge = not fuse and mate is not after and mate.in_fight
        if may_charge and field.metres_to(mate, place) <= mate.now("speed"):
            return False
    return True


def blast_value(situation: Situation, effect: Effect, place: str, after: Agent, fuse: int) -> float:
    field, value = situation.field, 0.0
    is_ticking = any(each.fuse is not None and field.named(each.place) == place for each in field.charges)
    if (fuse and is_ticking) or not spares_friends(situation, place, after, fuse):
        return 0
    for foe in situation.foes:
        if (field.destination(foe) if fuse else field.place_of(situation.onward[foe.name])) == place:
            damage = effect.damage * field.tables.cover_blast // 100 if foe.in_cover else effect.damage
            shoots = any(not means.melee for means in situation.means[foe.name])
            blow = Blow(damage, 1 if not fuse or foe.pinned else _STAYS if shoots else _BRAWLER_STAYS)
            value += situation.worth(foe) * situation.toughness[foe.name].lost_to([blow], effect.deals, effect.harm)
    return value


def _helping(situation: Situation, thing: Item | Spell, after: Agent) -> Iterator[Use]:
    field, me = situation.field, situation.me
    friends = [each for each in field.fighters if each.side == me.side and each.present and not each.hidden]
    friends = [each for each in friends if each.name != me.name and situation.gap(after, each) <= thing.range]
    friends.sort(key=lambda each: situation.toughness[each.name].left("physical"))
    for agent in (me, *(friends[:_MOST_WEIGHED] if situation.character.care else ())):
        if thing.area and any(field.bound_for(foe) == field.bound_for(agent) for foe in situation.foes):
            continue
        value = healing_value(situation, thing, agent, after)
        if thing.ward and agent.in_fight:
            value += ward_value(situation, thing.ward, thing.stops or ("physical", "energy"), agent)
        value = value * concern(situation, agent) + _new_hold(situation, thing, agent)
        if thing.reveal and not situation.foes:
            value += _REVEALING
        yield Use(value, "" if agent is me else agent.name)


def concern(situation: Situation, agent: Agent) -> float:
    if agent.name == situation.me.name:
        return situation.caution
    return _WARD if agent.name in situation.goals.wards else situation.character.care


def healing_value(situation: Situation, effect: Effect, agent: Agent, after: Agent) -> float:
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
