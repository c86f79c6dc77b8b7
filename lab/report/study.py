"""Every figure of the report, computed."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import NamedTuple, Self

from lab.duellist import NAMES
from lab.evaluation import best_reply, score
from lab.game import MAX_SHIELD
from lab.orbs import orb_named
from lab.report.fights import Sample, played
from lab.report.habits import HABITS
from lab.solver import Solution, solve
from lab.strategy import by_rule
from rules.aerial.game import Aerial
from rules.aerial.mechanics.overheat import overheat
from rules.aerial.model.battle import HouseRules
from rules.aerial.model.mage import Orb
from rules.aerial.model.numbers import AUTHORS, Numbers, numbers_from
from rules.aerial.model.order import Order
from rules.catalog import Catalog

# Told the stage under way, and the share of all the work that is done.
Told = Callable[[str, float], None]

# Who may overheat, and whether anybody may move.
GAMES = {
    "plain": ((False, False), False),
    "hot": ((True, True), False),
    "whole": ((True, True), True),
    "one-hot": ((True, False), False),
    "one-hot-moving": ((True, False), True),
}
_PRECISION = 1e-6


@dataclass(frozen=True)
class Scope:
    orb: Orb = field(default_factory=lambda: orb_named("training"))
    rivals: tuple[Orb, ...] = tuple(map(orb_named, ("2/6", "2/7", "3/6", "3/7", "4/8")))
    modifiers: tuple[int, ...] = (-1, 0, 2, 4)
    fights: int = 2000
    numbers: Numbers = AUTHORS

    @classmethod
    def under(cls, catalog: Catalog) -> Self:
        """With the catalogue's numbers and its training orb. A rival whose shield is past the limit is left out."""
        numbers = numbers_from(catalog)
        rivals = tuple(orb for orb in cls.rivals if orb.shield_cap_under(numbers) <= MAX_SHIELD)
        return cls(orb_named("training", catalog), rivals, numbers=numbers)


class Edge(NamedTuple):
    """Scores against a habit: of best play, and of play that knows the habit."""

    best: float
    knowing: float


class Spot(NamedTuple):
    """A pair of shields, for the only mage who may overheat."""

    gain: float
    heat: float


class Ruling(NamedTuple):
    # The house rule that is changed, and its value; None for the defaults.
    change: tuple[str, str] | None
    skill: float
    option: float
    sample: Sample


@dataclass
class Findings:
    scope: Scope
    seed: str
    # By game, from the smallest; then by habit.
    edges: dict[str, dict[str, Edge]] = field(default_factory=dict)
    openings: dict[str, list[tuple[Order, float]]] = field(default_factory=dict)
    # The first rival's score, by the places of two rivals.
    duels: dict[tuple[int, int], float] = field(default_factory=dict)
    # The score of the only mage who may overheat, by game and both orbs' overheat modifier.
    options: dict[tuple[str, int], float] = field(default_factory=dict)
    # By own shield, then the enemy's.
    spots: list[list[Spot]] = field(default_factory=list)
    # By game, or "careless".
    samples: dict[str, Sample] = field(default_factory=dict)
    rulings: list[Ruling] = field(default_factory=list)
    # The largest of any game solved.
    exploitability: float = 0


def study(scope: Scope, seed: str, full: bool, told: Told) -> Findings:
    work = _Study(Findings(scope, seed))
    # Each step has its stage and its rough share of the time.
    steps: list[tuple[str, float, Callable[[], None]]] = [
        ("skill", 3, lambda: work.skill("plain")),
        ("skill", 6, lambda: work.skill("hot")),
        ("orbs", 6, work.orbs),
        ("overheat", 2, work.overheating),
        ("rules", 12, work.house_rules),
    ]
    if full:
        steps += [("overheat", 3, lambda: work.option("one-hot-moving", scope.orb))]
        steps += [("whole", 60, lambda: work.skill("whole"))]
    done, total = 0.0, sum(weight for _, weight, _ in steps)
    for stage, weight, step in steps:
        work.progress = _part(told, stage, done / total, weight / total)
        work.progress(0)
        step()
        work.progress(1)
        done += weight
    return work.found


def _part(told: Told, stage: str, start: float, width: float) -> Callable[[float], None]:
    return lambda share: told(stage, start + width * share)


class _Study:
    def __init__(self, found: Findings) -> None:
        self.found, self.scope = found, found.scope
        self.progress: Callable[[float], None] = lambda share: None
        self._solved: dict[object, Solution] = {}

    def _solution(self, game: str, orb: Orb, vs: Orb, rules: HouseRules, part: tuple[int, int] = (0, 1)) -> Solution:
        """`part` says which of how many solutions this is in its step."""
        if (key := (game, orb, vs, rules)) not in self._solved:
            overheats, moves = GAMES[game]
            self._solved[key] = solution = solve(
                orb,
                vs,
                rules,
                overheat=overheats,
                moves=moves,
                numbers=self.scope.numbers,
                progress=lambda s: self.progress((part[0] + s) / part[1]),
            )
            self.found.exploitability = max(self.found.exploitability, solution.exploitability)
        return self._solved[key]

    def skill(self, game: str) -> None:
        solution = self._solution(game, self.scope.orb, self.scope.orb, HouseRules(), (0, 2))
        best, start = solution.strategies[0], solution.game.sky(solution.game.opening)
        habits = {name: by_rule(solution.game, 1, rule) for name, rule in HABITS.items()}
        # A habit never overheats, so the smaller game in which it may not has the same best reply.
        smaller = {"hot": "one-hot", "whole": "one-hot-moving"}.get(game, game)
        against = self._solution(smaller, self.scope.orb, self.scope.orb, HouseRules(), (1, 2)).game
        self.found.edges[game] = {
            name: Edge(score(best, habit, _PRECISION), best_reply(by_rule(against, 1, HABITS[name]), _PRECISION).value)
            for name, habit in habits.items()
        }
        self.found.openings[game] = best.orders(start, NAMES[0])
        if game == "plain":
            careless = by_rule(solution.game, 0, HABITS["careless"]), habits["careless"]
            self.found.samples["careless"] = played(careless, self.scope.fights, self.found.seed)
        self.found.samples[game] = played(solution.strategies, self.scope.fights, self.found.seed)

    def orbs(self) -> None:
        pairs = list(combinations(enumerate(self.scope.rivals), 2))
        for number, ((row, orb), (column, vs)) in enumerate(pairs):
            value = self._solution("plain", orb, vs, HouseRules(), (number, len(pairs))).value
            self.found.duels |= {(row, column): value, (column, row): 1 - value}

    def option(self, game: str, orb: Orb, part: tuple[int, int] = (0, 1)) -> None:
        self.found.options[game, orb.overheat_modifier] = self._solution(game, orb, orb, HouseRules(), part).value

    def overheating(self) -> None:
        orb = self.scope.orb
        modifiers = sorted({orb.overheat_modifier, *self.scope.modifiers})
        for number, modifier in enumerate(modifiers):
            self.option("one-hot", replace(orb, overheat_modifier=modifier), (number, len(modifiers)))
        hot, plain = (self._solution(game, orb, orb, HouseRules()) for game in ("one-hot", "plain"))
        shields = range(orb.shield_cap_under(self.scope.numbers) + 1)
        self.found.spots = [[_spot(hot, plain, own, foe) for foe in shields] for own in shields]

    def house_rules(self) -> None:
        orb = self.scope.orb
        changes = [None, *((rule, value) for rule, values in Aerial.house_rules.items() for value in values[1:])]
        for number, change in enumerate(changes):
            rules = Aerial().start(dict([change] if change else [])).house_rules
            hot = self._solution("hot", orb, orb, rules, (2 * number, 2 * len(changes)))
            option = self._solution("one-hot", orb, orb, rules, (2 * number + 1, 2 * len(changes))).value
            skill = score(hot.strategies[0], by_rule(hot.game, 1, HABITS["careless"]), _PRECISION)
            sample = played(hot.strategies, self.scope.fights, self.found.seed) if change else self.found.samples["hot"]
            self.found.rulings.append(Ruling(change, skill, option, sample))


def _spot(hot: Solution, plain: Solution, own: int, foe: int) -> Spot:
    sky = hot.game.sky(hot.game.opening)
    sky = sky.changed(*(replace(sky[name], shield=shield) for name, shield in zip(NAMES, (own, foe), strict=True)))
    gain = float(hot.values[hot.game.state(sky)] - plain.values[plain.game.state(sky)])
    orders = hot.strategies[0].orders(sky, NAMES[0])
    return Spot(gain, sum(chance * overheat(order, sky[NAMES[0]]) for order, chance in orders))
