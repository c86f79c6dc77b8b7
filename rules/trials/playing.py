"""Trial fights. Each depends only on the seed and its own number, so the work may be split in any way."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple, cast

from rules.battle import Battle, Fighter
from rules.games import GAMES
from rules.labelled_dice import Dice
from rules.missions.rounds import play_round
from rules.notes import Refusal
from rules.objectives import Objective, Standing
from rules.system import Game, Temperament, provides

FIGHTS = 200
MAX_FIGHTS = 10_000
# A fight that lasts this long is given up, unless its objectives count further.
USUAL_ROUNDS = 30
MAX_TRIAL_ROUNDS = 100
# It plays the party, and anybody else who has no temperament.
STAND_IN: Temperament = "ace"

_GONE = ("escaped", "left")
_DEAD = ("dying", "dead")
# Small enough that progress shows, and that nobody waits long for a worker.
_BATCH = 5


class Casualty(NamedTuple):
    name: str
    side: str
    dead: bool


class Trial(NamedTuple):
    """How one fight ended."""

    winner: str | None
    finished: bool
    rounds: int
    casualties: tuple[Casualty, ...]
    # In the order of `objectives_of`. One that no wave brought in is open.
    objectives: tuple[Standing, ...]


def batches(fights: int) -> list[range]:
    return [range(first, min(first + _BATCH, fights)) for first in range(0, fights, _BATCH)]


def objectives_of(battle: Battle[Any]) -> list[Objective]:
    """Those of the opening, and then those that waves may bring."""
    if battle.mission is None:
        return []
    later = (each for wave in battle.mission.waves if not wave.came for each in wave.objectives)
    return [*battle.mission.objectives, *later]


def most_rounds(battle: Battle[Any]) -> int:
    named = [number for each in objectives_of(battle) for number in (each.rounds, each.by_round) if number]
    return min(MAX_TRIAL_ROUNDS, max([USUAL_ROUNDS, *named]))


def check_playable(game: Game, opening: Battle[Any]) -> None:
    if not provides(game, "opponent"):
        raise Refusal("forecast-no-opponent")
    if opening.over:
        raise Refusal("forecast-already-over")


def trials_of(key: str, opening: Battle[Any], seed: str, numbers: Iterable[int]) -> list[Trial]:
    """For another process, which finds the game by its key."""
    return trials(GAMES[key], opening, seed, numbers)


def trials(game: Game, opening: Battle[Any], seed: str, numbers: Iterable[int]) -> list[Trial]:
    return [_trial(game, opening, f"{seed}/trial/{number}") for number in numbers]


def _trial(game: Game, opening: Battle[Any], seed: str) -> Trial:
    battle, rounds, most = opening, 0, most_rounds(opening)
    while not battle.over and rounds < most:
        rounds += 1
        temperaments = dict(battle.mission.temperaments) if battle.mission else {}
        ai_dice = Dice(f"{seed}/{rounds}/choices")
        orders = {
            each.name: game.choose(battle, each.name, cast(Temperament, temperaments.get(each.name, STAND_IN)), ai_dice)
            for each in battle.standing
        }
        battle = play_round(game, battle, orders, Dice(f"{seed}/{rounds}")).battle
    casualties = tuple(
        Casualty(each.name, each.side, each.status in _DEAD) for each in battle.fighters if _was_lost(each, opening)
    )
    return Trial(battle.winner, battle.over, rounds, casualties, _standings(opening, battle))


def _was_lost(fighter: Fighter, opening: Battle[Any]) -> bool:
    was_whole = fighter.name not in opening or opening[fighter.name].status == "active"
    return was_whole and fighter.status != "active" and fighter.fate not in _GONE


def _standings(opening: Battle[Any], end: Battle[Any]) -> tuple[Standing, ...]:
    """Waves may come in any order, so their objectives are known by what they ask for and not by their numbers."""
    left, found = list(end.mission.objectives if end.mission else ()), []
    for objective in objectives_of(opening):
        same = next((each for each in left if _asked(each) == _asked(objective)), None)
        if same:
            left.remove(same)
        found.append(same.state if same else "open")
    return tuple(found)


def _asked(objective: Objective) -> Objective:
    return replace(objective, state="open", progress=0)
