"""The lab's solver against plain value iteration, the larger duels, and the best reply to each shipped table."""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

from benchmarks.figures import Figure
from lab.evaluation import best_reply
from lab.game import Game
from lab.orbs import orb_named
from lab.strategy import by_player
from rules.aerial.ai import solved

PASSES = 3
SMALL = ("--no-overheat", "--no-moves")
TEN_MINUTES = 600
# The ace's orb, and its enemy's.
SHIPPED = (("training", "training"), ("2/6", "training"))


def run() -> Iterator[Figure]:
    yield from _small()
    for flags in (("--no-overheat",), ("--no-moves",)):
        yield _large("2/7", "2/6", *flags)[0]
    for orb, vs in SHIPPED:
        figure, answer = _large(orb, vs)
        yield figure
        yield _shipped(orb, vs, answer)


def _timed(*command: str) -> tuple[float, Any]:
    start = perf_counter()
    printed = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    return perf_counter() - start, json.loads(printed)


def _duel(orb: str, vs: str, *flags: str) -> tuple[float, Any]:
    command = str(Path(sys.executable).with_name("sealed-orders"))
    return _timed(command, "lab", "duel", "--orb", orb, "--vs", vs, "--json", *flags)


def _small() -> Iterator[Figure]:
    ours, theirs = [], []
    for _ in range(PASSES):
        ours.append(_duel("2/7", "2/6", *SMALL))
        theirs.append(_timed(sys.executable, "-m", "benchmarks.lab_baseline", "2/7", "2/6"))
    value, plain, mirror = ours[0][1]["value"], theirs[0][1], _duel("2/6", "2/6", *SMALL)[1]["value"]
    agreed = round(value, 3) == round(plain, 3) == 0.605
    yield Figure("2/7 against 2/6, no overheat or moves", f"{value:.4f}; baseline: {plain:.4f}", "0.605", agreed)
    yield Figure("2/6 against itself, no overheat or moves", f"{mirror:.4f}", "0.5", round(mirror, 3) == 0.5)
    seconds, base = (median(taken for taken, _ in runs) for runs in (ours, theirs))
    measured = f"{seconds:.2f} s; a linear program for each state: {base:.1f} s; {base / seconds:.1f}x faster"
    yield Figure("The first of those, start-up included", measured, "at least 3x", base >= 3 * seconds)


def _large(orb: str, vs: str, *flags: str) -> tuple[Figure, Any]:
    seconds, answer = _duel(orb, vs, *flags)
    bound = answer["exploitability"]
    measured = f"value {answer['value']:.4f}, exploitability {bound:.6f}, {answer['states']} states, {seconds:.0f} s"
    met = bound < 0.01 and seconds <= TEN_MINUTES
    return Figure(" ".join((orb, "against", vs, *flags)), measured, "under 0.01 in ten minutes", met), answer


def _shipped(orb: str, vs: str, answer: Any) -> Figure:
    game = Game(orb_named(orb), orb_named(vs))
    reply = best_reply(by_player(game, 0, solved.strategy), slack=1e-5)
    # The enemy's true value is at least this.
    gain = reply.value - (1 - answer["value"] - answer["exploitability"])
    measured = f"at most {reply.value:.5f}, which is at most {gain:.5f} above the value"
    return Figure(f"The best reply to the ace's table for {orb} against {vs}", measured, "at most 0.01", gain <= 0.01)
