"""A replay's size for thirty rounds of four against six, and how its cost grows with a fight's length."""

import io
import random
import time
from collections.abc import Iterator

from PIL import Image

from benchmarks.figures import Figure
from bot.narrative.voice import Voice
from bot.pictures.portraits import shrunk
from bot.replay.document import Replay
from bot.replay.pages import Seal
from bot.replay.telling import Reader, Telling, picture_interval
from rules.battle import GM
from rules.games import GAMES
from rules.labelled_dice import Dice, commitment
from rules.missions.rounds import play_round
from rules.scenario.file import opening, scenario_from
from rules.scenario.transcript import Turn

PARTY = ("Анна", "Борис", "Вера", "Глеб")
TARGET_BYTES = 2_000_000
_POST = "*Она щурится на солнце* и считает до трёх. " * 23
_PLAYED = 3


def portrait(name: str) -> bytes:
    """Noise, which packs worse than a face."""
    file = io.BytesIO()
    Image.frombytes("RGB", (48, 48), random.Random(name).randbytes(3 * 48 * 48)).resize((384, 384)).save(file, "PNG")
    return shrunk(file.getvalue())


def crowded(system: str, rounds: int) -> bytes:
    """In Russian, for a GM, with a portrait and a post of 1,000 characters for each of four players.

    Every round is one of a few first rounds, so that all ten fighters act in it.
    """
    game, fighters = GAMES[system], [{"name": name, "side": "Отряд"} for name in PARTY]
    fighters += [{"name": f"Егерь {number}", "side": "Егеря"} for number in range(1, 7)]
    start = opening(scenario_from({"system": system, "fighters": fighters}))
    orders = {each.name: game.choose(start, each.name, "reckless", Dice("choices")) for each in start.standing}
    outcomes = [play_round(game, start, orders, Dice(str(number))) for number in range(_PLAYED)]
    reader, posts = Reader(GM, {name: portrait(name) for name in PARTY}), [(name, _POST) for name in PARTY]
    telling, replay = Telling(game, "ru", "1", rounds, picture_interval(rounds)), Replay("Бой", Voice("ru"), [])
    replay.begin_mission("Бой")
    for number in range(1, rounds + 1):
        seed, outcome = str(number % _PLAYED), outcomes[number % _PLAYED]
        turn = Turn(
            number=number, seed=seed, start=start, orders=orders, sources={}, pins={}, answers={}, outcome=outcome
        )
        replay.add(telling.round(reader, turn, Seal(commitment(seed), seed), posts=posts))
    return replay.files()[0]


def run() -> Iterator[Figure]:
    for system in ("aerial", "fairy-crisis"):
        crowded(system, 1)
        seconds = {}
        for rounds in (30, 300):
            began = time.process_time()
            size = len(crowded(system, rounds))
            seconds[rounds] = time.process_time() - began
            measured = f"{size / 1e6:.2f} MB in {seconds[rounds]:.1f} s"
            if rounds == 30:
                yield Figure(f"{system}, 30 rounds", measured, "under 2 MB", size < TARGET_BYTES)
        ratio = seconds[300] / seconds[30]
        yield Figure(f"{system}, 300 rounds", f"{measured}; {ratio:.1f}x as long", "at most 10x", ratio <= 10)
