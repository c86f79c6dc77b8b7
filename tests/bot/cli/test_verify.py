"""`sealed-orders verify`, and the derivation that the manual gives."""

import json
import re
import tomllib
from dataclasses import replace
from pathlib import Path

import pytest

from bot.narrative.voice import Voice
from bot.table.records.attachments import as_toml
from rules.editing.patches import with_nulls
from rules.games import GAMES
from rules.labelled_dice import Dice, commitment, face
from rules.scenario.file import run, scenario_from
from rules.scenario.transcript import Turn, transcript
from tests.support.paths import ROOT

GAME = GAMES["aerial"]
TRUST = ROOT / "docs" / "trust.md"


def mage(name, side, **more):
    return GAME.fighter({"name": name, "side": side, **more}, GAME.catalog)


def fight():
    """Three rounds with a pin, a GM's order, a newcomer, and changes that no sheet could give."""
    battle = (
        GAME.start({}).joined_by(mage('Ан"на', "blue", shield=0)).joined_by(mage("Hans", "red", effect="artillery_out"))
    )
    battle = battle.changed(replace(battle["Hans"], shield=50)).moved('Ан"на', "Hans", "long")
    turns = []
    for number in (1, 2, 3):
        if number == 2:
            battle = battle.joined_by(mage("Ghost", "red", hidden=True))
            battle = battle.changed(replace(battle["Hans"], heat=1))
        battle = battle.changed(replace(battle["Hans"], effect=None)) if number == 3 else battle
        texts = {each.name: "evade 2, attack Hans 1" if each.side == "blue" else "evade 2" for each in battle.standing}
        orders = {name: GAME.validate(GAME.parse(text, battle, name), battle, name) for name, text in texts.items()}
        orders["Hans"] = replace(orders["Hans"], speech=("\x7f\n\\",) * (number == 3))
        pins = {'Ан"на/hit/1': [10], "Hans/overheat": [10], "Hans/never": [1]} if number < 3 else {}
        outcome = GAME.resolve(battle, orders, Dice(f"seed{number}", pins))
        turn = {"number": number, "seed": f"seed{number}", "start": battle, "orders": orders, "outcome": outcome}
        turns.append(Turn(**turn, sources={"Hans": "gm"}, pins=pins, answers={}))
        battle = outcome.battle
    return turns


@pytest.fixture
def table():
    record = {"rounds": 3, "undone": [2, 4], "overrides": [{"round": 2, "what": "Set the heat."}]}
    return {"system": "aerial", "record": record} | transcript(GAME, fight(), Voice("en").plain)


def saved(table):
    Path("fight.toml").write_text(as_toml(table, "A fight."), "utf-8")
    return "fight.toml"


def test_a_written_fight_replays_to_the_same_states_and_events(table):
    written = tomllib.loads(as_toml(table, ""))
    assert with_nulls(written) == table
    replayed = [(step.before, step.outcome, step.warnings) for step in run(scenario_from(written))]
    assert replayed == [(turn.start, turn.outcome, []) for turn in fight()]


def test_a_fight_written_a_round_at_a_time_reads_as_one_file(table):
    head = {key: value for key, value in table.items() if key != "steps"}
    pieces = [as_toml(head, "Two lines\nof comment."), *(as_toml({"steps": [step]}, "") for step in table["steps"])]
    assert with_nulls(tomllib.loads("".join(pieces))) == table


def test_an_honest_file_passes_and_its_interventions_are_pointed_out(cli, table):
    result = cli("verify", saved(table))
    assert (result.status, result.err) == (0, "")
    for remark in ("hit/1 = 10", "written by a GM: Hans", "Hans.heat = 1", "round: Ghost", "Set the heat", "Round 4"):
        assert remark in result.out
    (answer,) = cli("verify", "fight.toml", "--json", "--lang", "ru").answers
    assert answer["ok"]
    assert [each["commitment"] for each in answer["rounds"]] == [commitment(f"seed{n}") for n in (1, 2, 3)]
    assert cli("play", "fight.toml").status == 0


@pytest.mark.parametrize(
    ("tamper", "cause"),
    [
        (lambda step: step.update(seed="other"), "does not fit its commitment"),
        (lambda step: step["orders"].update(Ghost="evade 1"), "digest differs"),
        (lambda step: step["orders"].update(Ghost="evade 99"), "order of Ghost"),
        (lambda step: step["rolled"].update({'Ан"на/hit/1': [1]}), "recorded as [1], but the replay rolls [10]"),
        (lambda step: step["result"]["fighters"]["Hans"].update(shield=99), "Hans.shield is recorded as 99"),
        (lambda step: step.pop("commitment"), "no “commitment”"),
        (lambda step: step.pop("set"), "Hans/overheat"),
    ],
)
def test_a_tampered_file_fails_with_the_cause(cli, table, tamper, cause):
    tamper(table["steps"][1])
    result = cli("verify", saved(table))
    assert result.status == 1
    assert cause in result.out
    assert not cli("verify", "fight.toml", "--json").answers[0]["ok"]


def test_a_file_cut_short_fails(cli, table):
    table["steps"].pop()
    result = cli("verify", saved(table))
    assert (result.status, "Rounds played: 3. Rounds in the file: 2" in result.out) == (1, True)


def test_a_hand_written_scenario_is_not_a_record(cli):
    Path("a.json").write_text(json.dumps({"system": "aerial", "fighters": [{"name": "A", "side": "a"}]}))
    result = cli("verify", "a.json", "--json")
    assert result.status == 2
    assert "not a record" in result.answers[0]["error"]


def test_the_manuals_derivation_is_the_engines(table, capsys):
    derivation, checker = re.findall(r"```python\n(.*?)```", TRUST.read_text("utf-8"), re.DOTALL)
    names = {}
    exec(derivation, names)
    for sides in (4, 6, 10, 100, 2**63 + 1):
        for index in range(1, 20):
            assert names["face"]("зерно", "Анна/hit/1", index, sides) == face("зерно", "Анна/hit/1", index, sides)
    saved(table)
    exec(checker, names)
    assert capsys.readouterr().out.split() == [commitment(f"seed{n}") for n in (1, 2, 3)]
