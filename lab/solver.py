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
from rules.aerial.model.numbers import AUTHORS, Numbers

# Told the share of the work that seems done, from 0 to 1. It never goes back.
Progress = Callable[[float], None]

MOST_SWEEPS = 120
_ROUNDS_PER_SWEEP = 8
_MOST_ADDITIONS = 12
_MOST_ROUGH_SWEEPS = 12
_MOST_FAILED_PROOFS = 2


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

    @property
    def bounded(self) -> bool:
        """False if a side's best reply got no bound, as in a duel that can be dragged out almost for ever."""
        return bool((self.upper < 1).any() and (self.lower > 0).any())


def solve(
    orb: Orb,
    vs: Orb,
    house_rules: HouseRules | None = None,
    *,
    overheat: tuple[bool, bool] = (True, True),
    moves: bool = True,
    target: float | None = None,
    progress: Progress | None = None,
    numbers: Numbers = AUTHORS,
) -> Solution:
    """Work until the exploitability from every state is under `target`, for `MOST_SWEEPS`, or until proofs fail."""
    game = Game(orb, vs, house_rules, overheat=overheat, moves=moves, numbers=numbers)
    target = target or (1e-4 if game.size < COMPILED_FROM else 2e-3)
    lists = Shortlist(game, 0), Shortlist(game, 1)
    leads, gap, wanted, done = np.zeros(game.states), 0.5, target / 4, 0.0
    best: Solution | None = None
    failed = 0
    for sweep in range(1, MOST_SWEEPS + 1):
        discount = _discount(sweep, target)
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
            wanted, failed = gap / 3, failed + (not found.bounded)
            if failed == _MOST_FAILED_PROOFS:
                break
        leads = _played_on(lists, leads, discount)
    if progress:
        progress(1.0)
    assert best
    return best


def solve_roughly(game: Game, wanted: float, progress: Progress) -> tuple[tuple[Strategy, Strategy], Floats]:
    """Both strategies and side 0's score by state, once a sweep moves no score by `wanted`. Nothing is proved."""
    lists = Shortlist(game, 0), Shortlist(game, 1)
    leads, gap = np.zeros(game.states), 0.5
    for sweep in range(1, _MOST_ROUGH_SWEEPS + 1):
        discount = _discount(sweep, wanted)
        leads, later = _sweep(lists, discount * leads, max(gap / 30, wanted / 10)), leads
        gap = max(np.abs(leads - later).max(), 1 - discount)
        progress(sweep / _MOST_ROUGH_SWEEPS)
        if gap <= wanted:
            break
        leads = _played_on(lists, leads, discount)
    return (lists[0].strategy(), lists[1].strategy()), leads + 0.5


def _discount(sweep: int, target: float) -> float:
    """Early sweeps discount the future, so that nobody learns to wait for a win in place of going for it."""
    return 1 - max(0.2 * 0.3**sweep, target / 1000)


def _sweep(lists: tuple[Shortlist, Shortlist], leads: Floats, tolerance: float) -> Floats:
    """Solve every state's round to within `tolerance`, one round before these leads, and give the leads then."""
    game = lists[0].game
    prospects = game.prospects(0, leads), game.prospects(1, -leads)
    states, earlier = np.arange(game.states), np.zeros(game.states)
    if game.twins is not None:
        # Between equals, half of the states are the other half seen from the other side.
        states = states[states <= game.twins]
    for each in lists:
        each.age()
    earlier[states] = play_off(*lists, prospects[0], states)
    for _ in range(_MOST_ADDITIONS):
        found = [replies(lists[1 - side].strategy(), prospects[side], states) for side in (0, 1)]
        gains = found[0][0] > earlier[states] + tolerance, found[1][0] > tolerance - earlier[states]
        for each, (_, choices), gaining in zip(lists, found, gains, strict=True):
            each.admit(states[gaining], choices[gaining])
        states = states[gains[0] | gains[1]]
        if not len(states):
            break
        earlier[states] = play_off(*lists, prospects[0], states)
    if game.twins is not None:
        skipped = np.flatnonzero(np.arange(game.states) > game.twins)
        earlier[skipped] = -earlier[game.twins[skipped]]
        for side in (0, 1):
            lists[side].copy(skipped, lists[1 - side], game.twins[skipped])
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
