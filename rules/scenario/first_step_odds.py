"""The chances of a scenario's first step."""

from dataclasses import replace
from typing import Any

from rules.battle import Battle
from rules.forecast import Forecast
from rules.notes import Refusal
from rules.scenario.file import Scenario, orders_of, run


def first_step(scenario: Scenario) -> tuple[Battle[Any], Forecast]:
    """The battle as the step finds it, and its chances before any die is thrown, pinned or not."""
    if not scenario.steps or not scenario.steps[0].is_round:
        raise Refusal("odds-no-round")
    step = replace(scenario.steps[0], dice={}, expect={})
    # Played once, so that a file is set up and refused exactly as `play` does it.
    battle = next(run(replace(scenario, steps=[step]))).before
    if battle.over:
        raise Refusal("odds-one-side")
    return battle, scenario.game.forecast(battle, orders_of(scenario.game, battle, step, {}), step.answers)
