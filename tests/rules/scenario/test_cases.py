"""The rule cases in tests/cases, for every game."""

import tomllib
from dataclasses import replace

import pytest

from rules.scenario.file import run, scenario_from
from tests.support.games import SHIPPED_GAMES
from tests.support.paths import ROOT

CASES = [path for game in SHIPPED_GAMES for path in sorted((ROOT / "tests" / "cases" / game).glob("*.toml"))]


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_a_case_holds_whatever_its_unpinned_dice_show(path):
    scenario = scenario_from(tomllib.loads(path.read_text("utf-8")))
    assert all(step.expect for step in scenario.steps)
    for seed in (None, *"abcdefgh"):
        steps = list(run(replace(scenario, seed=seed)))
        assert [remark for step in steps for remark in step.failures + step.warnings] == []
