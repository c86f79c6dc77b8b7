"""How well and how fast posts are read. The accuracy is of the batches that nothing was tuned to."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks.figures import Figure
from benchmarks.grading import graded
from bot import files
from rules.posts.reader import read_post
from rules.scenario.file import opening, scenario_from

CASES = Path(__file__).parents[1] / "tests" / "cases" / "posts"
LENGTH = 2000
# From this length on, a post's own story is repeated to fill it out.
LONG = 600
TARGET_SECONDS = 0.1


def run() -> Iterator[Figure]:
    for game in ("aerial", "fairy-crisis"):
        yield from _accuracy(game)
        yield _speed(game)


def _accuracy(game: str) -> Iterator[Figure]:
    grades = [each for batch in sorted(CASES.glob(f"{game}-unseen-*.jsonl")) for each in graded(batch)]
    for style in [*dict.fromkeys(each.style for each in grades if each.means), "all"]:
        counts = Counter(each.grade for each in grades if each.means and style in (each.style, "all"))
        sealed, in_one_tap = counts["sealed"] / counts.total(), (counts["sealed"] + counts["one tap"]) / counts.total()
        only_wrong = counts["only wrong"] / counts.total()
        measured = (
            f"{counts.total()} posts, {sealed:.0%} sealed, {in_one_tap:.0%} within one tap, "
            f"{only_wrong:.0%} only wrong proposals, {counts['WRONG']} sealed wrongly"
        )
        met = sealed >= 0.55 and in_one_tap >= 0.9 and only_wrong <= 0.05 and not counts["WRONG"]
        yield Figure(f"{game}, {style}", measured, "55%, 90%, 5%, 0" if style == "all" else "", met)
    others = Counter(each.grade for each in grades if not each.means)
    yield Figure(f"{game}, no order", f"{others['WRONG']} of {others.total()} sealed", "none", not others["WRONG"])


def _speed(game: str) -> Figure:
    """Each long post is read once, after a short order that is the baseline and has the dictionary loaded."""
    long, short = [], []
    for batch in sorted(CASES.glob(f"{game}-*.jsonl")):
        scenario = scenario_from(files.open_large(batch.with_suffix(".toml")))
        battle = opening(scenario)
        for case in map(json.loads, batch.read_text("utf-8").splitlines()):
            text = case["text"]
            if len(text) >= LONG:
                story = text[: text.rindex("\n") if "\n" in text else None] + "\n"
                text = (story * LENGTH)[: max(0, LENGTH - len(text) - 1)] + "\n" + text
            elif case["style"] != "terse":
                continue
            start = perf_counter()
            read_post(scenario.game, text, battle, battle.fighters[0].name)
            (long if len(text) >= LONG else short).append(perf_counter() - start)
    measured = (
        f"median {median(long) * 1000:.0f} ms, slowest {max(long) * 1000:.0f} ms of {len(long)}; "
        f"a terse order: median {median(short) * 1000:.1f} ms"
    )
    return Figure(f"{game}, a post of 2,000 characters", measured, "under 100 ms", max(long) < TARGET_SECONDS)
