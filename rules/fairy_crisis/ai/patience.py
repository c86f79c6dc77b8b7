"""When an enemy waits, in ambush or for the other side to come, and when it has waited long enough."""

from rules.fairy_crisis.ai.situation import Situation
from rules.fairy_crisis.model.agent import Agent

# An ambusher is ready once it can do this share of the harm that it could do at any range.
_READY = 0.7
# With less than this share, a fighter is as good as out of the fight.
_IDLE = 0.25


def lies_in_wait(situation: Situation) -> bool:
    """An ambush is sprung by the whole side at once, on somebody in the open, unless the fight is on already."""
    me = situation.me
    if not me.hidden or not situation.character.patience or situation.goals.has_errand:
        return False
    coming = any(situation.metres(me, situation.onward[foe.name]) < situation.metres(me, foe) for foe in situation.foes)
    if _reach(situation, me) < _READY:
        return coming or _is_patient(situation)
    if not all(mate.hidden for mate in situation.mates):
        return False
    if coming:
        return any(_reach(situation, mate) < _READY for mate in situation.mates if situation.means[mate.name])
    return all(foe.in_cover and situation.metres(me, foe) for foe in situation.foes) and _is_patient(situation)


def must_advance(situation: Situation) -> bool:
    """Whether a fighter who can do little from where they stand is to wait no longer."""
    return _reach(situation, situation.me) < _IDLE and (_is_under_fire(situation) or not _is_patient(situation))


def _is_patient(situation: Situation) -> bool:
    """One die serves the whole side, so that it moves together. Two sides that always waited would never meet."""
    goals = situation.goals
    if goals.pressed or goals.holding_out:
        return not goals.pressed
    return situation.ai_dice.die(f"{situation.me.side}/patience", 4) <= situation.character.patience


def _reach(situation: Situation, agent: Agent) -> float:
    """The harm that one of the side can do from where they stand, as a share of what they could do at any range."""
    now = ever = 0.0
    is_me = agent is situation.me
    for means in situation.own_means if is_me else situation.means[agent.name]:
        for foe in situation.ranking[means.deals]:
            rate = situation.worth(foe) * situation.rate(means, foe)
            metres = situation.gap(agent, foe) if is_me else situation.metres(agent, situation.onward[foe.name])
            ever = max(ever, rate)
            if metres <= means.range:
                now = max(now, rate)
    return now / ever if ever else 0


def _is_under_fire(situation: Situation) -> bool:
    me = situation.me
    return not me.hidden and any(
        not means.melee and situation.metres(foe, me) <= means.range
        for foe in situation.foes
        for means in situation.means[foe.name]
    )
