"""How long a forecast takes, and what the computer gains by pursuing objectives."""

import json
import os
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from dataclasses import replace
from importlib.resources import files
from pathlib import Path
from time import perf_counter, process_time
from typing import Any, cast, get_args

from benchmarks.figures import Figure
from rules.battle import Battle, Declaration
from rules.games import GAMES
from rules.homebrew import fields_of
from rules.labelled_dice import Dice
from rules.scenario.file import Scenario, opening, scenario_from
from rules.system import Game, Json, Temperament
from rules.trials.outlook import outlook
from rules.trials.party import usual_party, with_made_up
from rules.trials.playing import FIGHTS, trials

LIMIT = 30
SAMPLE = 8
MISSION_FIGHTS = 20
SQUADS = {
    "aerial": (["training"] * 4, ["jaeger"] * 6),
    "fairy-crisis": (["commander", "trooper", "scout", "mage"], ["troll", "hound", "fairy", *["goblin"] * 3]),
}
COMMAND = "from bot.cli.main import main; main()"


def four_against_six(game: Game, temperament: str) -> Json:
    party, enemies = SQUADS[game.key]
    blue = [{game.template_kind: each, "side": "blue"} for each in party]
    red = [{**fields_of(game.catalog["enemy"][each]), "side": "red"} for each in enemies]
    fighters = [each | {"name": f"F{number}", "temperament": temperament} for number, each in enumerate(blue + red)]
    if game.key == "aerial":
        return {"system": game.key, "fighters": fighters}
    far = {"name": "mill", "to": "gate", "metres": 24, "fighters": [each["name"] for each in fighters[len(blue) :]]}
    return {"system": game.key, "fighters": fighters, "places": ["gate", far]}


def seconds_a_fight(game: Game, temperament: str) -> float:
    battle, began = opening(scenario_from(four_against_six(game, temperament))), process_time()
    trials(game, battle, "sample", range(SAMPLE))
    return (process_time() - began) / SAMPLE


def speed(game: Game) -> Iterator[Figure]:
    """The whole command, start-up included, with the slowest temperament. The baseline is one process."""
    costs = {temperament: seconds_a_fight(game, temperament) for temperament in get_args(Temperament)}
    yield Figure(f"{game.key}, a fight", ", ".join(f"{key} {1000 * cost:.0f} ms" for key, cost in costs.items()))
    slowest = max(costs, key=costs.__getitem__)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "fight.json"
        path.write_text(json.dumps(four_against_six(game, slowest)), "utf-8")
        began, before = perf_counter(), os.times()
        subprocess.run([sys.executable, "-c", COMMAND, "forecast", path, "--json"], check=True, capture_output=True)
        elapsed, after = perf_counter() - began, os.times()
    used = after.children_user + after.children_system - before.children_user - before.children_system
    yield Figure(
        f"{game.key}, {FIGHTS} fights, all {slowest}",
        f"{elapsed:.1f} s, and {used:.1f} s of processor time; one process, scaled: {FIGHTS * costs[slowest]:.1f} s",
        f"under {LIMIT} s",
        elapsed < LIMIT,
    )


class Blinded:
    """The game, with one side choosing as if there were no objectives."""

    def __init__(self, game: Game, side: str) -> None:
        self._game, self._side = game, side

    def __getattr__(self, name: str) -> Any:
        return getattr(self._game, name)

    def choose(self, battle: Battle[Any], name: str, temperament: Temperament, ai_dice: Dice) -> Declaration:
        known = replace(battle, mission=None) if battle[name].side == self._side else battle
        return self._game.choose(known, name, temperament, ai_dice)


def pursuit(mission: Scenario) -> Figure:
    game, party = mission.game, mission.party or ""
    battle = with_made_up(game, opening(mission), mission.full_catalog, party, usual_party(game))
    enemy = next(side for side in battle.sides if side != party)

    def success(blind: str) -> str:
        played = trials(cast(Game, Blinded(game, blind)), battle, "pursuit", range(MISSION_FIGHTS))
        return f"{outlook(battle, played).wins[party].value:.0%}"

    return Figure(
        f"{mission.title}, of {MISSION_FIGHTS}",
        f"{success('')} won; with the party blind to objectives {success(party)}; the enemy blind {success(enemy)}",
    )


def run() -> Iterator[Figure]:
    for key in SQUADS:
        yield from speed(GAMES[key])
    for key in SQUADS:
        for path in sorted(files(GAMES[key].missions or "").joinpath("missions").iterdir(), key=str):
            if path.name.endswith(".en.toml"):
                yield pursuit(scenario_from(tomllib.loads(path.read_text("utf-8"))))
