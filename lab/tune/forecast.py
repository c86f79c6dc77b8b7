"""A guess at a variant's figures in the large game, from its figures in the small one."""

from collections.abc import Mapping, Sequence

import numpy as np

from lab.arrays import Floats
from lab.balance import Balance
from lab.tune.aim import point_of
from lab.tune.steps import ENTRIES, Variant

# How strongly the regression prefers "the two games differ as they do on average".
_CAUTION = 0.5
# A unit of the small game's figures counts for this much of a step.
_FIGURE_WEIGHT = 0.5


def forecast(variants: Sequence[Variant], small: Mapping[Variant, Balance], large: Mapping[Variant, Balance]) -> Floats:
    """A point for each variant: its small game's, plus a ridge regression of what the large game has added so far."""

    def features(variant: Variant) -> list[float]:
        steps = dict(variant.steps)
        taken = [max(0, direction * steps.get(entry, 0)) for entry in ENTRIES for direction in (-1, 1)]
        return [*taken, *(_FIGURE_WEIGHT * point_of(small[variant]))]

    known = np.array([features(each) for each in large])
    added = np.array([point_of(large[each]) - point_of(small[each]) for each in large])
    centre, usual = known.mean(axis=0), added.mean(axis=0)
    known -= centre
    weights = np.linalg.solve(known.T @ known + _CAUTION * np.eye(len(centre)), known.T @ (added - usual))
    asked = np.array([features(each) for each in variants]) - centre
    return np.asarray(np.array([point_of(small[each]) for each in variants]) + usual + asked @ weights)
