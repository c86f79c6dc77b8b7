"""The state under a report: each fighter, and what lies on the field, as one reader may know them."""

from rules.battle import Viewer
from rules.editing.limits import abridged
from rules.fairy_crisis.model.agent import Agent, Hold
from rules.fairy_crisis.model.battle import MAX_PLACES, FairyBattle
from rules.fairy_crisis.model.gear import CHANGES
from rules.fairy_crisis.views.effects import changes
from rules.figures import Gauge
from rules.notes import Fact, Label, Lines, Note, note

BAR = 6


def body_gauge(agent: Agent) -> Gauge:
    return Gauge(note("fc-gauge-body"), agent.body_left, agent.body_hp)


def aura_gauge(agent: Agent) -> Gauge:
    return Gauge(note("fc-gauge-aura"), agent.aura_left, agent.aura_hp)


def _bar(gauge: Gauge) -> str:
    # Any HP at all show one cell, and only full HP show them all.
    cells = max(1, gauge.value * BAR // gauge.most) if gauge.value > 0 else 0
    return "▰" * cells + "▱" * (BAR - cells)


def headline(agent: Agent, viewer: Viewer) -> Note:
    numbers, body, aura = viewer.numbers_of(agent), body_gauge(agent), aura_gauge(agent)
    if not agent.in_fight:
        fate = "wrecked" if agent.machine and agent.status == "dead" else agent.status
        return note(f"fc-state-{fate}", who=agent.who)
    own_aura = (
        note("fc-state-aura", left=aura.value, most=aura.most)
        if numbers == "all"
        else note("fc-state-aura-rough", level=aura.roughly if agent.aura_damage else 3)
    )
    if agent.separated:
        veiled = numbers == "none"
        return note("fc-state-disembodied", who=agent.who, aura="" if veiled else own_aura, veiled=int(veiled))
    if numbers == "none":
        return note("state-veiled", who=agent.who)
    light = "🔴" if body.value < 0 or agent.aura_critical else "🟢" if body.roughly > 1 else "🟡"
    if numbers == "rough":
        return note("fc-state-rough", who=agent.who, light=light, level=body.roughly, aura=own_aura)
    if agent.machine:
        return note("fc-state-machine", who=agent.who, light=light, bar=_bar(body), left=body.value, most=body.most)
    facts: dict[str, Fact] = {"bar": _bar(body), "left": body.value, "most": body.most, "aura": own_aura}
    return note("fc-state-active", who=agent.who, light=light, **facts)


def short_headline(agent: Agent, viewer: Viewer) -> Note:
    """For a list that must fit a phone: no bar, and no word of what is unhurt."""
    full = headline(agent, viewer)
    if full.key not in ("fc-state-active", "fc-state-rough"):
        return full
    body, parts = body_gauge(agent), []
    if body.value < body.most and viewer.numbers_of(agent) == "all":
        parts.append(note("fc-brief-body", left=body.value, most=body.most))
    elif body.value < body.most:
        parts.append(note("fc-brief-body-rough", level=body.roughly))
    aura = (full.facts["aura"],) if agent.aura_damage else ()
    return note("fc-brief-state", who=agent.who, light=full.facts["light"], parts=(*parts, *aura))


def whereabouts(field: FairyBattle, agent: Agent, viewer: Viewer) -> list[Fact]:
    found: list[Fact] = []
    if (place := field.place_of(agent)) is not None and len(field.places) > 1:
        found.append(note("fc-where-place", place=place))
    if agent.heading:
        found.append(_road(field, agent, viewer))
    return [*found, *posture(field, agent, viewer)]


def _road(field: FairyBattle, agent: Agent, viewer: Viewer) -> Note:
    """Everybody sees the next place and hears where the move ends. The way between them is the fighter's own."""
    # The metres left from round to round would give away a veiled fighter's speed.
    metres = agent.metres_left if viewer.numbers_of(agent) == "all" else 0
    road = note("fc-where-road", place=agent.heading, metres=metres, halted=int(agent.halted))
    route = agent.route if viewer.gm or agent.name in viewer.fighters else agent.route[-1:]
    for place in route[-MAX_PLACES:]:
        road = note("fc-where-onward", road=road, place=place)
    return road


def posture(field: FairyBattle, agent: Agent, viewer: Viewer) -> list[Note]:
    """How a fighter stands, which is plain to whoever sees them."""
    found = []
    if agent.sneaking and agent.moving:
        found.append(note("fc-mark-sneaking"))
    elif agent.in_cover:
        found.append(note("fc-mark-cover"))
    if agent.held_by:
        holder = next((each for each in field.seen_by(viewer) if each.name == agent.held_by), None)
        found.append(note("fc-mark-held-by", who=holder.who) if holder else note("fc-mark-held"))
    if any(hold.bind for hold in agent.holds):
        found.append(note("fc-mark-bound"))
    return found


def hold_line(hold: Hold, *, exact: bool = True) -> Note:
    amounts = changes({stat: getattr(hold, stat) for stat in CHANGES if getattr(hold, stat)}) if exact else []
    return note("fc-condition-hold", item=hold.name, changes=tuple(amounts))


def holds(agent: Agent, viewer: Viewer) -> list[Note]:
    """The spells that change a fighter. By how much would tell of the caster, so only the fighter learns that."""
    return abridged([hold_line(hold, exact=viewer.gm or agent.name in viewer.fighters) for hold in agent.holds])


def conditions(agent: Agent, viewer: Viewer) -> list[Fact]:
    """Injuries are plain to see. Strains are numbers."""
    injuries = () if agent.separated else dict.fromkeys(injury.name for injury in agent.injuries)
    return [*injuries, *holds(agent, viewer), *(strains(agent) if viewer.numbers_of(agent) == "all" else ())]


def strains(agent: Agent) -> list[Fact]:
    found: list[Fact] = []
    if agent.aura_critical:
        found.append(note("fc-condition-critical", critical=agent.aura_critical))
    if agent.in_fight and agent.aura_penalty and not agent.can_cast:
        found.append(note("fc-condition-no-magic"))
    if agent.in_fight and agent.life_force < agent.now("ap"):
        found.append(note("fc-condition-tired", left=agent.life_force))
    return found


def _equipment(agent: Agent, viewer: Viewer) -> list[Fact]:
    exact = viewer.numbers_of(agent) == "all"
    found: list[Fact] = []
    if (held := agent.item(agent.hand)) and not agent.separated:
        state = "broken" if held.broken else "jammed" if held.jammed else "whole"
        if exact and state == "whole" and held.kind == "ranged" and held.magazine:
            found.append(note("fc-condition-count", item=held.name, left=held.ammo, most=held.magazine))
        else:
            found.append(note("fc-condition-held", item=held.name, state=state))
    if exact and not agent.separated:
        worn = (item for item in agent.items if item.kind in ("armour", "shield") and not item.broken)
        found += [note("fc-condition-armour", item=item.name, left=item.durability) for item in worn]
    return found


def _spells_on(field: FairyBattle, agent: Agent, viewer: Viewer) -> list[Fact]:
    found: list[Fact] = []
    for caster in field.seen_by(viewer):
        for spell in caster.sustained:
            ward = spell.ward if spell.favours(caster.name) == agent.name else 0
            is_on = spell.place is None and (spell.target or caster.name) == agent.name
            if ward or (is_on and all(hold.name != spell.name for hold in agent.holds)):
                shown = ward if viewer.numbers_of(caster) == "all" else 0
                found.append(note("fc-condition-spell", item=spell.name, ward=shown))
    return found


def view(field: FairyBattle, name: str, viewer: Viewer) -> Lines:
    agent = field[name]
    if not agent.present:
        return [headline(agent, viewer)]
    details = (
        *whereabouts(field, agent, viewer),
        *(_equipment(agent, viewer) if agent.in_fight else ()),
        *_spells_on(field, agent, viewer),
        *conditions(agent, viewer),
    )
    return [headline(agent, viewer), *([note("detail", text=details)] if details else [])]


def glance(field: FairyBattle, name: str, viewer: Viewer) -> Lines:
    """Health and whereabouts on one line. Equipment is left to the fighter's own prompt and to the full view."""
    agent = field[name]
    if not agent.present:
        return [headline(agent, viewer)]
    # The place is the first thing said, and so needs no pin to set it apart.
    where = tuple(
        each.facts["place"] if isinstance(each, Note) and each.key == "fc-where-place" else each
        for each in whereabouts(field, agent, viewer)
    )
    details = (*_spells_on(field, agent, viewer), *conditions(agent, viewer)) if agent.in_fight else ()
    state = short_headline(agent, viewer)
    return [
        note("fc-state-at", state=state, where=where) if where else state,
        *([note("detail", text=details)] if details else []),
    ]


def scenery(field: FairyBattle, viewer: Viewer) -> Lines:
    def spot(place: str) -> str:
        return field.named(place) if len(field.places) > 1 else ""

    lines = [
        note("fc-scene-mine", item=charge.item.name, at=at(spot(charge.place)), hidden=int(charge.hidden))
        if charge.fuse is None
        else note("fc-scene-grenade", item=charge.item.name, at=at(spot(charge.place)), rounds=charge.fuse + 1)
        for charge in field.charges_known_to(viewer)
    ]
    heaps: dict[str, list[Label]] = {}
    for thing in field.ground:
        heaps.setdefault(spot(thing.place), []).append(thing.item.name)
    lines += [note("fc-scene-ground", items=tuple(items), at=at(place)) for place, items in heaps.items()]
    lines += abridged(
        [
            note("fc-scene-spell", item=spell.name, at=at(spot(spell.place)))
            for caster in field.seen_by(viewer)
            for spell in caster.sustained
            if spell.place is not None
        ]
    )
    return lines + [
        note("fc-scene-body", who=agent.who, at=at(spot(agent.body_at)), dead=int(agent.body_dead))
        for agent in field.seen_by(viewer)
        if agent.separated and agent.present
    ]


def at(place: str) -> Fact:
    """Where something is, unless the field has only one place."""
    return note("fc-at", place=place) if place else ""
