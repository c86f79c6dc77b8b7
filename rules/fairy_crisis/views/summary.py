"""What a reader sees of a fight, as `System` asks for it."""

from collections import Counter
from collections.abc import Sequence

from rules.battle import TABLE
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.gear import CHANGES
from rules.fairy_crisis.views.briefing import briefing
from rules.fairy_crisis.views.field_map import field_map
from rules.fairy_crisis.views.sheet import explain
from rules.fairy_crisis.views.state import aura_gauge, body_gauge, glance, posture, scenery, view
from rules.figures import Blow, Figure
from rules.notes import Note, Who, note
from rules.system import Json

__all__ = ["blows", "briefing", "explain", "field_map", "figure", "glance", "scenery", "summary", "view"]


def figure(field: FairyBattle, name: str) -> Figure:
    agent = field[name]
    gauges = (aura_gauge(agent),) if agent.separated else (body_gauge(agent), aura_gauge(agent))
    if agent.status != "active":
        return Figure(gauges, (note(f"fc-mark-{agent.status}"),))
    marks = [note("as-is", text=injury) for injury in dict.fromkeys(each.name for each in agent.injuries)]
    return Figure(gauges, tuple(marks), tuple(posture(field, agent, TABLE)))


def blows(story: Sequence[Note]) -> list[Blow]:
    attempts: Counter[tuple[str, str]] = Counter()
    hits: Counter[tuple[str, str]] = Counter()
    for told in story:
        who, target = told.facts.get("who"), told.facts.get("target")
        if told.key in ("fc-attack", "fc-hurls") and isinstance(who, Who) and isinstance(target, Who):
            attempts[who.name, target.name] += 1
            hits[who.name, target.name] += told.facts["outcome"] == "hit"
    return [Blow(*pair, count, hits[pair]) for pair, count in attempts.items()]


def summary(field: FairyBattle) -> Json:
    return {
        "fighters": {
            agent.name: {
                "status": agent.status,
                "body_hp": agent.body_left,
                "body_criticals": agent.body_criticals,
                "aura_hp": agent.aura_left,
                "aura_critical": agent.aura_critical,
                "life_force": agent.life_force,
                "mana": agent.mana,
                **{stat: agent.now(stat) for stat in ("performance", "conductivity", "stability")},
                "efficiency": float(agent.efficiency_now),
                "can_cast": agent.can_cast,
                "items": {item.key: item.durability for item in agent.items},
                **{stat: agent.now(stat) for stat in CHANGES},
                "spells": [spell.key for spell in agent.spells],
                "place": field.place_of(agent),
                "route": [agent.heading, *agent.route] if agent.heading else [],
                "metres_to_go": field.metres_to_go(agent) if agent.heading else 0,
                "sneaking": agent.sneaking,
                "held_by": agent.held_by,
                "bound": any(hold.bind for hold in agent.holds),
                "searched": list(agent.searched),
            }
            for agent in field.fighters
        },
        "distances": {},
        "mines": [
            {
                "item": charge.item.key,
                "place": field.named(charge.place),
                "known_to": [agent.name for agent in field.fighters if charge.known_to(agent)],
            }
            for charge in field.charges
            if charge.fuse is None
        ],
        "ground": [{"item": thing.item.key, "place": field.named(thing.place)} for thing in field.ground],
    }
