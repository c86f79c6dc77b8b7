"""A status follows from body and aura, so the GM who sets one sets what leads to it."""

from dataclasses import replace

from rules.fairy_crisis.mechanics.damage import with_life_force_of
from rules.fairy_crisis.model.agent import GONE, Agent
from rules.fairy_crisis.model.battle import FairyBattle
from rules.notes import Refusal

# Each 10 of critical damage costs 20 of Performance and Stability.
_STEP, _PENALTY = 10, 20


def _emptying(stat: int) -> int:
    """The least critical damage that leaves nothing of a stat."""
    return _STEP * max(1, -(-stat // _PENALTY))


def _as_it_adds_up(agent: Agent) -> Agent:
    return replace(agent, status="active").settled()


def resettled(before: Agent, agent: Agent) -> Agent:
    """After any change. Death is undone with its cause."""
    if before.status == "dead" == _as_it_adds_up(before).status:
        agent = replace(agent, status="active")
    return at_rest(replace(agent, critical_rest=agent.critical_rest if agent.aura_critical else 0).settled())


def at_rest(agent: Agent) -> Agent:
    """Whoever is out of the fight goes no further, and the dead hold no spells."""
    if agent.in_fight:
        return agent
    agent = replace(agent, halted=bool(agent.heading))
    return replace(agent, sustained=(), weaves=()) if agent.status == "dead" else agent


def with_body(field: FairyBattle, agent: Agent, *, dead: bool) -> Agent:
    """A separated aura still has to re-enter a body that lives again."""
    if dead and not agent.body_dead and agent.separable and not agent.aura_critical:
        agent = _separated(field, agent)
    return replace(agent, body_dead=True) if dead else _restored(agent)


def _restored(agent: Agent) -> Agent:
    """A dead body lives again at 0 HP, as it does by a spell."""
    if not agent.body_dead:
        return agent
    return replace(agent, body_dead=False, body_damage=min(agent.body_damage, agent.body_hp))


def _separated(field: FairyBattle, agent: Agent) -> Agent:
    if agent.separated:
        return agent
    aura = replace(agent, separated=True, body_at=field.nearest_place(agent), aim=None)
    return with_life_force_of(agent, aura) if field.revised else aura


def with_status(field: FairyBattle, agent: Agent, status: str) -> Agent:
    if status == agent.status:
        return agent
    if status in GONE:
        return at_rest(replace(agent, status="left" if status == "left" else "escaped"))
    if status == "dead":
        return at_rest(replace(agent, status="dead", body_dead=True, separated=False, body_at=""))
    coma, death = _emptying(agent.performance), _emptying(agent.stability)
    if status == "coma":
        if coma >= death:
            raise Refusal("fc-gm-no-coma", who=agent.who)
        critical = agent.aura_critical if coma <= agent.aura_critical < death else coma
        agent = agent if agent.separated else _restored(agent)
        return at_rest(_as_it_adds_up(replace(agent, aura_critical=critical)))
    if agent.aura_critical >= min(coma, death):
        agent = replace(agent, aura_critical=min(coma, death) - _STEP)
    if status == "disembodied":
        return _as_it_adds_up(replace(_separated(field, agent), body_dead=True, separable=True))
    return _as_it_adds_up(replace(_restored(agent), separated=False, body_at=""))
