"""The chances of each step of a round, found by putting every face of its dice to the rules' own functions."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache

import numpy as np

from lab.arrays import Floats
from rules.aerial.mechanics.attacks import die_label, fire, shots_of
from rules.aerial.mechanics.overheat import chances, effects_of, overheated
from rules.aerial.mechanics.round import after_fire, heat_to_roll
from rules.aerial.mechanics.shield import capped, protection
from rules.aerial.mechanics.wounds import wound_for, wounded
from rules.aerial.model.battle import AerialBattle, HouseRules
from rules.aerial.model.mage import Mage, Wound
from rules.aerial.model.numbers import Numbers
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
    orders = orders | {name: replace(orders[name], attacks=(Attack(foe, 1),))}
    faces = range(1, before.numbers.hit_die + 1)
    throws = (Dice("", {f"{name}/{die_label('hit', 1)}": [face]}) for face in faces)
    return sum(fire(before, after, orders, dice, Chronicle(before))[foe] > 0 for dice in throws)


def damage(order: Order, faces: int, numbers: Numbers) -> Floats:
    """The chance of each total, when so many faces hit."""
    total, hits = np.ones(1), faces / numbers.hit_die
    for shot in shots_of(order, AerialBattle(numbers=numbers)):
        dealt = np.concatenate(([0] * shot.flat_damage, total_of(shot.dice, shot.sides))) * hits
        dealt[0] += 1 - hits
        total = np.convolve(total, dealt)
    return total


def harm(mage: Mage, repair: int, most: int, house_rules: HouseRules, numbers: Numbers) -> Floats:
    """For each damage below `most`, the chance of each thing that it leaves of a mage who spends this on repair."""
    left = np.zeros((most, mage.orb.shield_cap_under(numbers) + 1 + len(WOUNDS)))
    bare = replace(mage, shield=0)
    for repaired, chance in enumerate(total_of(repair, numbers.repair_die)):
        if chance:
            left += chance * _past(bare, protection(mage, repaired, house_rules, numbers), most, numbers)
    return left


@lru_cache(maxsize=1024)
def _past(mage: Mage, guard: int, most: int, numbers: Numbers) -> Floats:
    shields = mage.orb.shield_cap_under(numbers) + 1
    left = np.zeros((most, shields + len(WOUNDS)))
    for taken in range(most):
        if (net := capped(mage, guard - taken, numbers)) >= 0:
            left[taken, net] = 1
            continue
        for wound, faces in _wounds(-net, mage.wounds, numbers).items():
            left[taken, shields + WOUNDS.index(wound) if wound in WOUNDS else 0] += faces / numbers.wound_die
    return left


@lru_cache(maxsize=1024)
def _wounds(excess: int, earlier: tuple[Wound, ...], numbers: Numbers) -> Counter[Wound]:
    """How many of the die's faces lead to each wound."""
    return Counter(wound_for(face + excess, earlier, numbers) for face in range(1, numbers.wound_die + 1))


def endings(mage: Mage, order: Order, numbers: Numbers) -> Iterator[tuple[int, Mage, float]]:
    """Each thing that enemy fire can leave of a mage, each way that the overheat roll then goes, and its chance."""
    hit = [after_fire(mage, shield) for shield in range(mage.orb.shield_cap_under(numbers) + 1)]
    hit += [hit[0] if hit[0].status == "dead" else wounded(hit[0], wound) for wound in WOUNDS]
    for left, after in enumerate(hit):
        if not (heat := heat_to_roll(mage, order, after)):
            yield left, after, 1
            continue
        for row, faces in chances(heat, mage, numbers).items():
            effects = effects_of(row, order)
            for effect in effects:
                yield left, overheated(after, heat, row, effect), faces / numbers.overheat_die / len(effects)
