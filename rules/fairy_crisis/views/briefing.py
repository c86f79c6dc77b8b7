"""What a player needs at hand to give a fighter's order."""

from rules.battle import Viewer
from rules.editing.limits import abridged
from rules.fairy_crisis.mechanics.action_points import action_points, is_saving
from rules.fairy_crisis.mechanics.squad.belongings import loot
from rules.fairy_crisis.model.agent import GONE, Agent
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.order import Order
from rules.fairy_crisis.views.gear import brief_gear, brief_spells, decimal, magic_in_hand
from rules.fairy_crisis.views.sheet import injury_line, standing_lists
from rules.fairy_crisis.views.state import (
    conditions,
    headline,
    holds,
    posture,
    scenery,
    short_headline,
    strains,
    whereabouts,
)
from rules.notes import Fact, Lines, Note, note

# The nearest ones. The round's map has them all.
_PLACES_SHOWN = 6


def _body(field: FairyBattle, agent: Agent) -> Lines:
    ap = action_points(agent, Order(), field.tables)
    lines = [note("fc-brief-ap", ap=ap, left=agent.life_force, most=agent.max_life_force, speed=agent.now("speed"))]
    if is_saving(agent, Order()):
        lines.append(note("fc-brief-spent", might=min(agent.now("might"), field.tables.saving_might)))
    if agent.separated:
        return [*lines, note("fc-sheet-separated", dead=int(agent.body_dead))]
    lines += [note("fc-sheet-below-zero")] * (agent.body_left < 0)
    return lines + [injury_line(each) for each in agent.injuries]


def _magic(agent: Agent) -> Lines:
    if not (agent.spells or agent.sustained or agent.weaves or any(i.performance is not None for i in agent.items)):
        return []
    if not agent.can_cast:
        return [note("fc-brief-no-magic"), *magic_in_hand(agent, brief=True)]
    budget = note(
        "fc-brief-magic",
        performance=agent.now("performance"),
        conductivity=agent.now("conductivity"),
        slots=agent.magic_slots,
        mana=agent.mana,
        most=agent.max_mana,
        absorb=agent.absorption // 10,
    )
    scaled = [note("fc-brief-efficiency", efficiency=decimal(float(agent.efficiency_now)))]
    return [budget, *scaled * (agent.efficiency_now != 1), *brief_spells(agent), *magic_in_hand(agent, brief=True)]


def _position(field: FairyBattle, agent: Agent, viewer: Viewer) -> Lines:
    here = [*whereabouts(field, agent, viewer), *_roads(field, agent), *holds(agent, viewer), *strains(agent)]
    if agent.aim is not None:
        aimed = next((each for each in field.seen_by(viewer) if each.name == agent.aim), None)
        here.append(note("fc-brief-aim-at", target=aimed.who) if aimed else note("fc-brief-aim"))
    return [note("detail", text=tuple(here))] if here else []


def _nearest(field: FairyBattle, agent: Agent) -> dict[str, int]:
    """The metres by road to the places that the briefing lists."""
    metres = {place: field.metres_to(agent, place) for place in field.places if place != field.place_of(agent)}
    return dict(sorted(metres.items(), key=lambda each: each[1])[:_PLACES_SHOWN])


def _roads(field: FairyBattle, agent: Agent) -> Lines:
    roads = [note("fc-brief-road", place=place, metres=metres) for place, metres in _nearest(field, agent).items()]
    return [note("fc-brief-roads", roads=tuple(roads))] if roads else []


def _other(field: FairyBattle, agent: Agent, other: Agent, viewer: Viewer) -> tuple[Fact, ...]:
    """Their place is named only where the distance and the list of roads do not give it."""
    metres, place = field.metres_between(agent, other), field.place_of(other)
    found = [note("fc-brief-metres", metres=metres)] if len(field.places) > 1 else []
    if place and metres and [each for each, far in _nearest(field, agent).items() if far == metres] != [place]:
        found.append(note("fc-where-place", place=place))
    if other.moving:
        found.append(note("fc-brief-bound-for", place=field.destination(other)))
    elif place is None:
        found.append(note("fc-where-road", place=other.heading, metres=0, halted=1))
    return (*found, *posture(field, other, viewer), *conditions(other, viewer))


def _finds(field: FairyBattle, agent: Agent, viewer: Viewer) -> Lines:
    """What is still on the bodies that the fighter has searched."""
    bodies = [each for each in field.seen_by(viewer) if each.name in agent.searched and loot(each)]
    return abridged(
        [
            note("fc-brief-found", who=body.who, items=tuple(item.name for item in loot(body)))
            for body in bodies
            if body.status not in ("active", *GONE)
        ]
    )


def _targets(field: FairyBattle, agent: Agent, viewer: Viewer) -> Lines:
    """The unhurt of whom there is the same to say share a line."""
    groups: dict[str, list[tuple[int, Agent]]] = {}
    for number, foe in field.enemies(agent.name).items():
        if foe.present:
            state = short_headline(foe, viewer)
            unhurt = state.key == "fc-brief-state" and not state.facts["parts"]
            alike = repr((state.facts["light"], _other(field, agent, foe, viewer))) if unhurt else str(number)
            groups.setdefault(alike, []).append((number, foe))
    if not groups:
        return [] if field.aftermath else [note("brief-no-targets")]
    lines = [note("brief-targets")]
    for (number, first), *others in groups.values():
        states = [note("fc-brief-also", number=also, who=foe.who) for also, foe in others]
        details = _other(field, agent, first, viewer)
        state_line = (short_headline(first, viewer), *states)
        lines.append(note("brief-target", number=number, state=state_line, details=details, more=len(details)))
    return lines


def _squad(field: FairyBattle, agent: Agent, viewer: Viewer) -> Lines:
    def line(mate: Agent) -> Note:
        details = (*[note("fc-mark-commander")] * mate.commander, *_other(field, agent, mate, viewer))
        return note("brief-ally", who=mate.who, state=short_headline(mate, viewer), details=details)

    mates = [each for each in field.seen_by(viewer) if each.side == agent.side and each is not agent and each.present]
    return [note("brief-allies"), *map(line, mates)] if mates else []


def briefing(field: FairyBattle, name: str) -> Lines:
    agent, viewer = field[name], Viewer(frozenset({name}))
    # A separated aura can still work what has an aura interface, while it stays by the body.
    within_reach = agent.items if field.at_body(agent) else ()
    usable = [item for item in within_reach if not agent.separated or item.performance is not None]
    return [
        headline(agent, viewer),
        *_position(field, agent, viewer),
        *_body(field, agent),
        *brief_gear(agent, usable, field),
        *_magic(agent),
        *standing_lists(agent),
        *scenery(field, viewer),
        *_finds(field, agent, viewer),
        *_squad(field, agent, viewer),
        *_targets(field, agent, viewer),
    ]
