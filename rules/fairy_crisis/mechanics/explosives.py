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


def detonate(
    before: FairyBattle, field: FairyBattle, new: Sequence[Charge], chronicle: Chronicle, turns: Sequence[Turn] = ()
) -> tuple[FairyBattle, list[Hit]]:
    """Fuses burn down, and a mine laid before this round goes off under whoever arrives."""
    waiting, hits = [], []
    for number, charge in enumerate((*field.charges, *new)):
        place, live = field.named(charge.place), number < len(before.charges)
        there = [agent for agent in field.fighters if agent.present and field.place_of(agent) == place]
        arrived = (agent for agent in there if before.place_of(before[agent.name]) != place)
        treading = [agent for agent in arrived if live and charge.set_off_by(agent)]
        if charge.fuse != 0 and not treading:
            waiting.append(replace(charge, fuse=charge.fuse - 1) if charge.fuse else charge)
            continue
        for agent in treading:
            if agent.hidden:
                chronicle.reveal(agent.name)
                field = field.changed(replace(agent, hidden=False))
        item, seen = charge.item, tuple(agent.who for agent in there if not field[agent.name].hidden)
        chronicle.tell("fc-explodes", item=item.name, place=place, mine=int(charge.fuse is None), names=seen)
        hits += [Hit(agent.name, blast_damage(item, agent, field.tables), item.deals, item.harm) for agent in there]
    return replace(field, charges=tuple(waiting)), hits
