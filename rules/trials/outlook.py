"""What trial fights add up to, each figure with its 95% interval."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev
from typing import Any, NamedTuple

from rules.battle import Battle
from rules.objectives import Objective
from rules.system import Json
from rules.trials.playing import Trial, objectives_of

_Z = 1.96
_PLACES = 4


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


@dataclass(frozen=True, kw_only=True)
class Outlook:
    fights: int
    # These three are by side. A loss is anybody dead, dying, shot down, unconscious or without a body.
    wins: dict[str, Estimate]
    losses: dict[str, Estimate]
    deaths: dict[str, Estimate]
    # The shares of fights that nobody won, and of those given up as too long. The first includes the second.
    undecided: Estimate
    unfinished: Estimate
    rounds: Estimate
    # Four fights in five lie between these lengths.
    usual_rounds: tuple[int, int]
    # The chance that each is met.
    objectives: list[tuple[Objective, Estimate]]
    # The chance that each fighter of the opening is lost.
    risks: dict[str, Estimate]

    def as_json(self) -> Json:
        def figures(shown: Any) -> Json:
            by_name = {"wins": self.wins, "losses": self.losses, "deaths": self.deaths, "risks": self.risks}
            single = {"rounds": self.rounds, "undecided": self.undecided, "unfinished": self.unfinished}
            return {
                **{key: {name: shown(each) for name, each in table.items()} for key, table in by_name.items()},
                **{key: shown(each) for key, each in single.items()},
                "objectives": [shown(each) for _, each in self.objectives],
            }

        intervals = figures(lambda each: [round(each.low, _PLACES), round(each.high, _PLACES)])
        return {"fights": self.fights, **figures(lambda each: round(each.value, _PLACES)), "intervals": intervals}


def outlook(opening: Battle[Any], trials: Sequence[Trial]) -> Outlook:
    fights, lengths = len(trials), sorted(each.rounds for each in trials)
    waves = opening.mission.waves if opening.mission else ()
    later = (str(sheet["side"]) for wave in waves for sheet in wave.fighters)
    sides = list(dict.fromkeys([*(each.side for each in opening.fighters), *map(opening.side_named, later)]))
    winners = Counter(each.winner for each in trials)
    lost = Counter(each.name for trial in trials for each in trial.casualties)
    return Outlook(
        fights=fights,
        wins={side: share(winners[side], fights) for side in sides},
        losses={side: mean([sum(each.side == side for each in t.casualties) for t in trials]) for side in sides},
        deaths={
            side: mean([sum(each.side == side and each.dead for each in t.casualties) for t in trials])
            for side in sides
        },
        undecided=share(winners[None], fights),
        unfinished=share(sum(not each.finished for each in trials), fights),
        rounds=mean(lengths),
        usual_rounds=(lengths[fights // 10], lengths[-1 - fights // 10]),
        objectives=[
            (objective, share(sum(each.objectives[number] == "met" for each in trials), fights))
            for number, objective in enumerate(objectives_of(opening))
        ],
        risks={each.name: share(lost[each.name], fights) for each in opening.standing},
    )


def share(hits: int, tries: int) -> Estimate:
    """With Wilson's interval, which stays honest near 0 and 1."""
    seen, weight = hits / tries, _Z**2 / tries
    centre = (seen + weight / 2) / (1 + weight)
    margin = _Z * sqrt(seen * (1 - seen) / tries + weight / (4 * tries)) / (1 + weight)
    return Estimate(seen, centre - margin if hits else 0.0, centre + margin if hits < tries else 1.0)


def mean(counts: Sequence[int]) -> Estimate:
    value = fmean(counts)
    margin = _Z * stdev(counts) / sqrt(len(counts)) if len(counts) > 1 else 0
    return Estimate(value, max(0.0, value - margin), value + margin)
