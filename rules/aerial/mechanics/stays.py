"""Matching the time spent in hospital to a mage's wounds."""

from dataclasses import replace

from rules.aerial.model.mage import Mage
from rules.aerial.model.recovery import Ailment, Stay


def stays_of(mage: Mage) -> list[Stay]:
    """One for each wound, in their order, and then one for a broken orb.

    Wounds of a kind take that kind's stays oldest first, so a wound that came later starts from nothing.
    """
    ailments: list[Ailment] = [wound for wound in mage.wounds if wound != "fatal"]
    if mage.orb.broken:
        ailments.append("orb")
    unclaimed, stays = list(mage.stays), []
    for ailment in ailments:
        begun = next((stay for stay in unclaimed if stay.ailment == ailment), None)
        if begun:
            unclaimed.remove(begun)
        stays.append(begun or Stay(ailment))
    return stays


def without_ended_stays(mage: Mage) -> Mage:
    """Or the next wound would inherit the stay of one that the GM has healed."""
    return replace(mage, stays=tuple(stay for stay in stays_of(mage) if stay.seconds)) if mage.stays else mage
