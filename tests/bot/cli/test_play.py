"""`sealed-orders play`, and the command line around it."""

import json
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.support.paths import ROOT

CASES = ROOT / "tests" / "cases" / "aerial"
CASE = CASES / "both-evade.toml"


def edited(old, new):
    text = CASE.read_text("utf-8")
    assert old in text
    Path("fight.toml").write_text(text.replace(old, new), "utf-8")
    return "fight.toml"


def test_json_gives_one_line_a_file_with_the_state_after_each_step(cli):
    Path("fight.json").write_text(json.dumps(tomllib.loads(CASE.read_text("utf-8"))), "utf-16")
    state = {"status": "active", "shield": 8, "wounds": [], "heat": 0, "effect": None}
    step = {"fighters": {"Anna": state, "Hans": state | {"shield": 1}}, "distances": {"Anna|Hans": "normal"}}
    step |= {"over": False, "winner": None, "objectives": []}
    result = cli("play", CASE, "fight.json", "--json")
    assert (result.status, result.answers, result.err) == (0, [{"steps": [step]}] * 2, "")


@pytest.mark.parametrize(("language", "heading"), [("en", "Round 1"), ("ru", "Раунд 1")])
def test_every_case_is_told_without_markup(cli, language, heading):
    result = cli("play", CASES / "*.toml", "--lang", language, "--rolls")
    assert (result.status, result.err) == (0, "")
    assert result.out.count(heading) == len(list(CASES.glob("*.toml")))
    assert not re.search(r"\*\*|[{}]", result.out)


def test_the_arithmetic_is_shown_on_request(cli):
    assert "2d6" not in cli("play", CASE).out
    assert "2d6" in cli("play", CASE, "--rolls").out


def test_the_example_in_the_manual_plays(cli):
    example = re.search(r"```toml\n(.*?)```", (ROOT / "docs" / "scenarios.md").read_text("utf-8"), re.DOTALL)
    Path("bridge.toml").write_text(example[1], "utf-8")
    result = cli("play", "bridge.toml")
    assert (result.status, result.err) == (0, "")


def test_a_failed_expectation_exits_1(cli):
    result = cli("play", edited("shield = 1", "shield = 2"))
    assert (result.status, result.err) == (1, "fight.toml: step 1: Hans.shield is 1, but 2 was expected.\n")


def test_an_unrolled_pin_is_only_a_warning(cli):
    result = cli("play", edited("dice = {", 'dice = { "Anna/wound" = [1],'), "--json")
    assert (result.status, len(result.answers)) == (0, 1)
    assert "Anna/wound" in result.err


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ('"aerial"', '"chess"', "chess"),
        ('system = "aerial"', "", "system"),
        ('system = "aerial"', 'system = "aerial"\nsede = "x"', "sede"),
        ('system = "aerial"', 'system = "aerial"\nhouse_rules = { shield_cap = "never" }', "shield_cap"),
        ('side = "red"', 'side = "red"\nsheild = 1', "sheild"),
        ('side = "red"', 'side = "red"\nshield = 9', "Hans"),
        ('side = "red"', 'side = "blue"', "Anna, Hans"),
        ('side = "red"', 'side = "red"\nstatus = "dead"\n[[fighters]]\nname = "Kurt"\nside = "red"', "Anna"),
        ('side = "blue"', 'side = "blue"\nstatus = "dead"\n[[fighters]]\nname = "Vera"\nside = "blue"', "dead"),
        ('name = "Hans"', 'name = "ANNA"', "ANNA"),
        ('"training"', '"golden"', "golden"),
        ("orders =", "order =", "steps.1.order"),
        ('Hans = "evade 2', 'Hans = "evade 9', "Hans"),
        ('Hans = "evade 2', 'Hans = "xyzzy 2', "Hans"),
        ('Hans = "evade 2', 'Kurt = "evade 2', "Kurt"),
        ("[8]", "[11]", "Anna/hit/1"),
        ("[8]", "[true]", "Anna/hit/1"),
        ("shield = 1", "armour = 1", "armour"),
    ],
)
def test_a_bad_file_exits_2_with_one_line_that_names_the_cause(cli, old, new, named, language):
    result = cli("play", edited(old, new), "--lang", language)
    assert result.status == 2
    (line,) = result.err.splitlines()
    assert line.startswith("fight.toml: ")
    assert named in line


def test_a_bad_file_keeps_its_line_and_stops_no_other(cli):
    result = cli("play", "missing.toml", ".", CASE, "--json")
    assert (result.status, [list(answer) for answer in result.answers]) == (2, [["error"], ["error"], ["steps"]])


@pytest.mark.parametrize("command", [[], ["run"], ["demo"], ["play"], ["check"]])
def test_help_follows_the_locale_unless_told_otherwise(cli, monkeypatch, command):
    monkeypatch.setenv("LANG", "ru_RU.UTF-8")
    assert cli(*command, "--help").out.startswith("Запуск: sealed-orders")
    assert cli(*command, "--help", "--lang=EN").out.startswith("Usage: sealed-orders")


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["paly"], "Команды «paly» нет"),
        (["it's"], "Команды «it's» нет"),
        (["lab", "deul"], "Команды «deul» нет"),
        (["lab", "deul"], "sealed-orders lab --help"),
        (["--jsno"], "Параметра --jsno нет"),
        (["play"], "Не хватает параметра FILE"),
        (["play", "a.toml", "--jsno"], "Параметра --jsno нет"),
        (["check", "a.toml", "--as"], "У параметра --as"),
        (["run", "now"], "sealed-orders run --help"),
        (["demo", "--system", "chess"], "Игры «chess» нет"),
        (["play", "--lang", "de"], "en, ru"),
    ],
)
def test_a_mistyped_command_is_one_line(cli, arguments, named):
    result = cli("--lang", "ru", *arguments)
    assert (result.status, result.err.count("\n")) == (2, 1)
    assert named in result.err


def test_play_writes_utf8_to_an_ascii_console_and_loads_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-c", "from bot.cli.main import main; main()"]
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run([*command, "play", CASE, "--lang", "ru"], env=environment, capture_output=True, check=True)
    assert "Раунд 1" in done.stdout.decode()
    assert not re.search(r"\| +(discord|sqlalchemy)\b", done.stderr.decode())
