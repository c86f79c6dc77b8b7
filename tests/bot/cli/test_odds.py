"""`sealed-orders odds`."""

from pathlib import Path

import pytest

from tests.support.paths import ROOT

CASES = ROOT / "tests" / "cases"
DUEL = """
system = "aerial"
fighters = [{ name = "Anna", side = "blue" }, { name = "Hans", side = "red" }]
"""
STEP = '[[steps]]\norders = { Anna = "hover, attack Hans 2, attack Hans 2, attack Hans 1", Hans = "hover" }\n'


def written(text):
    Path("duel.toml").write_text(text, "utf-8")
    return "duel.toml"


def test_the_first_steps_chances_whatever_is_pinned(cli):
    free = cli("odds", written(DUEL + STEP + STEP), "--json")
    (answer,) = free.answers
    assert answer["fighters"]["Hans"]["wound"]["fatal"] == 29611 / 38880
    assert answer["exact"]["fighters"]["Hans"]["wound"]["none"] == "7/972"
    assert answer["fighters"]["Anna"]["wound"] == {"none": 1, "scratch": 0, "serious": 0, "mortal": 0, "fatal": 0}
    pinned = cli("odds", written(DUEL + STEP + 'dice = { "Anna/damage/1" = [1, 1] }'), "--json")
    assert (free.status, free.err, pinned.status, pinned.out) == (0, "", 0, free.out)
    assert "pinned dice are ignored" in pinned.err


@pytest.mark.parametrize(("language", "line"), [("en", "fatal (76.16%)"), ("ru", "смерть (76,16%)")])
def test_in_words(cli, language, line):
    assert line in cli("odds", written(DUEL + STEP), "--lang", language).out


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (DUEL, "must be a round"),
        (DUEL.replace("red", "blue") + "[[steps]]", "fewer than two sides"),
        (DUEL + STEP.replace("Hans 1", "Hans 9"), "Anna"),
    ],
)
def test_a_file_with_no_round_to_play(cli, text, cause):
    result = cli("odds", written(text), "--json")
    assert result.status == 2
    assert cause in result.err
    assert cause in result.answers[0]["error"]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_case_is_told_or_starts_with_no_round(cli, language):
    for path in CASES.glob("[af]*/*.toml"):
        result = cli("odds", path, "--lang", language)
        assert (result.status == 0 and "%" in result.out) or "orders" in result.err, path
