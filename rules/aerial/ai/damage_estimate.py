"""Damage as a chance to miss, a mean and a variance. Unlike exact odds, these cost the same for 2d6 and 60d6."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from rules.aerial.ai.evaluation import worth_after, worths_after
from rules.aerial.mechanics.attacks import HIT_DIE, Shot, aim_across, hitting_faces
from rules.aerial.mechanics.shield import protection
from rules.aerial.model.battle import AerialBattle, HouseRules
from rules.aerial.model.mage import Mage
from rules.aerial.model.numbers import AUTHORS, Numbers
from rules.aerial.model.order import Order
from rules.aerial.model.spell import Spell

# Equally likely points of a bell curve.
_POINTS = [NormalDist().inv_cdf((step + 0.5) / 9) for step in range(9)]


class Volley(NamedTuple):
    # The chance that nothing hits.
    misses: float = 1
    mean: float = 0
    variance: float = 0


class Salvo(NamedTuple):
    """Shots that are alike."""

    shots: int
    # The sum of the modifiers to hit, at normal range.
    bonus: int
    mean: float
    variance: float
    spell: Spell | None = None


def moments(dice: int, sides: int) -> tuple[float, float]:
    return dice * (sides + 1) / 2, dice * (sides**2 - 1) / 12


def salvos(mage: Mage, order: Order, shots: Iterable[Shot], sky: AerialBattle) -> tuple[Salvo, ...]:
    found = []
    for shot, count in Counter(shot._replace(target="", number=1) for shot in shots).items():
        mean, variance = moments(shot.dice, shot.sides)
        bonus = sum(aim_across("normal", mage, order, shot, sky))
        found.append(Salvo(count, bonus, mean + shot.flat_damage, variance, shot.spell))
    return tuple(found)


def fired(at_once: Iterable[Salvo], needed: int, die: int = HIT_DIE) -> Volley:
    """`needed` is the target's defence, less the modifier for range."""
    misses, mean, variance = 1.0, 0.0, 0.0
    for salvo in at_once:
        hit = hitting_faces(salvo.bonus, needed, die) / die
        misses *= (1 - hit) ** salvo.shots
        mean += salvo.shots * hit * salvo.mean
        variance += salvo.shots * hit * (salvo.variance + (1 - hit) * salvo.mean**2)
    return Volley(misses, mean, variance)


def together(volleys: Iterable[Volley]) -> Volley:
    misses, mean, variance = 1.0, 0.0, 0.0
    for each in volleys:
        misses, mean, variance = misses * each.misses, mean + each.mean, variance + each.variance
    return Volley(misses, mean, variance)


def one_of(volleys: Sequence[Volley], chance: float = 1) -> Volley:
    """With this chance one of the volleys is fired, each as likely as another."""
    share = chance / len(volleys)
    mean = share * sum(each.mean for each in volleys)
    square = share * sum(each.variance + each.mean**2 for each in volleys)
    return Volley(1 - chance + share * sum(each.misses for each in volleys), mean, square - mean**2)


def worth_under(volley: Volley, mage: Mage, repair: int, house_rules: HouseRules, numbers: Numbers = AUTHORS) -> float:
    """A mage's expected worth after the volley: a clean miss exactly, and any hits as a bell curve."""
    mended, unsure = moments(repair, numbers.repair_die)
    guard = protection(mage, round(mended), house_rules, numbers)
    unhurt, hits = worth_after(mage, guard, numbers), 1 - volley.misses
    if hits < 1e-9:
        return unhurt
    mean = volley.mean / hits
    spread = sqrt(max(0, (volley.variance + volley.mean**2) / hits - mean**2) + unsure)
    hurt = sum(worths_after(mage, [guard - max(1, mean + spread * point) for point in _POINTS], numbers))
    return volley.misses * unhurt + hits * hurt / len(_POINTS)
