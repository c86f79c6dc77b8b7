"""The fight as one side may know it. The computer chooses from this, so it cannot use a secret."""

from dataclasses import replace

from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.mage import Mage, Orb
from rules.aerial.odds.likeness import likeness, shows_shield
from rules.odds.veils import stand_in

# A veiled orb is taken for a training one.
_USUAL = Orb(throughput=2, ceiling=6, overheat_modifier=-1)


def as_seen(sky: AerialBattle, name: str) -> AerialBattle:
    """Those still fighting and allies who can be caught, with no hidden enemy, and a stand-in for each veiled one."""
    side = sky[name].side
    seen = {
        mage.name: mage if mage.side == side or mage.numbers == "all" else _stand_in(mage, sky)
        for mage in sky.fighters
        if mage.name == name
        or (mage.in_fight and not mage.hidden)
        or (mage.side == side and (mage.in_fight or mage.catchable))
    }
    distances = {
        one: row
        for one, others in sky.distances.items()
        if one in seen and (row := {other: far for other, far in others.items() if other in seen})
    }
    sighted = tuple(each for each in sky.sighted if each in seen)
    return replace(sky, fighters=tuple(seen.values()), sighted=sighted, distances=distances)


def _stand_in(foe: Mage, sky: AerialBattle) -> Mage:
    """Anybody can see who flies. A foe on the ground is taken to have no shield, unless reports describe one."""
    spells: tuple[str, ...] = ("artillery",)
    if foe.flies:
        spells = ("flight", "shield", "artillery")
    elif shows_shield(foe):
        spells = ("shield", "artillery")
    orb = replace(_USUAL, spells=spells)
    assumed = Mage(name="-", side="-", orb=orb, shield=orb.shield_cap_under(sky.numbers))
    return stand_in(foe, likeness(foe, assumed, sky.house_rules, sky.numbers))
