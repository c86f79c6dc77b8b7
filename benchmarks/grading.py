"""Grading the reader on labelled posts. `python -m benchmarks.grading BATCH...` also lists what it missed.

A batch is `NAME.jsonl`, with a post, its style and its meaning on each line, and `NAME.toml`, the fight whose first
fighter writes them.
"""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from bot import files
from bot.cli.tools.check import answer, verdict_on
from bot.narrative.voice import Voice
from rules.scenario.file import opening, scenario_from
from rules.system import Json

# "held" is for a message that must not be sealed, and was not.
Grade = Literal["sealed", "one tap", "only wrong", "nothing", "WRONG", "held"]
# A Fairy Crisis label leaves these out.
_DEFAULTS = {
    "interrupts": [],
    "defence": None,
    "self_interrupts": None,
    "priority": "defence",
    "guard": "best",
    "saving": False,
    "refuse": [],
    "accept": [],
    "heed": [],
}
_IN_HAND = ("aim", "drop", "reload", "shoot", "strike")


class Graded(NamedTuple):
    grade: Grade
    style: str
    text: str
    means: Json | None
    answer: Json


def graded(batch: Path) -> Iterator[Graded]:
    scenario = scenario_from(files.open_large(batch.with_suffix(".toml")))
    game, battle = scenario.game, opening(scenario)
    name, voice = battle.fighters[0].name, Voice("en", battle.fighters, game)
    for line in batch.with_suffix(".jsonl").read_text("utf-8").splitlines():
        case = json.loads(line)
        said = answer(verdict_on(case["text"], game, battle, name), game, battle, name, voice)
        said = json.loads(json.dumps(said))
        yield Graded(_grade(case["means"], said), case["style"], case["text"], case["means"], said)


def _grade(means: Json | None, said: Json) -> Grade:
    if said["status"] == "ok":
        return "sealed" if means and _agrees(means, said) else "WRONG"
    if means is None:
        return "held"
    proposals = said.get("proposals", [])
    if any(_agrees(means, each) for each in proposals):
        return "one tap"
    return "only wrong" if proposals else "nothing"


def _agrees(means: Json, said: Json) -> bool:
    expected = {key: value for key, value in _DEFAULTS.items() if key in said} | means
    if "attacks" in means:
        # They are all made at once.
        expected, said = (each | {"attacks": sorted(each["attacks"])} for each in (expected, said))
    if "actions" in means:
        expected, said = (each | {"actions": _plainest(each["actions"])} for each in (expected, said))
    return all(_same(value, said.get(key)) for key, value in expected.items())


def _plainest(actions: list[Json]) -> list[Json]:
    """Fairy Crisis actions without what the rules take for granted, which labels give or leave out as they please."""
    plain: list[Json] = []
    for action in actions:
        # These are done with the weapon in hand.
        each = {key: value for key, value in action.items() if key != "item" or action["verb"] not in _IN_HAND}
        aims = bool(plain) and plain[-1]["verb"] == "aim" and plain[-1].get("target") in (None, each.get("target"))
        if aims and each["verb"] == "throw":
            plain.pop()
            each["aimed"] = True
        elif aims and each["verb"] == "shoot":
            plain[-1].pop("target", None)
        plain.append(each)
    return plain


def _same(expected: object, found: object) -> bool:
    if isinstance(expected, list) and isinstance(found, list):
        return len(expected) == len(found) and all(map(_same, expected, found))
    if isinstance(expected, dict) and isinstance(found, dict):
        # Words that only the GM reads may be cut in many ways.
        keys = expected.keys() | found.keys()
        return all(_same(expected.get(key), found.get(key)) for key in keys - {"text"})
    return expected in ("*", found)


def main(batches: list[str]) -> None:
    totals: Counter[str] = Counter()
    for batch in batches:
        for each in graded(Path(batch)):
            totals[each.grade] += 1
            if each.grade not in ("sealed", "held"):
                print(each.grade, each.style, repr(each.text), sep=" | ")
            if each.grade in ("WRONG", "only wrong", "nothing"):
                print(f"    means {each.means}\n    got {each.answer}")
    print(dict(totals))


if __name__ == "__main__":
    main(sys.argv[1:])
