"""A round with what a mission adds to it. Whatever plays or replays a round comes through here."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules.battle import Battle
from rules.events import Event, Outcome
from rules.labelled_dice import Dice
from rules.missions import judging, tasks, views, waves
from rules.objectives import Objective
from rules.system import Game


def play_round(game: Game, battle: Battle[Any], orders: Mapping[str, Any], dice: Dice) -> Outcome[Any]:
    outcome = game.resolve(battle, orders, dice)
    after, mission = outcome.battle, battle.mission
    if mission is None or battle.aftermath:
        return outcome
    objectives = tuple(
        replace(each, progress=each.progress + _advances(after, each, outcome.events)) for each in mission.objectives
    )
    mission = replace(mission, objectives=objectives, rounds_played=mission.rounds_played + 1)
    settled = settle(game, replace(after, mission=mission))
    return Outcome(settled.battle, [*outcome.events, *settled.events], outcome.questions)


def settle(game: Game, battle: Battle[Any]) -> Outcome[Any]:
    """Judge the objectives and bring in the waves: after a round, and after a GM's change."""
    if battle.mission is None:
        return Outcome(battle, ())
    judged = judging.judged(battle)
    arrived = waves.arrivals(game, judged)
    after = judging.concluded(arrived.battle)
    return Outcome(after, [*views.changes(battle, judged), *arrived.events, *views.changes(judged, after)])


def _advances(after: Battle[Any], objective: Objective, events: Sequence[Event]) -> bool:
    if objective.state != "open":
        return False
    if objective.kind == "task":
        return any(tasks.is_done(each, after, objective) for each in events)
    return objective.kind == "survive" and judging.has_fighters(after, objective.side)
