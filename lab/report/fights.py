"""Duels played out by the bot's own resolver, and the intervals of what they show."""

from collections import Counter
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from lab.duellist import NAMES
from lab.strategy import Strategy
from rules.aerial.mechanics.overheat import overheat
from rules.aerial.mechanics.round import resolve
from rules.labelled_dice import Dice

MOST_ROUNDS = 100
# For 95% intervals.
_Z = 1.96


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


class Fight(NamedTuple):
    rounds: int
    # Each mage's status at the end.
    statuses: tuple[str, ...]
    overheated: bool

    @property
    def down(self) -> list[bool]:
        return [status in ("dead", "dying", "falling") for status in self.statuses]

    @property
    def ending(self) -> str:
        return ("undecided", "win", "both")[sum(self.down)]


def share(count: int, total: int) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1."""
    seen, pull = count / total, _Z**2 / total
    middle, half = (seen + pull / 2) / (1 + pull), sqrt(pull * seen * (1 - seen) + pull**2 / 4) / (1 + pull)
    return Estimate(seen, max(0, middle - half), min(1, middle + half))


def mean(samples: list[float]) -> Estimate:
    middle, half = fmean(samples), _Z * stdev(samples) / sqrt(len(samples))
    return Estimate(middle, middle - half, middle + half)


@dataclass(frozen=True)
class Sample:
    fights: list[Fight]

    @property
    def rounds(self) -> Estimate:
        return mean([fight.rounds for fight in self.fights])

    @property
    def score(self) -> Estimate:
        """The first mage's."""
        return mean([0.5 + (fight.down[1] - fight.down[0]) / 2 for fight in self.fights])

    @property
    def overheated(self) -> Estimate:
        return share(sum(fight.overheated for fight in self.fights), len(self.fights))

    def lengths(self, longest: int) -> list[Estimate]:
        """The share of fights of each length from 1; the last includes all the longer ones."""
        counts = Counter(min(fight.rounds, longest) for fight in self.fights)
        return [share(counts[rounds], len(self.fights)) for rounds in range(1, longest + 1)]

    def ended(self, ending: str) -> Estimate:
        return share(sum(fight.ending == ending for fight in self.fights), len(self.fights))

    def with_any(self, *statuses: str) -> Estimate:
        return share(sum(bool({*fight.statuses} & {*statuses}) for fight in self.fights), len(self.fights))


def played(strategies: tuple[Strategy, Strategy], count: int, seed: str) -> Sample:
    return Sample([_fight(strategies, f"{seed}/{number}") for number in range(count)])


def _fight(strategies: tuple[Strategy, Strategy], seed: str) -> Fight:
    game, random = strategies[0].game, Random(seed)
    sky, rounds, overheated = game.sky(game.opening), 0, False
    while rounds < MOST_ROUNDS and game.state(sky) is not None:
        orders = {}
        for name, strategy in zip(NAMES, strategies, strict=True):
            options, chances = zip(*strategy.orders(sky, name), strict=True)
            orders[name] = order = random.choices(options, chances)[0]
            # The last spell's heat is free, so it is no gamble.
            overheated |= sky[name].status == "active" and overheat(order, sky[name]) > 0
        rounds += 1
        sky = resolve(sky, orders, Dice(f"{seed}/{rounds}")).battle
    return Fight(rounds, tuple(sky[name].status for name in NAMES), overheated)
