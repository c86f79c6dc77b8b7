"""How a duel between two strategies goes, found by carrying every state's chance forward round by round."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lab.arrays import Floats, Ints
from lab.game import Game
from lab.strategy import Strategy

# A duel that lasts this long counts as endless, and as this many rounds.
MOST_ROUNDS = 500
# A duel is followed until it is this unlikely to be still going.
_UNFINISHED = 1e-5
# A state this much less likely than the likeliest waits until more chance has gathered in it. None is dropped.
_RARE = 1e-3


class Pairings(NamedTuple):
    """Every pair of orders that a round may see, with its state and its chance."""

    states: Ints
    choices: tuple[Ints, Ints]
    chances: Floats


@dataclass(frozen=True, eq=False)
class Course:
    game: Game
    # By state: how many rounds are played from it, on average.
    visits: Floats
    # The chance of each ending, by [distance, side 0's condition, side 1's].
    endings: Floats
    # The chance that the duel ends with somebody falling with a broken orb.
    falls: float
    # The chance that the duel comes to one of the choices at which it was to stop.
    stopped: float

    @property
    def rounds(self) -> float:
        return float(self.visits.sum())

    @property
    def score(self) -> float:
        """Side 0's."""
        return 0.5 + float((self.endings * self.game.endings).sum())

    @property
    def both_down(self) -> float:
        one, other = (np.array([*(each.dying for each in side.conditions), True, False]) for side in self.game.sides)
        return float(self.endings[:, one][:, :, other].sum())


def course_of(one: Strategy, other: Strategy, stop_at: tuple[Floats, Floats] | None = None) -> Course:
    """`stop_at` marks with 1 each side's choices past which the duel is not followed."""
    game = one.game
    visits, now, endings = np.zeros(game.states), np.zeros(game.states), np.zeros(game.endings.shape)
    now[game.opening], falls, stopped = 1, 0.0, 0.0
    for _ in range(MOST_ROUNDS):
        played = np.where(now >= _RARE * now.max(), now, 0)
        visits += played
        pairings = _pairings(one, other, played)
        if stop_at:
            stops = np.maximum(*(marks[choices] for marks, choices in zip(stop_at, pairings.choices, strict=True)))
            stopped += float(pairings.chances @ stops)
            pairings = pairings._replace(chances=pairings.chances * (1 - stops))
        cells, fell = _after_round(game, pairings)
        now += cells[game.cells] - played
        cells[game.cells] = 0
        endings, falls = endings + cells, falls + fell
        if now.sum() < _UNFINISHED:
            break
    return Course(game, visits, endings, falls, stopped)


def _pairings(one: Strategy, other: Strategy, now: Floats) -> Pairings:
    states = np.flatnonzero(now)
    rows, choices, chances = one.within(states)
    pairs, answers, foe_chances = other.within(states[rows])
    states = states[rows[pairs]]
    return Pairings(states, (choices[pairs], answers), now[states] * chances[pairs] * foe_chances)


def _after_round(game: Game, pairings: Pairings) -> tuple[Floats, float]:
    """The chance of each cell of the game after these orders, and the chance that somebody falls."""
    (own, foe), (states, (choices, answers), chances) = game.seats, pairings
    step, flight, foe_flight = own.distance[states], own.flight[choices], foe.flight[answers]
    left = own.harm[own.guard[states], own.repair[choices], foe.volley[answers], foe.faces[step, foe_flight, flight]]
    foe_left = foe.harm[
        foe.guard[states], foe.repair[answers], own.volley[choices], own.faces[step, flight, foe_flight]
    ]
    shape = (len(game.distances), *(len(side.falling) for side in game.sides))
    blocks = np.ravel_multi_index((own.moved[step, flight, foe_flight], own.fate[choices], foe.fate[answers]), shape)
    # By [new distance, side 0's fate, side 1's, what is left of side 0, what of side 1].
    joint = np.zeros((np.prod(shape), left.shape[1], foe_left.shape[1]))
    by_block = np.argsort(blocks)
    for rows in np.split(by_block, np.flatnonzero(np.diff(blocks[by_block])) + 1):
        joint[blocks[rows[0]]] = (left[rows].T * chances[rows]) @ foe_left[rows]
    # Each side's fate and what is left of it become one axis, so that the rest is products of matrices.
    aloft, foe_aloft = (1 - side.falling.ravel() for side in game.sides)
    joint = joint.reshape(*shape, *joint.shape[1:]).transpose(0, 1, 3, 2, 4).reshape(shape[0], len(aloft), -1)
    landing, foe_landing = (each.reshape(shape[0], -1, each.shape[-1]) for each in game.landings)
    cells = landing.transpose(0, 2, 1) @ joint @ foe_landing
    return cells, float(chances.sum() - (aloft @ joint @ foe_aloft).sum())
