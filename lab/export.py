"""A strategy as the table that the ace plays from."""

import numpy as np

from lab.arrays import starts_of
from lab.strategy import Strategy
from rules.aerial.ai.solved_table import TOTAL_WEIGHT, Table


def table_of(strategy: Strategy) -> Table:
    game, side = strategy.game, strategy.side
    own, foe = game.sides[side], game.sides[1 - side]
    # A table has a row for every cell, the mage's own condition first, and an empty one where nothing is played.
    cells = game.numbers[:, : game.sides[0].down, : game.sides[1].down]
    states = (cells.transpose(0, 2, 1) if side else cells).ravel()
    played = np.flatnonzero(states >= 0)
    rows, choices, chances = strategy.within(states[played])
    # Rounding the running total, not each chance, keeps every state's weights adding up to the same.
    weights = np.diff(np.rint(np.cumsum(chances) * TOTAL_WEIGHT).astype(np.int64), prepend=0)
    kept = weights > 0
    plans = sorted({own.plans[choice] for choice in np.unique(choices[kept])})
    numbers = {plan: number for number, plan in enumerate(plans)}
    return Table(
        game.distances,
        own.numbers,
        foe.numbers,
        plans,
        starts_of(np.bincount(played[rows[kept]], minlength=len(states))).tolist(),
        [numbers[own.plans[choice]] for choice in choices[kept]],
        weights[kept].tolist(),
    )
