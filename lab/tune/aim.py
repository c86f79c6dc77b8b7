"""The ranges that an author wants a duel's figures in, and how far a duel is from them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lab.arrays import Floats
from lab.balance import Balance
from lab.course import MOST_ROUNDS
from rules.notes import Refusal


class Range(NamedTuple):
    low: float
    high: float


# The figures that an aim is about, and what each can be.
POSSIBLE = {
    "skill": Range(0, 1),
    "rounds": Range(1, MOST_ROUNDS),
    "both_down": Range(0, 1),
    "overheats": Range(0, 1),
}
# Differences that weigh the same in a search: in skill, in the logarithm of the rounds, and in the two shares.
_UNITS = np.array([0.05, 0.3, 0.1, 0.15])
_NUMBER = r"\s*([0-9]{1,6}(?:[.,][0-9]{1,6})?)\s*"
_RANGE = re.compile(rf"{_NUMBER}(%?)\s*(?:[-–—]|\.\.){_NUMBER}(%?)\s*")


def _on_one_scale(skill: float, rounds: float, both_down: float, overheats: float) -> Floats:
    return np.asarray(np.array([skill, np.log(rounds), both_down, overheats]) / _UNITS)


def point_of(balance: Balance) -> Floats:
    """A duel's figures on one scale."""
    return _on_one_scale(*(getattr(balance, figure) for figure in POSSIBLE))


@dataclass(frozen=True)
class Aim:
    ranges: Mapping[str, Range]

    def holds(self, figure: str, balance: Balance) -> bool:
        # A share of all duels comes out a hair from 1.
        return bool(self.ranges[figure].low <= round(getattr(balance, figure), 4) <= self.ranges[figure].high)

    def met_by(self, balance: Balance) -> bool:
        return all(self.holds(figure, balance) for figure in POSSIBLE)

    def distance(self, point: Floats) -> float:
        """How far the figures are outside their ranges, added up. Inside them, minus the room to the nearest edge."""
        outside = []
        for end, sign in ((0, 1), (1, -1)):
            edges = _on_one_scale(*(self.ranges[figure][end] for figure in POSSIBLE))
            crossable = [self.ranges[figure][end] != possible[end] for figure, possible in POSSIBLE.items()]
            outside += (sign * (edges - point))[crossable].tolist()
        return float(sum(each for each in outside if each > 0) or max(outside, default=0))


def aim_from(written: Mapping[str, str]) -> Aim:
    """From a text such as 3-8 or 0-35% for each figure."""
    return Aim({figure: _range(figure, written[figure]) for figure in POSSIBLE})


def _range(figure: str, text: str) -> Range:
    possible = POSSIBLE[figure]
    if found := _RANGE.fullmatch(text):
        unit = 100 if found[2] or found[4] else 1
        low, high = (float(each.replace(",", ".")) / unit for each in (found[1], found[3]))
        if possible.low <= low <= high <= possible.high:
            return Range(low, high)
    option = "--" + figure.replace("_", "-")
    raise Refusal("lab-tune-bad-range", option=option, figure=figure, value=text[:60], limit=MOST_ROUNDS)
