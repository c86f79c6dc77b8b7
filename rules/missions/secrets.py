"""A mission as a player's file may hold it."""

from dataclasses import replace
from typing import Any, TypeVar

from rules.battle import Battle
from rules.objectives import Objective, Wave

B = TypeVar("B", bound=Battle[Any])


def without_unplayed(battle: B, latest: Battle[Any]) -> B:
    """The battle with no temperament, and no trace of a wave that has not come by the state `latest`.

    Such a wave has changed nothing, so the round replays just the same.
    """
    if battle.mission is None:
        return battle
    came = latest.mission.waves if latest.mission else ()

    def masked(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(name if latest.find(name) or battle.find(name) else "?" for name in names)

    def objectives(listed: tuple[Objective, ...]) -> tuple[Objective, ...]:
        return tuple(replace(each, targets=masked(each.targets)) for each in listed)

    def told(wave: Wave) -> Wave:
        return replace(
            wave, fallen=masked(wave.fallen), reveal=masked(wave.reveal), objectives=objectives(wave.objectives)
        )

    mission = replace(
        battle.mission,
        objectives=objectives(battle.mission.objectives),
        waves=tuple(told(wave) for wave in battle.mission.waves if replace(wave, came=True, fighters=()) in came),
        temperaments=(),
    )
    # An empty mission would say that something was left out.
    return replace(battle, mission=mission if mission.objectives or mission.waves else None)
