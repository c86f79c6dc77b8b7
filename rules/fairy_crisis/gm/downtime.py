"""Game time passing for everybody, told fighter by fighter."""

from collections.abc import Iterator
from dataclasses import replace

from rules.events import Chronicle, Outcome
from rules.fairy_crisis.mechanics.recovery import meals, rested
from rules.fairy_crisis.mechanics.spells import lasting
from rules.fairy_crisis.model.agent import GONE, Agent
from rules.fairy_crisis.model.battle import FairyBattle
from rules.notes import Note, note

_POOLS = {
    "body": ("body_left", "body_hp"),
    "aura": ("aura_left", "aura_hp"),
    "life": ("life_force", "max_life_force"),
    "mana": ("mana", "max_mana"),
}


def rest(field: FairyBattle, seconds: int) -> Outcome[FairyBattle]:
    chronicle, everybody = Chronicle(field), []
    tended = lasting.through_rest(field, seconds)
    for agent in field.fighters:
        # Whoever left the fight rests, and pays for their spells, like anybody else.
        before, who = _recalled(agent), agent.who
        after = rested(_recalled(tended[agent.name]), seconds, revised=field.revised)
        if gains := tuple(_gains(before, after)):
            told = note("fc-rest-recovers", who=who, gains=gains)
            chronicle.record(told, "story", "public" if agent.numbers == "all" else who)
        if after.in_fight and not before.in_fight:
            chronicle.tell("fc-rest-wakes", who=who)
        kept = {(spell.key, spell.target) for spell in after.sustained}
        for spell in before.sustained:
            if (spell.key, spell.target) not in kept:
                chronicle.tell("fc-rest-spell-ends", who=who, item=spell.name)
        if count := meals(before, seconds):
            chronicle.record(note("fc-rest-food", who=who, count=count), "story", "gms")
        everybody.append(replace(after, status=agent.status) if agent.status in GONE else after)
    return chronicle.outcome(lasting.with_holds(field.changed(*everybody)))


def _recalled(agent: Agent) -> Agent:
    return replace(agent, status="active").settled() if agent.status in GONE else agent


def _gains(before: Agent, after: Agent) -> Iterator[Note]:
    for pool, (left, most) in _POOLS.items():
        if (was := getattr(before, left)) != (now := getattr(after, left)):
            yield note(f"fc-rest-{pool}", before=was, after=now, most=getattr(after, most))
    if before.aura_critical != after.aura_critical:
        yield note("fc-rest-critical", before=before.aura_critical, after=after.aura_critical)
    if before.aura_penalty != after.aura_penalty:
        yield note("fc-rest-penalty", before=before.aura_penalty, after=after.aura_penalty)
    for name in dict.fromkeys(injury.name for injury in before.injuries if injury not in after.injuries):
        yield note("fc-rest-shock", injury=name)
