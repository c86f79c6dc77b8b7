"""Grenades and mines going off."""

from collections.abc import Sequence
from dataclasses import replace

from rules.events import Chronicle
from rules.fairy_crisis.mechanics.damage import Hit
from rules.fairy_crisis.mechanics.turn import Turn
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.battle import Charge, FairyBattle
from rules.fairy_crisis.model.gear import Item
from rules.fairy_crisis.model.tables import Tables


def blast_damage(item: Item, agent: Agent, tables: Tables) -> int:
    return item.damage * tables.cover_blast // 100 if agent.in_cover else item.damage


def steps_round(turn: Turn) -> bool:
    """Whoever disarms a mine watches their step too, since the die may yet leave it live."""
    return any(action.verb in ("avoid", "disarm") for action in turn.done)


def treads_on(charge: Charge, agent: Agent, *, avoiding: bool) -> bool:
    """Whether a fighter sets a mine off on coming to its place."""
    return charge.set_off_by(agent) and not (avoiding and charge.known_to(agent))


def _reached(before: FairyBattle, field: FairyBattle, turns: Sequence[Turn]) -> dict[str, Sequence[str]]:
    """The places that each fighter has come to in this round."""
    if not field.revised:
        ends = ((agent.name, field.place_of(agent)) for agent in field.fighters)
        return {name: [place] for name, place in ends if place is not None and before.place_of(before[name]) != place}
    if turns:
        return {turn.start.name: turn.passed for turn in turns}
    runs = ((agent.name, field.run_of(before[agent.name], agent)) for agent in field.fighters)
    return {name: [each.end for each in run if each.last == each.length] for name, run in runs}


def detonate(
    before: FairyBattle, field: FairyBattle, new: Sequence[Charge], chronicle: Chronicle, turns: Sequence[Turn] = ()
) -> tuple[FairyBattle, list[Hit]]:
    """Fuses burn down, and a mine laid before this round goes off under whoever comes to its place.

    A blast strikes those who end the round at its place, and those who have passed it in this round.
    """
    if not field.charges and not new:
        return field, []
    waiting, hits = [], []
    reached, avoiding = _reached(before, field, turns), {turn.start.name for turn in turns if steps_round(turn)}
    for number, charge in enumerate((*field.charges, *new)):
        place, live = field.named(charge.place), number < len(field.charges)
        came = {name for name, places in reached.items() if place in places}
        there = [
            each for each in field.fighters if each.present and (each.name in came or field.place_of(each) == place)
        ]
        arrived = (agent for agent in there if live and agent.name in came)
        treading = [agent for agent in arrived if treads_on(charge, agent, avoiding=agent.name in avoiding)]
        if charge.fuse != 0 and not treading:
            waiting.append(replace(charge, fuse=charge.fuse - 1) if charge.fuse else charge)
            continue
        for agent in treading:
            if agent.hidden:
                chronicle.reveal(agent.name)
                field = field.changed(replace(agent, hidden=False))
        item, seen = charge.item, tuple(agent.who for agent in there if not field[agent.name].hidden)
        chronicle.tell("fc-explodes", item=item.name, place=place, mine=int(charge.fuse is None), names=seen)
        for agent in there:
            # No cover stands between a fighter and the mine under their foot.
            damage = item.damage if field.revised and agent in treading else blast_damage(item, agent, field.tables)
            hits.append(Hit(agent.name, damage, item.deals, item.harm, means=item.name))
    return replace(field, charges=tuple(waiting)), hits
