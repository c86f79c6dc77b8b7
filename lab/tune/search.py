"""The search for the fewest steps that bring a duel's figures into an aim.

The small game has neither overheating nor moves, and solves in a moment. The large one has overheating, and is the one
that the aim is about. Variants of one size are all screened on the small game, the most promising are solved in the
large one, and the next size grows from the best of them.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from time import monotonic

from lab.balance import Balance, balance_of
from lab.game import Game
from lab.solver import solve, solve_roughly
from lab.tune.aim import Aim, point_of
from lab.tune.forecast import forecast
from lab.tune.steps import OVERHEATING, Variant
from rules.aerial.model.battle import HouseRules
from rules.aerial.model.mage import Orb
from rules.aerial.model.numbers import Numbers
from rules.notes import Refusal

# Told the stage under way, the size of its variants, how many of them are done, and how many there are.
Told = Callable[[str, int, int, int], None]

# The shares of the time by which the single changes, and then the whole search, must end.
_SINGLES_TIME, _SEARCH_TIME = 0.4, 0.85
_SMALL_PRECISION, _LARGE_PRECISION = 0.003, 0.01
# How many steps harsher the overheat table is made, to see when overheating becomes a gamble.
_HARSHER = 4


@dataclass(frozen=True)
class Task:
    start: Numbers
    orb: Orb
    aim: Aim
    # The entries that may change.
    entries: Sequence[str]
    house_rules: HouseRules = field(default_factory=HouseRules)
    seconds: float = 25 * 60
    most_steps: int = 8
    # Of each size: how many variants are solved in the large game, and how many the next size grows from.
    confirmed: int = 8
    kept: int = 5


@dataclass
class Results:
    task: Task
    small: dict[Variant, Balance] = field(default_factory=dict)
    large: dict[Variant, Balance] = field(default_factory=dict)
    # The variants whose large game was solved as precisely as `lab duel` solves it.
    proved: set[Variant] = field(default_factory=set)
    # The best variant with an ever harsher overheat table.
    harsher: list[Balance] = field(default_factory=list)
    # The time ran out, or the user stopped the search.
    cut_short: bool = False

    @property
    def start(self) -> Variant:
        return Variant(self.task.start)

    def ranked(self) -> list[Variant]:
        """First those that reach the aim, the fewest steps and then the fewest entries first; then the nearest."""
        aim = self.task.aim

        def rank(variant: Variant) -> tuple[bool, int, int, float, int]:
            met, distance = aim.met_by(self.large[variant]), aim.distance(point_of(self.large[variant]))
            return not met, met * variant.size, met * len(variant.steps), round(distance, 2), variant.size

        return sorted(self.large, key=rank)

    @property
    def best(self) -> Variant:
        return self.ranked()[0]

    @property
    def reached(self) -> bool:
        return self.task.aim.met_by(self.large[self.best])


class _OutOfTime(Exception):
    pass


def search(task: Task, told: Told, clock: Callable[[], float] = monotonic) -> Results:
    work = _Search(task, told, clock)
    with work.until(1):
        work.begin()
    if not work.found.large:
        raise Refusal("lab-tune-no-time")
    try:
        with work.until(_SEARCH_TIME):
            work.grow()
        with work.until(1):
            work.prove_best()
            work.try_harsher()
    except KeyboardInterrupt:
        # Minutes of work are worth keeping.
        work.found.cut_short = True
    return work.found


class _Search:
    def __init__(self, task: Task, told: Told, clock: Callable[[], float]) -> None:
        self.task, self.told, self.clock, self.found = task, told, clock, Results(task)
        self.began = self.deadline = clock()
        self._screened: dict[Numbers, Balance] = {}

    @contextmanager
    def until(self, share: float) -> Iterator[None]:
        """Work inside stops once this share of the time has gone."""
        outer, self.deadline = self.deadline, self.began + share * self.task.seconds
        try:
            yield
        except _OutOfTime:
            self.found.cut_short = True
        self.deadline = outer

    def _check_time(self, _share: float = 0) -> None:
        if self.clock() > self.deadline:
            raise _OutOfTime

    def _solved(self, numbers: Numbers, *, large: bool) -> Balance:
        self._check_time()
        orb, rules = self.task.orb, self.task.house_rules
        game = Game(orb, orb, rules, overheat=(large, large), moves=False, numbers=numbers, compiled=True)
        return balance_of(*solve_roughly(game, _LARGE_PRECISION if large else _SMALL_PRECISION, self._check_time))

    def _screen(self, variant: Variant) -> None:
        # Nobody overheats in the small game, so variants that differ only in overheating share it.
        numbers = replace(variant.numbers, **{entry: getattr(self.task.start, entry) for entry in OVERHEATING})
        if numbers not in self._screened:
            self._screened[numbers] = self._solved(numbers, large=False)
        self.found.small[variant] = self._screened[numbers]

    def begin(self) -> None:
        self.told("start", 0, 0, 1)
        start = self.found.start
        self._screen(start)
        self.found.large[start] = self._solved(start.numbers, large=True)

    def grow(self) -> None:
        kept = [self.found.start]
        for size in range(1, self.task.most_steps + 1):
            variants = list(dict.fromkeys(each for variant in kept for each in variant.further(self.task.entries)))
            for done, variant in enumerate(variants):
                self.told("screen", size, done, len(variants))
                # A variant past the lab's limits is left out.
                with suppress(Refusal):
                    self._screen(variant)
            variants = [each for each in variants if each in self.found.small]
            if size == 1:
                # Every single change is solved: the page shows them, and the forecast learns from them.
                with self.until(_SINGLES_TIME):
                    self._confirm(variants, size, len(variants))
            else:
                self._confirm(variants, size, min(len(variants), self.task.confirmed))
            if self.found.reached:
                self.prove_best()
            kept = self._by_promise(variants)[: self.task.kept]
            if self.found.reached or not kept:
                return

    def _by_promise(self, variants: Sequence[Variant]) -> list[Variant]:
        """The nearest to the aim first: by the large game where it is solved, and by the forecast elsewhere."""
        if not variants:
            return []
        points = dict(zip(variants, forecast(variants, self.found.small, self.found.large), strict=True))
        points |= {variant: point_of(balance) for variant, balance in self.found.large.items()}
        return sorted(variants, key=lambda variant: self.task.aim.distance(points[variant]))

    def _confirm(self, variants: Sequence[Variant], size: int, count: int) -> None:
        waiting = list(variants)
        for done in range(count):
            self.told("confirm", size, done, count)
            # Each solved variant improves the forecast for the rest.
            variant, *waiting = self._by_promise(waiting)
            with suppress(Refusal):
                self.found.large[variant] = self._solved(variant.numbers, large=True)

    def prove_best(self) -> None:
        """Precise figures may cost the best variant its place, and then the next one needs them."""
        orb, rules = self.task.orb, self.task.house_rules
        while (best := self.found.best) not in self.found.proved:
            self.told("prove", best.size, 0, 1)
            solution = solve(orb, orb, rules, moves=False, progress=self._check_time, numbers=best.numbers)
            self.found.large[best] = balance_of(solution.strategies, solution.values)
            self.found.proved.add(best)

    def try_harsher(self) -> None:
        variant: Variant | None = self.found.best
        for done in range(_HARSHER):
            self.told("harsher", 0, done, _HARSHER)
            if variant := variant and variant.stepped("overheat", -1):
                self.found.harsher.append(self._solved(variant.numbers, large=True))
