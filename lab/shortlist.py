"""The few orders that a side is considering in each state, and the games between two such lists."""

import numpy as np

from lab.arrays import Floats, Ints, starts_of
from lab.game import Game
from lab.matrix import equilibria
from lab.payoffs import payoffs
from lab.strategy import Strategy

_PLACES = 16
# Sweeps for which an order stays listed unused, since it often comes back.
_PATIENCE = 2


class Shortlist:
    """Each state's orders fill its row from the left."""

    def __init__(self, game: Game, side: int) -> None:
        self.game, self.side = game, side
        self.lengths = np.ones(game.states, np.int64)
        self.choices, self.idle = np.zeros((2, game.states, _PLACES), np.int64)
        self.chances = np.zeros((game.states, _PLACES))
        self.choices[:, 0], self.chances[:, 0] = game.seats[side].first, 1

    def strategy(self) -> Strategy:
        used = np.flatnonzero(self.chances)
        starts = starts_of(np.bincount(used // _PLACES))
        return Strategy(self.game, self.side, starts, self.choices.ravel()[used], self.chances.ravel()[used])

    def age(self) -> None:
        """Forget the orders that have gone unused for too long."""
        listed = np.arange(_PLACES) < self.lengths[:, None]
        idle = np.where(self.chances > 0, 0, np.where(listed, self.idle + 1, _PATIENCE + 1))
        order = np.argsort(idle, axis=1, kind="stable")
        self.choices, self.idle = (np.take_along_axis(each, order, axis=1) for each in (self.choices, idle))
        self.chances = np.take_along_axis(self.chances, order, axis=1)
        self.lengths = (idle <= _PATIENCE).sum(axis=1)

    def admit(self, states: Ints, choices: Ints) -> None:
        """In a full row the newcomer takes the place of the least used order."""
        lengths = self.lengths[states]
        spare = (self.chances[states] - self.idle[states] * (self.chances[states] == 0)).argmin(axis=1)
        places = np.where(lengths < _PLACES, lengths, spare)
        self.choices[states, places], self.idle[states, places] = choices, 0
        self.lengths[states] = np.minimum(lengths + 1, _PLACES)

    def copy(self, states: Ints, source: "Shortlist", originals: Ints) -> None:
        """Take for these states what the source lists in the original ones."""
        self.lengths[states], self.choices[states] = source.lengths[originals], source.choices[originals]
        self.idle[states], self.chances[states] = source.idle[originals], source.chances[originals]


def play_off(own: Shortlist, foe: Shortlist, prospects: Floats, states: Ints) -> Floats:
    """Give both lists their equilibrium in these states, and return side 0's lead in each."""
    leads = np.empty(len(states))
    shapes = own.lengths[states] * (_PLACES + 1) + foe.lengths[states]
    own.chances[states], foe.chances[states] = 0, 0
    for shape in np.flatnonzero(np.bincount(shapes)):
        alike, (rows, columns) = shapes == shape, divmod(shape, _PLACES + 1)
        part = states[alike]
        cells = np.broadcast_arrays(
            part[:, None, None], own.choices[part, :rows, None], foe.choices[part, None, :columns]
        )
        games = payoffs(own.game, 0, prospects, *(each.flatten() for each in cells)).reshape(-1, rows, columns)
        leads[alike], own.chances[part, :rows], foe.chances[part, :columns] = equilibria(games)
    return leads
