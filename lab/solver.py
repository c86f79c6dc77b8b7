"""Best play in a duel: value iteration, with a double oracle in every state."""

from collections.abc import Callable
from dataclasses import dataclass
from math import log

import numpy as np

from lab.arrays import Floats
from lab.evaluation import best_reply
from lab.game import Game
from lab.payoffs import COMPILED_FROM, Meeting, replies
from lab.shortlist import Shortlist, play_off
from lab.strategy import Strategy
from rules.aerial.model.battle import HouseRules
from rules.aerial.model.mage import Orb

# Told the share of the work that seems done, from 0 to 1. It never goes back.
Progress = Callable[[float], None]

MOST_SWEEPS = 120
_ROUNDS_PER_SWEEP = 8
_MOST_ADDITIONS = 12


@dataclass(frozen=True, eq=False)
class Solution:
    game: Game
    strategies: tuple[Strategy, Strategy]
    # Side 0's score by state: the estimate, the least that its strategy gets, and the most that side 1's allows.
    values: Floats
    lower: Floats
    upper: Floats

    @property
    def value(self) -> float:
        return float(self.values[self.game.opening])

    @property
    def exploitability(self) -> float:
        """What both sides together could gain, from the opening on, by playing otherwise."""
        return max(0.0, float((self.upper - self.lower)[self.game.opening]))


def solve(
    orb: Orb,
    vs: Orb,
    house_rules: HouseRules | None = None,
    *,
    overheat: tuple[bool, bool] = (True, True),
    moves: bool = True,
    target: float | None = None,
    progress: Progress | None = None,
) -> Solution:
    """Work until the exploitability from every state is under `target`, or for `MOST_SWEEPS` at most."""
    game = Game(orb, vs, house_rules, overheat=overheat, moves=moves)
    target = target or (1e-4 if game.size < COMPILED_FROM else 2e-3)
    lists = Shortlist(game, 0), Shortlist(game, 1)
    leads, gap, wanted, done = np.zeros(game.states), 0.5, target / 4, 0.0
    best: Solution | None = None
    for sweep in range(1, MOST_SWEEPS + 1):
        # Early sweeps discount the future, so that nobody learns to wait for a win in place of going for it.
        discount = 1 - max(0.2 * 0.3**sweep, target / 1000)
        leads, later = _sweep(lists, discount * leads, tolerance := max(gap / 30, wanted / 10)), leads
        gap = max(np.abs(leads - later).max(), tolerance, 1 - discount)
        done = max(done, sweep / MOST_SWEEPS, min(1, log(max(gap, wanted)) / log(target / 4)))
        if progress:
            progress(0.9 * done)
        if gap <= wanted or sweep == MOST_SWEEPS:
            found = _proved(game, (lists[0].strategy(), lists[1].strategy()), leads + 0.5, target / 500)
            if (found.upper - found.lower).max() <= target:
                best = found
                break
            best = best if best and best.exploitability < found.exploitability else found
            wanted = gap / 3
        leads = _played_on(lists, leads, discount)
    if progress:
        progress(1.0)
    assert best
    return best


def _sweep(lists: tuple[Shortlist, Shortlist], leads: Floats, tolerance: float) -> Floats:
    """Solve every state's round to within `tolerance`, one round before these leads, and give the leads then."""
    game = lists[0].game
    prospects = game.prospects(0, leads), game.prospects(1, -leads)
    states = np.arange(game.states)
    for each in lists:
        each.age()
    earlier = play_off(*lists, prospects[0], states)
    for _ in range(_MOST_ADDITIONS):
        found = [replies(lists[1 - side].strategy(), prospects[side], states) for side in (0, 1)]
        gains = found[0][0] > earlier[states] + tolerance, found[1][0] > tolerance - earlier[states]
        for each, (_, choices), gaining in zip(lists, found, gains, strict=True):
            each.admit(states[gaining], choices[gaining])
        states = states[gains[0] | gains[1]]
        if not len(states):
            break
        earlier[states] = play_off(*lists, prospects[0], states)
    return earlier


def _played_on(lists: tuple[Shortlist, Shortlist], leads: Floats, discount: float) -> Floats:
    """Update the leads with both strategies fixed. That costs far less than a sweep, and gains nearly as much."""
    meeting = Meeting(lists[0].strategy(), lists[1].strategy())
    for _ in range(_ROUNDS_PER_SWEEP):
        leads = meeting.earlier(discount * leads)
    return leads


def _proved(game: Game, strategies: tuple[Strategy, Strategy], values: Floats, slack: float) -> Solution:
    upper = best_reply(strategies[1], slack, values).bounds
    lower = 1 - best_reply(strategies[0], slack, 1 - values).bounds
    return Solution(game, strategies, np.clip(values, lower, upper), lower, upper)
