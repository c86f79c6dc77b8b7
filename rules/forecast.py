"""A round's chances as data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, TypeAlias

# A quantity's outcomes, all numbers or all keys, with their chances.
Outcomes: TypeAlias = Mapping[int, Fraction] | Mapping[str, Fraction]


@dataclass(frozen=True)
class Attempt:
    """One attack or throw."""

    who: str
    # As a scenario labels its die, less the name.
    label: str
    # A throw has none.
    target: str | None
    # What may come of it. The wording of each is `odds-attempt-KEY`.
    chances: Mapping[str, Fraction]


@dataclass(frozen=True)
class Forecast:
    # By fighter and quantity. A quantity's wording is `odds-of-KEY`, and an outcome's `odds-is-KEY` or `value-KEY`.
    fighters: Mapping[str, Mapping[str, Outcomes]]
    attempts: Sequence[Attempt]

    def as_json(self) -> dict[str, Any]:
        return self._written(float) | {"exact": self._written(str)}

    def _written(self, number: type[float] | type[str]) -> dict[str, Any]:
        def row(outcomes: Outcomes) -> dict[str, float | str]:
            return {str(outcome): number(chance) for outcome, chance in outcomes.items()}

        return {
            "fighters": {name: {key: row(each) for key, each in own.items()} for name, own in self.fighters.items()},
            "attempts": [
                {"who": each.who, "label": each.label, "target": each.target, **row(each.chances)}
                for each in self.attempts
            ],
        }


def mean(chances: Mapping[int, Fraction]) -> Fraction:
    return sum((value * chance for value, chance in chances.items()), Fraction(0))
