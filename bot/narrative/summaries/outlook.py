"""A mission's forecast in words."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from rules.battle import GM, Battle
from rules.missions import views
from rules.notes import Lines, Note, note
from rules.odds.numbers import decimal, percent
from rules.trials.outlook import Estimate, Outlook
from rules.trials.playing import most_rounds

# The least chance of success for each verdict.
_VERDICTS = ((0.9, "walkover"), (0.7, "easy"), (0.45, "hard"), (0.2, "grim"), (0, "hopeless"))


def outlook_lines(opening: Battle[Any], outlook: Outlook, party: str | None) -> Lines:
    """`party` is the players' side, if there is one."""
    sides = sorted(outlook.wins, key=lambda side: side != party)
    objectives = [
        note("forecast-objective", side=each.side, what=views.goal(opening, each, GM), chance=_chance(chance))
        for each, chance in outlook.objectives
    ]
    shortest, longest = outlook.usual_rounds
    return [
        *_results(opening, outlook, sides, party),
        *([note("forecast-objectives"), *objectives] if objectives else []),
        note("forecast-losses"),
        *(
            note("forecast-side-losses", side=side, lost=_mean(outlook.losses[side]), dead=_mean(outlook.deaths[side]))
            for side in sides
        ),
        *_risks(opening, outlook, party),
        note("forecast-length", rounds=_mean(outlook.rounds), shortest=shortest, longest=longest),
        note("forecast-caveat", fights=outlook.fights),
    ]


def _results(opening: Battle[Any], outlook: Outlook, sides: list[str], party: str | None) -> Iterator[Note]:
    for side in sides:
        wins = outlook.wins[side]
        if side == party:
            verdict = next(verdict for least, verdict in _VERDICTS if wins.value >= least)
            yield note("forecast-success", chance=_chance(wins), verdict=verdict)
        else:
            yield note("forecast-wins", side=side, chance=_chance(wins))
    if outlook.undecided.value:
        yield note("forecast-undecided", chance=_chance(outlook.undecided))
    if outlook.unfinished.value:
        yield note("forecast-unfinished", chance=_percent(outlook.unfinished.value), rounds=most_rounds(opening))


def _risks(opening: Battle[Any], outlook: Outlook, party: str | None) -> Iterator[Note]:
    risks = tuple(
        note("forecast-risk", who=each.who, chance=_percent(outlook.risks[each.name].value))
        for each in opening.standing
        if each.side == party
    )
    if risks:
        yield note("forecast-risks", risks=risks)


def _percent(share: float) -> Note:
    return percent(Fraction(share))


def _chance(estimate: Estimate) -> Note:
    value, low, high = estimate
    return note("forecast-chance", value=_percent(value), low=round(100 * low), high=round(100 * high))


def _mean(estimate: Estimate) -> Note:
    value, low, high = (decimal(Fraction(each)) for each in estimate)
    return note("forecast-mean", value=value, low=low, high=high)
