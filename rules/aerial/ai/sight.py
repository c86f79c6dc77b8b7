"""The fight as one side may know it. A choice that starts from here cannot peek."""

from dataclasses import replace

from rules.aerial.mechanics.shield import standing_shield
from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.mage import BASIC_SPELLS, Mage, Orb
from rules.figures import Gauge
from rules.notes import note

# A veiled orb is taken for a training one.
_USUAL = Orb(throughput=2, ceiling=6, overheat_modifier=-1)
# Quarters of a whole shield, for each level that an onlooker can tell.
_QUARTERS = (0, 1, 3, 4)


def as_seen(sky: AerialBattle, name: str) -> AerialBattle:
    """Only those still fighting, with no hidden enemy, and a guess in place of every veiled number."""
    side = sky[name].side
    seen = {
        mage.name: mage if mage.side == side or mage.numbers == "all" else _guessed(mage, sky)
        for mage in sky.fighters
        if mage.name == name or (mage.in_fight and (mage.side == side or not mage.hidden))
    }
    distances = {
        one: row
        for one, others in sky.distances.items()
        if one in seen and (row := {other: far for other, far in others.items() if other in seen})
    }
    sighted = tuple(each for each in sky.sighted if each in seen)
    return replace(sky, fighters=tuple(seen.values()), sighted=sighted, distances=distances)


def _guessed(foe: Mage, sky: AerialBattle) -> Mage:
    """Flight, a serious wound and a mortal one are plain to see; a rough view adds the look of the shield."""
    rough = foe.numbers == "rough" and foe.status == "active"
    known = {"flight": foe.flies, "shield": bool(foe.orb.shield_cap) if rough else foe.flies, "artillery": True}
    orb = replace(_USUAL, spells=tuple(spell for spell in BASIC_SPELLS if known[spell]))
    gauge = Gauge(note("field-shield"), standing_shield(foe, sky.house_rules), foe.orb.shield_cap)
    return replace(
        foe,
        orb=orb,
        shield=orb.shield_cap * _QUARTERS[gauge.roughly if rough else -1] // 4,
        wounds=("serious",) if "serious" in foe.wounds and foe.status == "active" else (),
        heat=0,
        effect=None,
    )
