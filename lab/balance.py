"""The few figures that say whether a duel is balanced. All are computed from the dice's distributions."""

from typing import NamedTuple

import numpy as np

from lab.arrays import Floats
from lab.course import Course, course_of
from lab.report.habits import HABITS
from lab.strategy import Strategy, by_rule

# A mage whose expected score is this far from one half is behind, or ahead.
CLEAR_LEAD = 0.1


class Balance(NamedTuple):
    # The first mage's best play against a careless enemy.
    skill: float
    # The rest are between best players. These two are the mean length, and a share of duels.
    rounds: float
    both_down: float
    # The shares of duels in which somebody overheats, a last spell aside, and in which a broken orb drops somebody.
    overheats: float
    falls: float
    # How often a mage who can overheat does, in rounds when behind and when ahead. None if there are no such rounds.
    behind: float | None
    ahead: float | None


def balance_of(strategies: tuple[Strategy, Strategy], values: Floats) -> Balance:
    """`values` holds the first mage's score in each state."""
    game = strategies[0].game
    course = course_of(*strategies)
    careless = by_rule(game, 1, HABITS["careless"], sees_shield=False)
    return Balance(
        skill=course_of(strategies[0], careless).score,
        rounds=course.rounds,
        both_down=course.both_down,
        overheats=course_of(*strategies, stop_at=(game.sides[0].gambles, game.sides[1].gambles)).stopped,
        falls=max(0.0, course.falls),
        behind=_overheating(strategies, course, 0.5 - values),
        ahead=_overheating(strategies, course, values - 0.5),
    )


def _overheating(strategies: tuple[Strategy, Strategy], course: Course, gaps: Floats) -> float | None:
    """How often side 0 overheats where the gap is clearly positive, and side 1 where it is clearly negative."""
    game = course.game
    dying = [np.array([each.dying for each in side.conditions])[game.cells[1 + n]] for n, side in enumerate(game.sides)]
    overheating = rounds = 0.0
    for strategy, side, gap in zip(strategies, game.sides, (gaps, -gaps), strict=True):
        able = np.array([side.gambles[side.choices(each)].any() for each in side.conditions])
        states = np.flatnonzero((gap >= CLEAR_LEAD) & able[game.cells[1 + strategy.side]] & ~dying[0] & ~dying[1])
        rows, choices, chances = strategy.within(states)
        overheating += float(course.visits[states[rows]] @ (chances * side.gambles[choices]))
        rounds += float(course.visits[states].sum())
    return overheating / rounds if rounds else None
