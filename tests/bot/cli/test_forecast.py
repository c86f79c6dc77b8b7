"""`sealed-orders forecast`."""

from pathlib import Path

import pytest

DUEL = """
system = "aerial"
fighters = [{ name = "Anna", side = "blue" }, { name = "Hans", side = "red", temperament = "rookie" }]
"""
MISSION = """
system = "aerial"
title = "Raid"
party = "blue"
fighters = [{ name = "Hans", side = "red" }]
objectives = [{ side = "blue", kind = "destroy", targets = ["Hans"] }]
"""


def written(text):
    Path("fight.toml").write_text(text, "utf-8")
    return "fight.toml"


def test_the_figures_are_the_same_on_any_number_of_cores(cli, monkeypatch):
    answers = []
    for cores in (1, 2):
        monkeypatch.setattr("bot.cli.tools.forecast.cpu_count", lambda cores=cores: cores)
        answers += cli("forecast", written(DUEL), "--json", "--fights", 30).answers
    one, two = answers
    assert one == two
    assert (one["fights"], list(one["wins"]), list(one["losses"])) == (30, ["blue", "red"], ["blue", "red"])
    assert sum(one["wins"].values()) + one["undecided"] == pytest.approx(1, abs=0.001)
    low, high = one["intervals"]["rounds"]
    assert 1 <= low < one["rounds"] < high


@pytest.mark.parametrize(("party", "size"), [((), 4), (("--party", 2), 2), (("--party", "scout, escort,hunter"), 3)])
def test_a_mission_gets_a_party(cli, party, size):
    (answer,) = cli("forecast", written(MISSION), "--json", "--fights", 2, *party).answers
    assert len(answer["risks"]) == size + 1


def test_a_file_that_holds_its_party_gets_no_other(cli):
    (answer,) = cli("forecast", written('party = "blue"' + DUEL), "--json", "--fights", 2).answers
    assert list(answer["risks"]) == ["Anna", "Hans"]


@pytest.mark.parametrize(("language", "words"), [("en", "Chance of success: "), ("ru", "Шанс на успех: ")])
def test_in_words(cli, language, words):
    assert words in cli("forecast", written(MISSION), "--fights", 2, "--lang", language).out


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (DUEL, ("--fights", 0), "from 1 to 10000"),
        (DUEL, ("--party", 2), "name its side"),
        (MISSION, ("--party", 60), "from 0 to 59"),
        (MISSION, ("--party", "zeppelin"), "zeppelin"),
        (MISSION, ("--party", 0), "two sides"),
    ],
)
def test_bad_input_names_its_cause(cli, text, options, cause):
    result = cli("forecast", written(text), "--json", *options)
    assert result.status == 2
    assert cause in result.answers[0]["error"].replace(",", "")
