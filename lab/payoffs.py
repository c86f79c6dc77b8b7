"""What orders are worth, one round ahead. Small games use NumPy, and so never wait for a compiler."""

import numpy as np

from lab.arrays import Floats, Ints, spread, starts_of
from lab.game import Game
from lab.strategy import Strategy

# The size of game from which the compiled kernels repay their start-up.
COMPILED_FROM = 300_000


def payoffs(game: Game, side: int, prospects: Floats, states: Ints, choices: Ints, answers: Ints) -> Floats:
    """A side's lead when, in each of `states`, it makes one of `choices` and the enemy one of `answers`."""
    own, foe = game.seats[side], game.seats[1 - side]
    if game.compiled or game.size >= COMPILED_FROM:
        from lab import kernels

        return kernels.payoffs(own, foe, prospects, states, choices, answers)
    step, flight, foe_flight = own.distance[states], own.flight[choices], foe.flight[answers]
    left = own.harm[own.guard[states], own.repair[choices], foe.volley[answers], foe.faces[step, foe_flight, flight]]
    foe_left = foe.harm[
        foe.guard[states], foe.repair[answers], own.volley[choices], own.faces[step, flight, foe_flight]
    ]
    place = (own.moved[step, flight, foe_flight], foe.fate[answers], own.fate[choices])
    blocks = np.ravel_multi_index(place, prospects.shape[:3])
    matrices, leads = prospects.reshape(-1, *prospects.shape[3:]), np.empty(len(states))
    for block in np.flatnonzero(np.bincount(blocks)):
        rows = np.flatnonzero(blocks == block)
        leads[rows] = np.einsum("ij,ij->i", left[rows] @ matrices[block], foe_left[rows])
    return leads


def replies(against: Strategy, prospects: Floats, states: Ints) -> tuple[Floats, Ints]:
    """In each of `states`, the most that any legal order gets against a strategy, and that order."""
    game, side = against.game, 1 - against.side
    own, foe = game.seats[side], game.seats[against.side]
    if game.compiled or game.size >= COMPILED_FROM:
        from lab import kernels

        return kernels.replies(own, foe, prospects, states, against.starts, against.choices, against.chances)
    rows, choices = spread(own.first[states], own.options[states])
    pairs, answers, chances = against.within(states[rows])
    leads = np.bincount(pairs, chances * payoffs(game, side, prospects, states[rows[pairs]], choices[pairs], answers))
    starts = starts_of(own.options[states])[:-1]
    best = np.maximum.reduceat(leads, starts)
    return best, np.maximum.reduceat(np.where(leads == best[rows], choices, -1), starts)


class Meeting:
    """Two strategies against each other, from the first one's side."""

    def __init__(self, own: Strategy, foe: Strategy) -> None:
        self.game, self.side = own.game, own.side
        states, choices, chances = own.within(np.arange(own.game.states))
        pairs, self.answers, foe_chances = foe.within(states)
        self.states, self.choices, self.chances = states[pairs], choices[pairs], chances[pairs] * foe_chances

    def earlier(self, leads: Floats, endings: Floats | None = None) -> Floats:
        """The leads one round before these."""
        prospects = self.game.prospects(self.side, leads, endings)
        paid = payoffs(self.game, self.side, prospects, self.states, self.choices, self.answers)
        return np.asarray(np.bincount(self.states, self.chances * paid), np.float64)
