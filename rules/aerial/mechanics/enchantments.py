"""Spells that change attacks and defence: on whom they are, what they add, and when they end."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from rules.aerial.mechanics.casting import reaches
from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.mage import Mage
from rules.aerial.model.order import Cast, Order
from rules.aerial.model.spell import Enchantment, Spell
from rules.events import Chronicle
from rules.notes import Label


class Modifiers(NamedTuple):
    to_hit: int = 0
    defence: int = 0


_NONE = Modifiers()


def spell_modifiers(order: Order, sky: AerialBattle, mage: Mage | None) -> Modifiers:
    """What a mage's own casts, and the spells that are on them, add to all their attacks and to their defence."""
    if not (order.casts or (mage and mage.enchantments)):
        # The usual case, which the odds and the computer's choices ask about many times over.
        return _NONE
    to_hit = defence = 0
    for _, each in modifiers_by_spell(order, sky, mage):
        to_hit, defence = to_hit + each.to_hit, defence + each.defence
    return Modifiers(to_hit, defence)


def modifiers_by_spell(order: Order, sky: AerialBattle, mage: Mage | None) -> Iterator[tuple[Label, Modifiers]]:
    recast = set()
    # However often a spell is cast, it counts once, at its strongest.
    for key, energy in {cast.spell: cast.energy for cast in sorted(order.casts, key=lambda c: c.energy)}.items():
        spell = sky.spells[key]
        if not spell.on_others:
            recast.add(key)
            yield spell.name, Modifiers(0 if spell.dice else spell.to_hit_at(energy), spell.defence_at(energy))
        elif spell.exposes:
            yield spell.name, Modifiers(0, -max(0, spell.defence_at(energy)))
    for each in mage.enchantments if mage else ():
        if each.spell not in recast:
            yield each.name, Modifiers(each.to_hit, each.defence)


def enchant(sky: AerialBattle, orders: Mapping[str, Order], chronicle: Chronicle) -> AerialBattle:
    """The battle with this round's spells on those whom they reach. `sky` has the new distances."""
    laid = [
        (cast, name)
        for mage in sky.standing
        for cast in orders[mage.name].casts
        for name in _bearers(mage, cast, sky, chronicle)
    ]
    # A spell replaces its earlier self, so the strongest goes last.
    for cast, name in sorted(laid, key=lambda each: (each[0].spell, each[0].energy)):
        if (spell := sky.spells[cast.spell]).modifies:
            kept = tuple(each for each in sky[name].enchantments if each.spell != cast.spell)
            sky = sky.changed(replace(sky[name], enchantments=(*kept, enchantment_of(cast, spell))))
    return sky


def _bearers(mage: Mage, cast: Cast, sky: AerialBattle, chronicle: Chronicle) -> Iterator[str]:
    spell = sky.spells[cast.spell]
    if not spell.on_others:
        # For the round of its cast, a spell on oneself is read from the order.
        if spell.rounds > 1 and not spell.dice:
            yield mage.name
        return
    for name in () if spell.catches else cast.targets:
        if not reaches(spell, sky.distance(mage.name, name)):
            key = "aerial-out-of-reach"
        else:
            key = "aerial-casts-at" if not spell.for_allies else "aerial-casts-on-ally"
            key = "aerial-covers" if spell.for_allies and spell.exposes else key
            yield name
        chronicle.tell(key, who=mage.who, target=sky[name].who, spell=spell.name)


def enchantment_of(cast: Cast, spell: Spell) -> Enchantment:
    to_hit, defence = spell.to_hit_at(cast.energy), spell.defence_at(cast.energy)
    return Enchantment(spell=cast.spell, name=spell.name, to_hit=to_hit, defence=defence, rounds=spell.rounds)


def faded(mage: Mage) -> Mage:
    """A round later. Nothing stays on a mage who is out of the fight."""
    if not mage.enchantments:
        return mage
    left = (replace(each, rounds=each.rounds - 1) for each in mage.enchantments if each.rounds > 1 and mage.in_fight)
    return replace(mage, enchantments=tuple(left))
