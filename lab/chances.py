"""The chances of each step of a round, found by putting every face of its dice to the rules' own functions."""

from collections import Counter
from dataclasses import replace
from functools import cache

import numpy as np

from lab.arrays import Floats
from rules.aerial.attacks import HIT_DIE, PLAIN_SHOT_DAMAGE, die_label, fire, shots_of
from rules.aerial.mage import Mage, Wound
from rules.aerial.order import Attack, Order
from rules.aerial.overheat import OVERHEAT_DIE, overheat, roll_overheat
from rules.aerial.round import dice_of
from rules.aerial.shield import REPAIR_DIE, protection
from rules.aerial.sky import HouseRules, Sky
from rules.aerial.wounds import WOUND_DIE, wound_for
from rules.dice.labelled import Dice
from rules.events import Chronicle

# What enemy fire leaves of a mage is a shield from 0 to its cap or, numbered on from there, one of these.
WOUNDS: tuple[Wound, ...] = ("serious", "mortal", "fatal")


@cache
def total_of(dice: int, sides: int) -> Floats:
    if not dice:
        return np.ones(1)
    return np.convolve(total_of(dice - 1, sides), [0, *[1 / sides] * sides])


def hitting_faces(before: Sky, after: Sky, orders: dict[str, Order], name: str, foe: str) -> int:
    """On how many faces of its die an attack hits, when the round takes the pair from one distance to another."""
    orders = orders | {name: replace(orders[name], attacks=(Attack(foe, 0),))}
    throws = (Dice("", {f"{name}/{die_label('hit', 1)}": [face]}) for face in range(1, HIT_DIE + 1))
    return sum(fire(before, after, orders, dice, Chronicle(before))[foe] > 0 for dice in throws)


def damage(order: Order, faces: int) -> Floats:
    """The chance of each total, when so many faces hit."""
    total = np.ones(1)
    for shot in shots_of(order, Sky()):
        dealt = total_of(shot.dice, shot.sides) if shot.dice else np.eye(PLAIN_SHOT_DAMAGE + 1)[-1]
        dealt = dealt * faces / HIT_DIE
        dealt[0] += 1 - faces / HIT_DIE
        total = np.convolve(total, dealt)
    return total


def harm(mage: Mage, repair: int, most: int, house_rules: HouseRules) -> Floats:
    """For each damage below `most`, the chance of each thing that it leaves of a mage who spends this on repair."""
    cap = mage.orb.shield_cap
    left = np.zeros((most, cap + 1 + len(WOUNDS)))
    for repaired, chance in enumerate(total_of(repair, REPAIR_DIE)):
        if chance:
            left += chance * _past(protection(mage, repaired, house_rules), most, cap, "serious" in mage.wounds)
    return left


@cache
def _past(guard: int, most: int, cap: int, wounded: bool) -> Floats:
    left = np.zeros((most, cap + 1 + len(WOUNDS)))
    for taken in range(most):
        if taken <= guard:
            left[taken, min(guard - taken, cap)] = 1
            continue
        for face in range(1, WOUND_DIE + 1):
            wound = wound_for(face + taken - guard, ("serious",) if wounded else ())
            left[taken, cap + 1 + WOUNDS.index(wound) if wound in WOUNDS else 0] += 1 / WOUND_DIE
    return left


def cooled(mage: Mage, order: Order) -> dict[Mage, float]:
    """The mage after the overheat roll, with the chance of each result."""
    rested, heat = replace(mage, heat=0, effect=None), overheat(order, mage)
    if not heat:
        return {rested: 1.0}
    sky = Sky(fighters=(mage,))
    found: dict[Mage, float] = {}
    for face in range(1, OVERHEAT_DIE + 1):
        results: Counter[Mage] = Counter()
        for glitch in range(1, dice_of(sky, mage.name)["glitch"] + 1):
            dice = Dice("", {f"{mage.name}/overheat": [face], f"{mage.name}/glitch": [glitch]})
            after = roll_overheat(rested, order, heat, dice, Chronicle(sky))
            # The glitch die has only as many faces as the order has kinds of spell.
            if not dice.impossible:
                results[after] += 1
        for after, ways in results.items():
            found[after] = found.get(after, 0) + ways / results.total() / OVERHEAT_DIE
    return found
