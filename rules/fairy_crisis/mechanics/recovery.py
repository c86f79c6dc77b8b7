"""Healing: by spells and gear, and by game time. Several rests equal one long one."""

from itertools import compress

from rules.copying import replace
from rules.fairy_crisis.model.agent import PERFORMANCE_PER_MANA, Agent
from rules.fairy_crisis.model.gear import Effect

HOUR = 60 * 60
BODY_REST = 24 * HOUR
AURA_REST = 24 * HOUR
CRITICAL_REST = 48 * HOUR
CRITICAL_HEALED = 10
LIFE_REST = 6 * HOUR
MEAL = 48 * HOUR


def aided(agent: Agent, effect: Effect) -> Agent:
    if agent.status == "dead" or not effect.heals:
        return agent
    if effect.restore_body and agent.body_dead:
        agent = replace(agent, body_dead=False, body_damage=min(agent.body_damage, agent.body_hp))
    if not agent.body_dead:
        lasting = [injury for injury in agent.injuries if not injury.shock][effect.mend_body :]
        injuries = (
            (*lasting, *(injury for injury in agent.injuries if injury.shock)) if effect.mend_body else agent.injuries
        )
        agent = replace(agent, body_damage=max(0, agent.body_damage - effect.heal_body), injuries=injuries)
    aura, critical = max(0, agent.aura_damage - effect.heal_aura), max(0, agent.aura_critical - effect.mend_aura)
    return _without_idle_clocks(replace(agent, aura_damage=aura, aura_critical=critical)).settled()


def _without_idle_clocks(agent: Agent) -> Agent:
    """Reset the clock of damage that has healed, so that past rest does not count towards a later wound."""
    return replace(
        agent,
        unhurt_for=agent.unhurt_for if agent.body_damage else 0,
        aura_rest=agent.aura_rest if agent.aura_damage else 0,
        critical_rest=agent.critical_rest if agent.aura_critical else 0,
    )


def critical_pace(agent: Agent, *, revised: bool = False) -> int:
    """By the revised rulings, gear with a Performance cost helps only somebody who can pay it."""
    helping = (item for item in agent.items if item.recovery > 1 and not item.broken)
    paid = (item for item in helping if not revised or item.performance is None or agent.affordable([item]))
    return max((item.recovery for item in paid), default=1)


def mana_rate(agent: Agent) -> int:
    """The mana that they can absorb in a second, with their sustained spells paid."""
    performance, slots = agent.spare_magic()
    rate = min(agent.absorption // 10, performance // PERFORMANCE_PER_MANA, agent.now("conductivity"))
    return rate if slots else 0


def _evenly(lacking: int, part: int, whole: int, period: int, seconds: int) -> tuple[int, int]:
    """Steady recovery at `whole` points in each `period`: the points still lacking after `seconds`, and a remainder.

    The remainder is progress towards the next point. It comes back as `part`, so short rests add up to a long one.
    """
    points, part = divmod(part + whole * seconds, period)
    return (lacking - points, part) if points < lacking else (0, 0)


def rested(agent: Agent, seconds: int, *, revised: bool = False) -> Agent:
    if not revised:
        return _rested(agent, seconds, critical_pace(agent))
    while seconds and agent.status != "dead":
        # What they can pay for and absorb changes each time that critical damage heals, so the rest is cut there.
        pace = critical_pace(agent, revised=True)
        to_next = max(1, -((agent.critical_rest - CRITICAL_REST) // pace))
        stretch = min(seconds, to_next) if agent.aura_critical else seconds
        mana = max(agent.mana, min(agent.max_mana, agent.mana + mana_rate(agent) * stretch))
        agent, seconds = _rested(replace(agent, mana=mana), stretch, pace), seconds - stretch
    return agent


def _rested(agent: Agent, seconds: int, pace: int) -> Agent:
    if agent.status == "dead" or not seconds:
        return agent
    agent = replace(agent, injuries=tuple(injury for injury in agent.injuries if not injury.shock))
    agent = replace(agent, sustained=tuple(compress(agent.sustained, agent.paid_for(agent.sustained))))
    aura, aura_rest = _evenly(min(agent.aura_damage, agent.aura_hp), agent.aura_rest, agent.aura_hp, AURA_REST, seconds)
    most = agent.max_life_force
    fatigue, life_rest = _evenly(min(agent.fatigue, most), agent.life_rest, most, LIFE_REST, seconds)
    periods, critical_rest = divmod(agent.critical_rest + seconds * pace, CRITICAL_REST)
    critical = max(0, agent.aura_critical - CRITICAL_HEALED * periods)
    agent = replace(agent, aura_damage=aura, aura_rest=aura_rest, fatigue=fatigue, life_rest=life_rest)
    agent = replace(agent, aura_critical=critical, critical_rest=critical_rest)
    if not agent.body_dead:
        unhurt = agent.unhurt_for + seconds
        agent = replace(agent, body_damage=0 if unhurt >= BODY_REST else agent.body_damage, unhurt_for=unhurt)
        agent = replace(agent, unfed_for=(agent.unfed_for + seconds) % MEAL)
    return _without_idle_clocks(agent).settled()


def meals(agent: Agent, seconds: int) -> int:
    """How many meals an agent with a living body needs in a rest."""
    return (
        (agent.unfed_for + seconds) // MEAL if agent.separable and not agent.body_dead and agent.status != "dead" else 0
    )
