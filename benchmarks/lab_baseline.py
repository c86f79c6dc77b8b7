"""The plain way to solve a small duel: value iteration, with one SciPy linear program for each state.

It starts from the lab's tables, so that only the solving differs. `python -m benchmarks.lab_baseline ORB VS`
prints the value of the duel without overheating or moves.
"""

import sys

import numpy as np
from scipy.optimize import linprog

from lab.arrays import Floats
from lab.game import Game
from lab.orbs import orb_named
from lab.payoffs import payoffs

# Enough for the value's three decimals, and looser than the lab's own target.
PRECISION = 1e-4


def matrix_value(matrix: Floats) -> float:
    rows, columns = matrix.shape
    found = linprog(
        c=[0] * rows + [-1],
        A_ub=np.hstack([-matrix.T, np.ones((columns, 1))]),
        b_ub=np.zeros(columns),
        A_eq=[[1] * rows + [0]],
        b_eq=[1],
        bounds=[(0, None)] * rows + [(None, None)],
    )
    return -found.fun


def value(game: Game) -> float:
    leads, change = np.zeros(game.states), 1.0
    while change > PRECISION:
        prospects, later = game.prospects(0, leads), leads.copy()
        for state in range(game.states):
            ranges = (seat.first[state] + np.arange(seat.options[state]) for seat in game.seats)
            choices, answers = np.meshgrid(*ranges, indexing="ij")
            paid = payoffs(game, 0, prospects, np.full(choices.size, state), choices.ravel(), answers.ravel())
            leads[state] = matrix_value(paid.reshape(choices.shape))
        change = np.abs(leads - later).max()
    return 0.5 + leads[game.opening]


if __name__ == "__main__":
    print(value(Game(*map(orb_named, sys.argv[1:]), overheat=(False, False), moves=False)))
