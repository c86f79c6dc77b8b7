"""Spells that show hidden fighters and mines."""

from collections.abc import Sequence
from dataclasses import replace

from rules.events import Chronicle
from rules.fairy_crisis.mechanics.effects import Revealing
from rules.fairy_crisis.mechanics.turn import Turn
from rules.fairy_crisis.model.battle import FairyBattle


def reveal(field: FairyBattle, turns: Sequence[Turn], chronicle: Chronicle) -> FairyBattle:
    """What the other sides hide is shown to everybody, with no roll."""
    for sight in (aid for turn in turns for aid in turn.aids if isinstance(aid, Revealing)):
        field = _shown(field, sight, chronicle)
    return field


def _shown(field: FairyBattle, sight: Revealing, chronicle: Chronicle) -> FairyBattle:
    caster, places = field[sight.who], {field.named(sight.place)}
    if sight.effect.area:
        places |= {place for place in field.places if field.metres_to(caster, place) <= sight.effect.range}
    foes = [each for each in field.fighters if each.hidden and each.present and each.side != caster.side]
    found = [each for each in foes if field.nearest_place(each) in places]
    for agent in found:
        chronicle.reveal(agent.name)
    charges = []
    for charge in field.charges:
        place = field.named(charge.place)
        shows = charge.hidden and charge.side != caster.side and place in places
        if shows:
            chronicle.tell("fc-mine-revealed", item=charge.item.name, place=place, named=int(bool(place)))
        charges.append(replace(charge, hidden=False) if shows else charge)
    if not found and tuple(charges) == field.charges:
        chronicle.tell("fc-reveals-nothing", who=caster.who, item=sight.name)
    return replace(field, charges=tuple(charges)).changed(*(replace(each, hidden=False) for each in found))
