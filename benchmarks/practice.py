"""How a newcomer who repeats one typical order fares against each level of the practice duel."""

from collections.abc import Iterator
from statistics import median
from typing import Any, NamedTuple

from benchmarks.figures import Figure
from rules.battle import Battle
from rules.games import GAMES
from rules.labelled_dice import Dice
from rules.practice.levels import LEVELS, Level, choose_at, sheets_at
from rules.system import Game

PLAYER, COMPUTER = "Anna", "Hans"
# The prompt's example comes first.
ORDERS = {
    "aerial": (
        "evade 2, shield 2, attack Hans 2",
        "attack Hans 2",
        "attack Hans 2, attack Hans 2",
        "evade 1, attack Hans 2",
    ),
    "fairy-crisis": (
        "take cover, shoot Hans, defence 4",
        "shoot Hans",
        "aim, shoot Hans",
        "shoot Hans, shoot Hans, shoot Hans",
    ),
}
# For each order. The opponents of Fairy Crisis think for longer.
DUELS = {"aerial": 50, "fairy-crisis": 10}
MOST_ROUNDS = 30


class Result(NamedTuple):
    # Until somebody is put out.
    rounds: int
    player_out: bool
    computer_out: bool


def opening(game: Game, level: Level) -> Battle[Any]:
    battle = game.start({})
    for name, sheet in zip((PLAYER, COMPUTER), sheets_at(game, level), strict=True):
        battle = battle.joined_by(game.fighter(sheet | {"name": name, "side": name}, game.catalog))
    stocked: Battle[Any] = game.stocked(battle, game.catalog)
    return stocked


def duel(game: Game, level: Level, text: str, seed: str) -> Result:
    battle = opening(game, level)
    wish = game.parse(text, battle, PLAYER)
    for number in range(1, MOST_ROUNDS + 1):
        # Once the order is refused, as with an empty magazine, the newcomer does something plain.
        if game.is_legal(wish, battle, PLAYER):
            own = game.validate(wish, battle, PLAYER)
        else:
            own = game.simple_order(battle, PLAYER, Dice(f"{seed}/{number}/player"))
        theirs = choose_at(game, battle, COMPUTER, level, Dice(f"{seed}/{number}/computer"))
        battle = game.resolve(battle, {PLAYER: own, COMPUTER: theirs}, Dice(f"{seed}/{number}")).battle
        if any(each.status != "active" for each in battle.fighters):
            break
    return Result(number, *(battle[name].status != "active" for name in (PLAYER, COMPUTER)))


def run() -> Iterator[Figure]:
    for key, orders in ORDERS.items():
        for level in LEVELS:
            results = [duel(GAMES[key], level, text, f"{text}/{n}") for text in orders for n in range(DUELS[key])]
            out_at_once = sum(each.rounds == 1 and each.player_out for each in results) / len(results)
            over_at_once = sum(each.rounds == 1 for each in results) / len(results)
            lasting = sum(each.rounds >= 3 for each in results) / len(results)
            won = sum(each.computer_out and not each.player_out for each in results) / len(results)
            measured = (
                f"out in round 1 {out_at_once:.0%}; decided in round 1 {over_at_once:.0%}; "
                f"median {median(each.rounds for each in results):g} rounds; 3 or more {lasting:.0%}; won {won:.0%}"
            )
            target = "never out in round 1" if level == "sparring" else ""
            yield Figure(f"{key}, {level}, {len(results)} duels", measured, target, not out_at_once)
