"""A GM's changes to the objectives of a fight under way. Objectives are numbered from 1."""

from collections.abc import Callable
from dataclasses import replace

from rules.notes import Refusal
from rules.objectives import MAX_OBJECTIVES, Mission, Objective, Standing, Wave


def added(mission: Mission, objective: Objective) -> Mission:
    to_come = sum(len(wave.objectives) for wave in mission.waves if not wave.came)
    present = len(mission.objectives)
    if present + to_come >= MAX_OBJECTIVES:
        raise Refusal("objectives-too-many", limit=MAX_OBJECTIVES)
    # A wave may wait for an objective that another wave is still to bring.
    waves = _renumbered(mission, lambda number: number + (number > present))
    return replace(mission, objectives=(*mission.objectives, objective), waves=waves)


def dropped(mission: Mission, number: int) -> Mission:
    """A wave that waited for this objective no longer does."""
    waves = _renumbered(mission, lambda other: None if other == number else other - (other > number))
    return replace(mission, objectives=mission.objectives[: number - 1] + mission.objectives[number:], waves=waves)


def ruled(mission: Mission, number: int, state: Standing) -> Mission:
    """One that is opened again loses a deadline that has passed, and a count that is full."""
    objective = replace(mission.objectives[number - 1], state=state)
    if state == "open":
        if objective.by_round and objective.by_round <= mission.rounds_played:
            objective = replace(objective, by_round=None)
        if objective.progress >= ((objective.rounds if objective.kind == "survive" else objective.count) or 1):
            objective = replace(objective, progress=0)
    return replace(mission, objectives=(*mission.objectives[: number - 1], objective, *mission.objectives[number:]))


def waiting_for(mission: Mission, number: int) -> list[int]:
    """The waves to come that this objective sets off, numbered from 1."""
    return [n for n, wave in enumerate(mission.waves, 1) if not wave.came and number in (wave.met, wave.failed)]


def _renumbered(mission: Mission, new: Callable[[int], int | None]) -> tuple[Wave, ...]:
    return tuple(
        replace(wave, met=wave.met and new(wave.met), failed=wave.failed and new(wave.failed)) for wave in mission.waves
    )
