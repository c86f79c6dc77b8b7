"""A round with what a mission adds to it. Whatever plays or replays a round comes through here."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules.battle import Battle
from rules.events import Event, Outcome
from rules.labelled_dice import Dice
from rules.missions import judging, waves
from rules.objectives import Objective
from rules.system import Game

# The event by which a game says that a fighter has paid for a task. Its fact `number` counts objectives from 1.
TASK_DONE = "task-done"


def play_round(game: Game, battle: Battle[Any], orders: Mapping[str, Any], dice: Dice) -> Outcome[Any]:
    outcome = game.resolve(battle, orders, dice)
    after, mission = outcome.battle, battle.mission
    if mission is None or battle.aftermath:
        return outcome
    objectives = tuple(
        replace(each, progress=each.progress + _advances(after, each, number, outcome.events))
        for number, each in enumerate(mission.objectives, 1)
    )
    mission = replace(mission, objectives=objectives, rounds_played=mission.rounds_played + 1)
    settled = settle(game, replace(after, mission=mission))
    return Outcome(settled.battle, [*outcome.events, *settled.events], outcome.questions)


def settle(game: Game, battle: Battle[Any]) -> Outcome[Any]:
    """Judge the objectives and bring in the waves: after a round, and after a GM's change."""
    arrived = waves.arrivals(game, judging.judged(battle))
    return replace(arrived, battle=judging.concluded(arrived.battle))


def _advances(after: Battle[Any], objective: Objective, number: int, events: Sequence[Event]) -> bool:
    if objective.state != "open":
        return False
    if objective.kind == "task":
        return any(each.note.key == TASK_DONE and each.note.facts["number"] == number for each in events)
    return objective.kind == "survive" and judging.has_fighters(after, objective.side)
