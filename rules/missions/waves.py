"""Reinforcements and revelations: when each comes, and what it brings."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import Any, TypeVar

from rules.battle import MAX_FIGHTERS, MAX_NAME, Battle
from rules.events import Chronicle, Event, Outcome
from rules.fields import validated
from rules.missions.judging import BEATEN
from rules.objectives import MAX_OBJECTIVES, Mission, Wave
from rules.system import Game, Json

B = TypeVar("B", bound=Battle[Any])


def arrivals(game: Game, battle: B) -> Outcome[B]:
    """The waves that are due, in the order written."""
    events: list[Event] = []
    while (number := _next_due(battle)) is not None:
        outcome = _come(game, battle, number)
        battle = outcome.battle
        events += outcome.events
    return Outcome(battle, events)


def _next_due(battle: Battle[Any]) -> int | None:
    mission = battle.mission
    if mission is None or battle.aftermath:
        return None
    waiting = {number: wave for number, wave in enumerate(mission.waves) if not wave.came}
    # A wave that brings an objective may be what keeps a fight going. Any other is too late once it is decided.
    if mission.decided:
        waiting = {number: wave for number, wave in waiting.items() if wave.objectives and not mission.thwarted}
    if due := [number for number, wave in waiting.items() if _is_due(battle, mission, wave)]:
        return due[0]
    # Rather than let the fight end for want of enemies, the next ones who wait only for their round come early.
    if len(battle.sides) == 1 and not mission.decided:
        early = [
            (wave.round, number)
            for number, wave in waiting.items()
            if wave.round and any(sheet.get("side") != battle.sides[0] for sheet in wave.fighters)
        ]
        return min(early)[1] if early else None
    return None


def _is_due(battle: Battle[Any], mission: Mission, wave: Wave) -> bool:
    fallen = [each for each in battle.fighters if each.fate in BEATEN]
    states = {number: each.state for number, each in enumerate(mission.objectives, 1)}
    return (
        (wave.round is not None and mission.rounds_played + 1 >= wave.round)
        or any(battle.find(name) in fallen for name in wave.fallen)
        or (wave.losses is not None and sum(wave.losses_of in (None, each.side) for each in fallen) >= wave.losses)
        or states.get(wave.met or 0) == "met"
        or states.get(wave.failed or 0) == "failed"
    )


def whole_fighters(game: Game, battle: Battle[Any], stored: Sequence[Json]) -> Sequence[Any]:
    state = game.dump(replace(battle, fighters=(), sighted=(), mission=None)) | {"fighters": list(stored)}
    fighters: Sequence[Any] = validated(game.battles, state, stored=True).fighters
    return fighters


def _come(game: Game, battle: B, number: int) -> Outcome[B]:
    assert battle.mission
    mission, wave = battle.mission, battle.mission.waves[number]
    temperaments, newcomers = dict(mission.temperaments), []
    for fighter in whole_fighters(game, battle, wave.fighters)[: MAX_FIGHTERS - len(battle.fighters)]:
        name = _free_name(battle, fighter.name)
        if fighter.name in temperaments:
            temperaments[name] = temperaments.pop(fighter.name)
        battle = battle.joined_by(replace(fighter, name=name, forms=fighter.forms if name == fighter.name else ()))
        newcomers.append(battle[name])
    revealed = [each for name in wave.reveal if (each := battle.find(name)) and each.hidden]
    battle = battle.changed(*(replace(each, hidden=False) for each in revealed))
    mission = replace(
        mission,
        objectives=(*mission.objectives, *wave.objectives)[:MAX_OBJECTIVES],
        # The fighters are in the battle now, and every later round need not store them twice.
        waves=tuple(replace(wave, came=True, fighters=()) if each is wave else each for each in mission.waves),
        temperaments=tuple(temperaments.items()),
    )
    chronicle = Chronicle(battle)
    if wave.text:
        chronicle.tell("wave-text", text=wave.text)
    if seen := tuple(each.who for each in (*newcomers, *revealed) if each in revealed or not each.hidden):
        chronicle.tell("wave-arrives", names=seen, count=len(seen))
    return chronicle.outcome(replace(battle, mission=mission))


def _free_name(battle: Battle[Any], name: str) -> str:
    """A player may have joined under the name, and refusing them would have given the wave away."""
    numbered = (f"{name[: MAX_NAME - 3]} {number}" for number in count(2))
    return name if not battle.find(name) else next(each for each in numbered if not battle.find(each))
