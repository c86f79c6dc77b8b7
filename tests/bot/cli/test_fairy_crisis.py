"""The command line with Fairy Crisis."""

import pytest

from tests.support.demo import demo
from tests.support.paths import ROOT

CASES = ROOT / "tests" / "cases" / "fairy-crisis"


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_case_is_told(cli, language):
    result = cli("play", *CASES.glob("*.toml"), "--rolls", "--lang", language)
    assert (result.status, result.err) == (0, "")


def test_hits_and_rests_are_told_as_no_round(cli):
    told = cli("play", CASES / "aura-damage-and-rest.toml").out
    assert told.startswith("The GM strikes Vera: 65 energy. ")
    assert "Time passes: 2 days." in told
    assert "critical aura damage 35 → 25" in told
    assert "Round" not in told


def test_orders_are_checked(cli):
    typed = b"strike Troll 6\nstrike Troll 40\nwhat?\n"
    answers = cli("check", CASES / "heavy-weapon.toml", "--as", "Vera", "--json", stdin=typed).answers
    assert [answer["status"] for answer in answers] == ["ok", "refused", "ask"]


def test_the_demo_arms_both_duellists():
    played = demo(["shoot Hans"] * 2, "--system", "fairy-crisis", "--lang", "en")
    assert played.stderr == ""
    assert [text for text in ("rifle", "grenade", "Round 2") if text not in played.stdout] == []
