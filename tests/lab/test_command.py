import json

import pytest

from rules.aerial.ai.solved_table import Table

SMALL = ("--no-overheat", "--no-moves")


def test_json_holds_the_value_the_bound_and_both_openings(lab):
    status, out, err = lab("duel", "--orb", "2/7", "--vs", "2/6", *SMALL, "--json")
    answer = json.loads(out)
    assert (status, err, round(answer["value"], 3)) == (0, "", 0.605)
    assert 0 < answer["exploitability"] < 1e-4
    for side, foe in (("orb", "B"), ("vs", "A")):
        assert sum(each["probability"] for each in answer["opening"][side]) == pytest.approx(1)
        assert answer["opening"][side][0]["order"]["attacks"][0][0] == foe


@pytest.mark.parametrize(("language", "line"), [("en", "value: 0.5000"), ("ru", "цена игры: 0.5000")])
def test_a_catalogue_name_in_either_language(lab, language, line):
    status, out, _ = lab("duel", "--orb", "Учебная сфера", *SMALL, language=language)
    assert status == 0
    assert line in out
    assert "%" in out


def test_a_house_rule_changes_the_value_and_the_table_is_saved(lab, tmp_path):
    duel = ("duel", "--orb", "1/4", "--vs", "1/3", *SMALL, "--json")
    assert lab(*duel)[1] != lab(*duel, "--shield-cap", "before", "--save", "table.bin")[1]
    assert Table.unpacked((tmp_path / "table.bin").read_bytes()).distances == ["normal"]


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (("--orb", "hunter"), None),
        (("--vs", "nonesuch"), "nonesuch"),
        (("--orb", "2-7"), "2-7"),
        (("--orb", "0/6"), "throughput"),
        (("--orb", "20/60"), "6"),
        (("--orb", "3/60"), "4000"),
        (("--shield-cap", "never"), "before"),
        (("--preset", "best"), "tuned"),
        (("--catalog", "missing.toml"), "missing.toml"),
        (("--save", "missing/table.bin"), "table.bin"),
    ],
)
def test_a_refusal_is_one_line_that_names_its_cause(lab, arguments, named, language):
    status, out, err = lab("duel", *arguments, language=language)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert (named or {"en": "Hunter's orb", "ru": "Охотничья сфера"}[language]) in err


def test_a_duel_over_the_size_limit_is_refused(lab, monkeypatch):
    monkeypatch.setattr("lab.game.MAX_SIZE", 10**6)
    status, _, err = lab("duel", "--orb", "1/3", "--vs", "1/3")
    assert status == 2
    assert "limit is 1 million" in err


@pytest.mark.parametrize("command", ["duel", "report", "tune"])
def test_without_the_extra_it_says_what_to_install(lab, monkeypatch, command):
    monkeypatch.setattr("bot.cli.tools.lab.find_spec", lambda name: None)
    status, _, err = lab(command)
    assert status == 2
    assert 'pip install ".[lab]"' in err


def test_alone_it_lists_its_commands(lab):
    status, out, _ = lab()
    assert status == 0
    assert "duel" in out
    assert "report" in out


def test_json_holds_the_balance(lab):
    answer = json.loads(lab("duel", *SMALL, "--json")[1])
    # There are several best plays here, and their figures differ a little.
    assert 0.54 < answer["skill"] < 0.55 and 1.05 < answer["rounds"] < 1.2 and 0.74 < answer["both_down"] < 0.83
    assert (answer["overheats"], answer["behind"]) == (0, None)


def test_a_file_lies_over_the_preset_and_brings_its_orbs(lab, tmp_path):
    mine = '[constant.damage_die]\nvalue = 8\n[orb.tiny]\nname = "Кроха"\nthroughput = 1\nceiling = 2\n'
    (tmp_path / "mine.toml").write_bytes(mine.encode("utf-16"))
    duel = ("duel", "--orb", "кроха", "--vs", "tiny", "--no-moves", "--catalog", "mine.toml")
    alone, over = lab(*duel)[1], lab(*duel, "--preset", "Tuned")[1]
    assert "Damage die: d6 → d8" in alone and "Damage die: d6 → d8" in over
    assert alone.count("→") == 1 < over.count("→")
    assert "somebody overheats: " in alone


@pytest.mark.parametrize("command", ["duel", "report", "tune"])
@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("[constant.damage_die]\nvalue = 1", "damage_die"),
        ("[constant.damage_dice]\nvalue = 4", "damage_dice"),
        ("[constant.shield_per_throughput]\nvalue = 30", "up to 40"),
        ("# nothing", "mine.toml"),
    ],
)
def test_a_bad_catalogue_is_refused_with_its_cause(lab, tmp_path, command, text, named):
    (tmp_path / "mine.toml").write_text(text)
    status, out, err = lab(command, "--catalog", "mine.toml")
    assert (status, out) == (2, "") and named in err
