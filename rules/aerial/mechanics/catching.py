"""Catching a falling ally, in the round after their fall began."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from rules.aerial.mechanics.casting import known_spells, spell_targets
from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.mage import Mage
from rules.aerial.model.order import Order
from rules.events import Chronicle
from rules.notes import note


def catches_open_to(mage: Mage, sky: AerialBattle) -> Iterator[tuple[str, Mage]]:
    """Each spell with which a mage could catch somebody this round, with that ally."""
    for key, spell in known_spells(mage, sky).items():
        if spell.catches and spell.on_others and mage.can_cast(key):
            heat = max(0, spell.cost - mage.throughput) + max(0, spell.cost + mage.pays_to_fly - mage.orb.ceiling)
            if heat + mage.heat <= sky.numbers.max_overheat:
                yield from ((key, ally) for ally in spell_targets(mage, spell, sky))


def with_chance_of_catch(sky: AerialBattle, name: str) -> AerialBattle:
    """For a mage whose fall has just begun: they are catchable if somebody will be able to catch them."""
    if sky[name].status != "falling" or not sky[name].flies or sky.over:
        return sky
    hoped = sky.changed(replace(sky[name], catchable=True))
    helped = any(ally.name == name for mage in sky.standing for _, ally in catches_open_to(mage, hoped))
    return hoped if helped else sky


def left_open(sky: AerialBattle, fallen: Sequence[str]) -> AerialBattle:
    """A fall in the round that won the fight gets its round for a catch after all."""
    for name in fallen:
        sky = with_chance_of_catch(sky, name)
    return sky


def catches(sky: AerialBattle, orders: Mapping[str, Order]) -> Iterator[tuple[Mage, str]]:
    """Each catcher with whom they catch. A legal catch cannot fail, whatever the round does to the catcher."""
    for mage in sky.standing:
        for cast in orders[mage.name].casts:
            if sky.spells[cast.spell].catches and sky.spells[cast.spell].on_others:
                yield from ((mage, name) for name in cast.targets)


def settle_falls(
    before: AerialBattle, after: AerialBattle, orders: Mapping[str, Order], chronicle: Chronicle
) -> AerialBattle:
    """Last round's falls are caught or past catching, and this round's may wait for a catch."""
    for mage, name in catches(before, orders):
        if after[name].status == "falling":
            chronicle.tell("aerial-catches", who=mage.who, target=after[name].who)
            after = after.changed(replace(after[name], status="rescued"))
    for mage in before.fighters:
        if mage.catchable:
            after = after.changed(replace(after[mage.name], catchable=False))
    for mage in before.standing:
        after = with_chance_of_catch(after, mage.name)
        if after[mage.name].catchable:
            # For the GMs alone, since it would give away a hidden ally or a veiled orb's spells.
            chronicle.record(note("aerial-awaits-catch", who=mage.who), "story", "gms")
    return after
