"""Exact odds, against icepool answering the same questions. Neither keeps anything from one question to the next."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from random import Random
from statistics import median
from time import perf_counter
from typing import Any

from icepool import Die

from benchmarks.figures import Figure, at_most
from rules.aerial.model.battle import AerialBattle, HouseRules
from rules.aerial.model.mage import Mage, Orb
from rules.aerial.model.order import Attack, Order
from rules.aerial.odds.exact import fates
from rules.fairy_crisis.odds.rolls import opposed

QUESTIONS, PASSES = 40, 5
TARGET = "target"


@dataclass(frozen=True)
class Volley:
    """The wound that some attackers give one mage."""

    # Each attacker's evasion, with 0 for hover, and the energy of each attack.
    attackers: tuple[tuple[int, tuple[int, ...]], ...]
    evade: int
    shield: int
    repair: int
    capped_first: bool
    wounded: bool


def volley(chance: Random, attackers: int) -> Volley:
    def attacker() -> tuple[int, tuple[int, ...]]:
        return chance.randint(0, 2), tuple(chance.randint(1, 3) for _ in range(chance.randint(1, 3)))

    evade, shield, repair = chance.randint(0, 2), chance.randint(0, 12), chance.randint(0, 3)
    firing = tuple(attacker() for _ in range(attackers))
    return Volley(firing, evade, shield, repair, chance.random() < 0.5, chance.random() < 0.3)


def wound_by_us(asked: Volley) -> dict[str, Fraction]:
    orb = Orb(throughput=3, ceiling=12)
    mages = [Mage(name=TARGET, side="red", orb=orb, shield=asked.shield, wounds=("serious",) * asked.wounded)]
    orders = {TARGET: Order(hover=not asked.evade, evade=asked.evade, shield=asked.repair)}
    for number, (evade, energies) in enumerate(asked.attackers):
        mages.append(Mage(name=str(number), side="blue", orb=orb))
        orders[str(number)] = Order(hover=not evade, evade=evade, attacks=tuple(Attack(TARGET, x) for x in energies))
    sky = AerialBattle(
        fighters=tuple(mages), house_rules=HouseRules(shield_cap="before" if asked.capped_first else "after")
    )
    return {wound or "none": chance for wound, chance in fates(sky, orders)[TARGET].wound.items()}


def wound_by_icepool(asked: Volley) -> dict[str, Fraction]:
    """The rules, stated afresh. The dice are new each time, since a `Die` remembers its sums."""
    d4, d6, d10 = (Die(range(1, sides + 1)) for sides in (4, 6, 10))
    damage = Die([0])
    for evade, energies in asked.attackers:
        hit = d10 + (-evade if evade else 1) >= 2 + 2 * asked.evade
        for energy in energies:
            damage += hit.if_else(energy @ d6, 0)
    guard = asked.shield + asked.repair @ d4
    excess = damage - (guard.clip(None, 12) if asked.capped_first else guard)

    def row(total: int) -> str:
        serious = "mortal" if asked.wounded else "serious"
        return "scratch" if total <= 3 else serious if total <= 7 else "mortal" if total <= 11 else "fatal"

    # Any excess of 11 or more is fatal, and saying so spares icepool most of the table.
    wound = excess.clip(0, 11).map(lambda points: (d10 + points).map(row) if points else "none")
    return {key: Fraction(ways, wound.denominator()) for key, ways in wound.items() if ways}


def opposed_by_icepool(attack: int, defence: int) -> Fraction:
    roll = (3 @ Die(range(1, 101))) // 3
    return Fraction((roll + attack > roll + defence).probability(True))


def _figure(what: str, ours: Sequence[Callable[[], Any]], theirs: Sequence[Callable[[], Any]]) -> Figure:
    times: tuple[list[float], list[float]] = ([], [])
    for _ in range(PASSES):
        answers = []
        for questions, taken in zip((ours, theirs), times, strict=True):
            start = perf_counter()
            answers.append([ask() for ask in questions])
            taken.append((perf_counter() - start) / len(questions))
        if answers[0] != answers[1]:
            return Figure(what, "the answers differ from icepool's", "the same fractions", met=False)
    return at_most(what, median(times[0]), "icepool", median(times[1]), 0.33)


def run() -> Iterator[Figure]:
    chance = Random("odds")
    for what, attackers in (("one attacker", 1), ("five attackers", 5)):
        asked = [volley(chance, attackers) for _ in range(QUESTIONS)]
        ways = ([partial(way, each) for each in asked] for way in (wound_by_us, wound_by_icepool))
        yield _figure(f"Odds of a wound from {what}", *ways)
    pairs = [(chance.randint(20, 100), chance.randint(20, 100)) for _ in range(QUESTIONS)]
    ways = ([partial(way, *pair) for pair in pairs] for way in (opposed, opposed_by_icepool))
    yield _figure("Odds of an opposed roll", *ways)
