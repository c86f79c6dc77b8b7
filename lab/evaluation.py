"""What a given strategy is worth: against another, or against the best that can be done to it."""

from dataclasses import dataclass

import numpy as np

from lab.arrays import Floats, Ints
from lab.payoffs import Meeting, replies
from lab.strategy import Strategy, pure

_ROUNDING = 1e-12
_MOST_ROUNDS = 20_000
_MOST_IMPROVEMENTS = 100
_ROUNDS_PER_IMPROVEMENT = 100
# Where a reply can drag the duel out for thousands of rounds, its leads creep up at a pace that hardly slows.
_CREEP, _MOST_CREEPING = 0.95, 3


@dataclass(frozen=True, eq=False)
class Reply:
    strategy: Strategy
    # By state: no way of playing, with or without memory, scores more than this.
    bounds: Floats

    @property
    def value(self) -> float:
        return float(self.bounds[self.strategy.game.opening])


def scores(own: Strategy, foe: Strategy, precision: float = 1e-9) -> Floats:
    """The first strategy's expected score from each state, once another round moves none by more than `precision`."""
    meeting, leads = Meeting(own, foe), np.zeros(own.game.states)
    for _ in range(_MOST_ROUNDS):
        leads, later = meeting.earlier(leads), leads
        if np.abs(leads - later).max() <= precision:
            break
    return leads + 0.5


def score(own: Strategy, foe: Strategy, precision: float = 1e-9) -> float:
    return float(scores(own, foe, precision)[own.game.opening])


def best_reply(against: Strategy, slack: float = 1e-7, guess: Floats | None = None) -> Reply:
    """The best reply among all legal orders, with a proven bound on its score that is loose by about `slack` a round.

    A lead is an expected score less one half. A lead for each state is an upper bound on every reply if no order
    improves on it in any state, and if it is not negative where the reply can make the duel endless. Policy iteration
    only approaches such leads from below, so the reply gets a bonus of `slack` a round, which lifts it past them.
    There is no bonus where the duel can be endless, since it would add up without limit.
    """
    game, side = against.game, 1 - against.side
    everywhere, endless = np.arange(game.states), _endless(against)
    pay, floor, excused = np.full(game.states, slack), np.full(game.states, -0.5), np.zeros(game.states)
    pay[endless], floor[endless], excused[endless] = 0, 0, _ROUNDING
    settled = _ROUNDING / 10 if len(endless) else slack / 4
    leads = floor.copy() if guess is None else np.maximum(guess - 0.5, floor)
    leads[endless], pace, creeping = 0, np.inf, 0
    for _ in range(_MOST_IMPROVEMENTS):
        best, choices = replies(against, game.prospects(side, leads), everywhere)
        reply = pure(game, side, choices)
        if (np.minimum(best, 0.5) <= leads + excused).all():
            return Reply(reply, leads + 0.5)
        meeting, leads = Meeting(reply, against), np.clip(best + pay, floor, 0.5)
        for _ in range(_ROUNDS_PER_IMPROVEMENT):
            leads, later = np.clip(meeting.earlier(leads) + pay, floor, 0.5), leads
            if (moved := np.abs(leads - later).max()) <= settled:
                break
        creeping, pace = creeping + 1 if moved > max(settled, _CREEP * pace) else 0, moved
        if creeping == _MOST_CREEPING:
            break
    # No bound was proved, so give the one that always holds: nobody scores more than a win.
    return Reply(reply, np.ones(game.states))


def _endless(against: Strategy) -> Ints:
    """The states from which some reply makes certain that the duel never ends."""
    game = against.game
    states, endings = np.arange(game.states), np.full(game.endings.shape, -1.0)
    while len(states):
        # Minus the chance of leaving those states: a sum of terms of one sign, so that its zero is exact.
        marks = np.full(game.states, -1.0)
        marks[states] = 0
        kept = replies(against, game.prospects(1 - against.side, marks, endings), states)[0] == 0
        if kept.all():
            break
        states = states[kept]
    return states
