"""What a veiled mage shows. A player's odds and the computer's choices both start from here."""

from dataclasses import replace

from rules.aerial.mechanics.shield import standing_shield
from rules.aerial.model.battle import HouseRules
from rules.aerial.model.mage import Mage
from rules.aerial.model.numbers import AUTHORS, Numbers
from rules.figures import Gauge
from rules.notes import note
from rules.odds.veils import guessed


def shows_shield(mage: Mage) -> bool:
    """Whether reports say roughly how the shield looks, and so whether there is one at all."""
    return mage.numbers == "rough" and mage.status == "active"


def likeness(mage: Mage, assumed: Mage, house_rules: HouseRules, numbers: Numbers = AUTHORS) -> Mage:
    """`assumed`, corrected by what reports tell of a veiled mage: a serious wound, and the look of the shield."""
    if mage.status != "active":
        # Of the dying and the fallen, reports give only the status.
        return replace(assumed, catchable=mage.catchable)
    orb = assumed.orb
    if shows_shield(mage) and not mage.orb.shield_cap_under(numbers):
        orb = replace(orb, spells=tuple(spell for spell in orb.spells if spell != "shield"))
    gauge = Gauge(note("field-shield"), standing_shield(mage, house_rules), mage.orb.shield_cap_under(numbers))
    return replace(
        assumed,
        orb=orb,
        shield=guessed(mage, gauge, orb.shield_cap_under(numbers)),
        wounds=("serious",) if "serious" in mage.wounds else (),
    )
