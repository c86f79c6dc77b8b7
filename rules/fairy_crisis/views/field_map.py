"""The field as a map shows it to one viewer."""

from rules.battle import Viewer
from rules.fairy_crisis.model.agent import GONE, Agent
from rules.fairy_crisis.model.battle import FairyBattle
from rules.figures import FieldMap, Position, Road, Thing
from rules.notes import note


def field_map(field: FairyBattle, viewer: Viewer) -> FieldMap | None:
    if len(field.places) < 2:
        return None
    seen = [agent for agent in field.seen_by(viewer) if agent.status not in GONE]
    positions = tuple(_position(field, agent, viewer) for agent in seen)
    return FieldMap(field.places, _roads(field), positions, _things(field, seen, viewer))


def _roads(field: FairyBattle) -> tuple[Road, ...]:
    return tuple(
        Road(one, other, field.road(one, other))
        for number, one in enumerate(field.places)
        for other in field.places[number + 1 :]
        if other in field.roads.get(one, {}) or one in field.roads.get(other, {})
    )


def _position(field: FairyBattle, agent: Agent, viewer: Viewer) -> Position:
    # The metres left from round to round would give away a veiled fighter's speed.
    exact = agent.heading and (viewer.numbers_of(agent) == "all" or field.place_of(agent) is not None)
    place = field.named(agent.place)
    metres = (field.ends(agent)[place], agent.metres_left) if exact else None
    return Position(agent.name, place, agent.heading, metres, not agent.moving, agent.in_cover)


def _things(field: FairyBattle, seen: list[Agent], viewer: Viewer) -> tuple[Thing, ...]:
    charges = [
        Thing(field.named(charge.place), note("as-is", text=charge.item.name), "danger")
        for charge in field.charges_known_to(viewer)
    ]
    bodies = [
        Thing(field.named(agent.body_at), note("fc-map-body", who=agent.who))
        for agent in seen
        if agent.separated and agent.present
    ]
    spells = [
        Thing(field.named(spell.place), note("as-is", text=spell.name), "danger" if spell.hostile else "item")
        for caster in seen
        for spell in caster.sustained
        if spell.place is not None
    ]
    items = [Thing(field.named(each.place), note("as-is", text=each.item.name)) for each in field.ground]
    return (*charges, *spells, *bodies, *items)
