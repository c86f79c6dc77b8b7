"""Many small matrix games of one shape, solved together by the simplex method."""

import numpy as np

from lab.arrays import Floats

_ZERO = 1e-11
_LEAST_PIVOT = 1e-9


def equilibria(games: Floats) -> tuple[Floats, Floats, Floats]:
    """Each game's value and both players' mixes. The player of the rows maximises."""
    count, rows, columns = games.shape
    # With every payoff from 1 to 2, the columns' player maximises sum(y) under games @ y <= 1, starting at y = 0.
    low = games.min(axis=(1, 2), keepdims=True)
    span = np.maximum(games.max(axis=(1, 2), keepdims=True) - low, _ZERO)
    tableau = np.zeros((count, rows + 1, columns + 1))
    tableau[:, :rows, :columns] = (games - low) / span + 1
    tableau[:, :rows, columns], tableau[:, rows, :columns] = 1, -1
    # Variables are numbered: the rows' slacks first, then the columns.
    basic, free = np.tile(np.arange(rows), (count, 1)), np.tile(rows + np.arange(columns), (count, 1))
    open_games = np.arange(count)
    # Should rounding make a game cycle, it keeps a feasible mix, whose faults the best replies then measure.
    for _ in range(10 * (rows + columns)):
        open_games = open_games[tableau[open_games, rows, :columns].min(axis=1) < -_ZERO]
        if not len(open_games):
            break
        part, each = tableau[open_games], np.arange(len(open_games))
        column = part[:, rows, :columns].argmin(axis=1)
        entering = part[each, :, column]
        usable = entering[:, :rows] > _LEAST_PIVOT
        ratios = (np.maximum(part[:, :rows, columns], 0) + _ZERO / 100) / np.where(usable, entering[:, :rows], 1)
        row = np.where(usable, ratios, np.inf).argmin(axis=1)
        pivot = entering[each, row][:, None]
        leaving = part[each, row] / pivot
        part -= entering[:, :, None] * leaving[:, None, :]
        part[each, row] = leaving
        part[each, :, column] = -entering / pivot
        part[each, row, column] = 1 / pivot[:, 0]
        tableau[open_games] = part
        basic[open_games, row], free[open_games, column] = free[open_games, column], basic[open_games, row]
    primal, dual = np.zeros((2, count, rows + columns))
    np.put_along_axis(primal, basic, tableau[:, :rows, columns], axis=1)
    np.put_along_axis(dual, free, tableau[:, rows, :columns], axis=1)
    own, foe = _mix(dual[:, :rows]), _mix(primal[:, rows:])
    return np.einsum("gr,grc,gc->g", own, games, foe), own, foe


def _mix(weights: Floats) -> Floats:
    kept = np.where(weights > _LEAST_PIVOT, weights, 0)
    return np.asarray(kept / kept.sum(axis=1, keepdims=True))
