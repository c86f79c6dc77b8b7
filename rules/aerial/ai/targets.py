"""Who shoots at whom. Everybody on a side works out the same plan, so they need not talk."""

from typing import NamedTuple

from rules.aerial.ai.evaluation import power
from rules.aerial.mechanics.attacks import range_modifier
from rules.aerial.mechanics.shield import standing_shield
from rules.aerial.model.battle import AerialBattle, Distance
from rules.aerial.model.mage import Mage
from rules.aerial.model.numbers import Numbers
from rules.labelled_dice import Dice
from rules.missions.goals import NO_GOALS, Goals

_MOST_MARKS = 3
# The tenths of the damage that land at normal range, roughly, and the fewest that are counted on.
_LANDS, _LANDS_AT_WORST = 6, 1
# The share of a full repair that a foe is expected to make.
_REPAIRS = 0.6
# How much more than should be enough is aimed at a foe whom an objective names.
_MAKING_SURE = 1.5


class Mark(NamedTuple):
    """A foe whom a mage means to fire at."""

    foe: Mage
    # The damage dice worth throwing at this foe before turning to the next.
    dice: float
    # Who else is firing at this foe.
    helpers: tuple[Mage, ...] = ()


def marks(sky: AerialBattle, name: str, goals: Goals = NO_GOALS) -> list[Mark]:
    """The side finishes one foe before it starts on another, and leaves one at whom enough is aimed already."""
    foes, side = sky.targets(name), sky[name].side
    toughness = {foe.name: _toughness(foe, sky) for foe in foes}
    wanted = {name: each * (_MAKING_SURE if name in goals.prizes else 1) for name, each in toughness.items()}
    die = _mean(sky.numbers.damage_die)
    # The dying are gone after this round whatever hits them.
    prize = {foe.name: (foe.status != "dying") * value(foe, foes, goals) / toughness[foe.name] for foe in foes}
    helpers: dict[str, list[Mage]] = {foe.name: [] for foe in foes}
    own: list[tuple[Mage, float]] = []
    for mage in (each for each in sky.standing if each.side == side):
        lands = {foe.name: _lands(sky.distance(mage.name, foe.name), sky.numbers) for foe in foes}
        ranked = sorted(foes, key=lambda foe: -prize[foe.name] * lands[foe.name] * _need(foe.name, wanted, toughness))
        first = ranked[0].name
        if mage.name == name:
            spare = [foe for foe in ranked[1:] if prize[foe.name] and sky.distance(name, foe.name) != "out"]
            own = [(foe, wanted[foe.name] / lands[foe.name] / die) for foe in (ranked[0], *spare)][:_MOST_MARKS]
        else:
            helpers[first].append(mage)
        wanted[first] -= _firepower(mage, sky.numbers) * lands[first]
    return [Mark(foe, dice, tuple(helpers[foe.name])) for foe, dice in own]


def value(foe: Mage, foes: list[Mage], goals: Goals) -> float:
    """What felling a foe is worth, in points of power. One whom an objective names outweighs the strongest."""
    if foe.name in goals.prizes:
        return goals.worth(foe.name) * max(map(power, foes))
    return power(foe) / max(1, foe.toughness)


def any_mark(sky: AerialBattle, name: str, ai_dice: Dice, goals: Goals = NO_GOALS) -> list[Mark]:
    """A foe picked at random, among those whom an objective names and those within reach, if there are any."""
    foes = sky.targets(name)
    foes = [foe for foe in foes if foe.name in goals.prizes] or foes
    foes = [foe for foe in foes if sky.distance(name, foe.name) != "out"] or foes
    return [Mark(foes[ai_dice.die(f"{name}/target", len(foes)) - 1], 0)]


def _lands(distance: Distance, numbers: Numbers) -> float:
    tenths = 0 if distance == "out" else _LANDS + 10 * range_modifier(distance, numbers) / numbers.hit_die
    return min(10, max(_LANDS_AT_WORST, tenths)) / 10


def _need(foe: str, wanted: dict[str, float], toughness: dict[str, float]) -> float:
    """A weight: 1 while a foe needs more fire, and then the smaller the more is aimed at them."""
    return 1 if wanted[foe] > 0 else 0.2 * toughness[foe] / (toughness[foe] - wanted[foe])


def _toughness(foe: Mage, sky: AerialBattle) -> float:
    repair = _REPAIRS * _mean(sky.numbers.repair_die) * foe.throughput * foe.can_cast("shield")
    excess = _telling_excess(sky.numbers) * (2 / 3 if "serious" in foe.wounds else 1)
    if foe.toughness:
        # Any damage past the shield is this round's one hit, so two dice make sure of it.
        excess = 2 * _mean(sky.numbers.damage_die)
    return standing_shield(foe, sky.house_rules) + repair + excess


def _telling_excess(numbers: Numbers) -> int:
    """The damage past a shield that all but settles a wound roll."""
    survived = max((row.upto for row in numbers.wound if row.result in ("scratch", "serious")), default=0)
    return max(0, survived) + 2


def _mean(die: int) -> float:
    return (die + 1) / 2


def _firepower(mage: Mage, numbers: Numbers) -> float:
    if not mage.can_cast("artillery"):
        return numbers.plain_shot_damage
    energy = mage.throughput + min(2, numbers.max_overheat) if mage.status == "dying" else mage.orb.ceiling - mage.flies
    return _mean(numbers.damage_die) * energy
