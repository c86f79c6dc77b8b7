"""What a grapple, or a spell that changes or binds, is worth: by how much it changes a fighter's harm in a round."""

from typing import Any

from rules.copying import replace
from rules.fairy_crisis.ai.knowledge.means import means_of
from rules.fairy_crisis.ai.knowledge.toughness import hit_chance
from rules.fairy_crisis.ai.situation import Situation
from rules.fairy_crisis.model.agent import Agent, Hold
from rules.fairy_crisis.model.gear import Effect
from rules.notes import Label

# What dodging everything would be worth in a round, in fighters.
_DODGING = 0.15


def strength(situation: Situation, agent: Agent, *, grappling: bool = False) -> float:
    """The harm that a fighter would do to their nearest opponent in a round, and a little for how well they dodge."""
    opponents = situation.foes if agent.side == situation.me.side else situation.mates
    if not opponents:
        return 0
    other = min(opponents, key=lambda each: situation.metres(agent, each))
    metres, speed = situation.metres(agent, other), 0 if agent.pinned else agent.now("speed")
    dodge = other.now("mobility") + other.in_cover * situation.field.tables.cover_bonus
    best = {True: 0.0, False: 0.0}
    for means in means_of(agent, situation.field, grappling=grappling):
        lands = (1 + hit_chance(agent.now("mobility" if means.melee else "perception"), dodge)) / 2
        best[means.magical] = max(best[means.magical], lands * situation.promise(means, other, metres, speed))
    return sum(best.values()) + _DODGING * (1 - hit_chance(other.now("perception"), agent.now("mobility")))


def hold_value(situation: Situation, effect: Effect, name: Label, agent: Agent) -> float:
    """What the side gains in each round that the spell of this name holds a friend or a foe."""
    changes: dict[str, Any] = effect.changes
    others = tuple(each for each in agent.holds if each.name != name)
    held = replace(agent, holds=(*others, Hold(name=name, bind=effect.bind, **changes)))
    gain = strength(situation, held) - strength(situation, replace(agent, holds=others))
    return gain if agent.side == situation.me.side else -gain * situation.worth(agent)


def grapple_value(situation: Situation, foe: Agent) -> float:
    """What the side gains in each round that the fighter and this foe are in a grapple."""

    def hindrance(agent: Agent) -> float:
        return strength(situation, agent) - strength(situation, agent, grappling=True)

    return hindrance(foe) - hindrance(situation.me)
