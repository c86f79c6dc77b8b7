"""The chances of each step of a round, found by putting every face of its dice to the rules' own functions."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache

import numpy as np

from lab.arrays import Floats
from rules.aerial.mechanics.attacks import HIT_DIE, die_label, fire, shots_of
from rules.aerial.mechanics.overheat import OVERHEAT_DIE, chances, effects_of, overheated
from rules.aerial.mechanics.round import after_fire, heat_to_roll
from rules.aerial.mechanics.shield import REPAIR_DIE, capped, protection
from rules.aerial.mechanics.wounds import WOUND_DIE, wound_for, wounded
from rules.aerial.model.battle import AerialBattle, HouseRules
from rules.aerial.model.mage import Mage, Wound
from rules.aerial.model.order import Attack, Order
from rules.events import Chronicle
from rules.labelled_dice import Dice

# The results of enemy fire are numbered: first each shield from 0 to its cap, then each of these.
WOUNDS: tuple[Wound, ...] = ("serious", "mortal", "fatal")


@cache
def total_of(dice: int, sides: int) -> Floats:
    if not dice:
        return np.ones(1)
    return np.convolve(total_of(dice - 1, sides), [0, *[1 / sides] * sides])


def hitting_faces(before: AerialBattle, after: AerialBattle, orders: dict[str, Order], name: str, foe: str) -> int:
    """On how many faces of its die an attack hits, when the round takes the pair from one distance to another."""
    orders = orders | {name: replace(orders[name], attacks=(Attack(foe, 0),))}
    throws = (Dice("", {f"{name}/{die_label('hit', 1)}": [face]}) for face in range(1, HIT_DIE + 1))
    return sum(fire(before, after, orders, dice, Chronicle(before))[foe] > 0 for dice in throws)


def damage(order: Order, faces: int) -> Floats:
    """The chance of each total, when so many faces hit."""
    total = np.ones(1)
    for shot in shots_of(order, AerialBattle()):
        dealt = np.concatenate(([0] * shot.flat_damage, total_of(shot.dice, shot.sides))) * faces / HIT_DIE
        dealt[0] += 1 - faces / HIT_DIE
        total = np.convolve(total, dealt)
    return total


def harm(mage: Mage, repair: int, most: int, house_rules: HouseRules) -> Floats:
    """For each damage below `most`, the chance of each thing that it leaves of a mage who spends this on repair."""
    left = np.zeros((most, mage.orb.shield_cap + 1 + len(WOUNDS)))
    for repaired, chance in enumerate(total_of(repair, REPAIR_DIE)):
        if chance:
            left += chance * _past(replace(mage, shield=0), protection(mage, repaired, house_rules), most)
    return left


@lru_cache(maxsize=1024)
def _past(mage: Mage, guard: int, most: int) -> Floats:
    shields = mage.orb.shield_cap + 1
    left = np.zeros((most, shields + len(WOUNDS)))
    for taken in range(most):
        if (net := capped(mage, guard - taken)) >= 0:
            left[taken, net] = 1
            continue
        for face in range(1, WOUND_DIE + 1):
            wound = wound_for(face - net, mage.wounds)
            left[taken, shields + WOUNDS.index(wound) if wound in WOUNDS else 0] += 1 / WOUND_DIE
    return left


def endings(mage: Mage, order: Order) -> Iterator[tuple[int, Mage, float]]:
    """Each thing that enemy fire can leave of a mage, each way that the overheat roll then goes, and its chance."""
    hit = [after_fire(mage, shield) for shield in range(mage.orb.shield_cap + 1)]
    hit += [hit[0] if hit[0].status == "dead" else wounded(hit[0], wound) for wound in WOUNDS]
    for left, after in enumerate(hit):
        if not (heat := heat_to_roll(mage, order, after)):
            yield left, after, 1
            continue
        for row, faces in chances(heat, mage).items():
            effects = effects_of(row, order)
            for effect in effects:
                yield left, overheated(after, heat, row, effect), faces / OVERHEAT_DIE / len(effects)
