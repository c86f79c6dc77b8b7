"""`sealed-orders replay`."""

import re

import pytest

from bot.replay import html, telling
from rules.labelled_dice import commitment
from tests.support.replays import MARKUP, Read, duel


def read(path):
    return Read(path.read_text("utf-8"))


def test_it_runs_from_the_briefing_to_the_debrief_and_asks_nothing_of_any_host(replay):
    steps = [{"orders": {"Anna": "hover, attack Hans 2"}, "dice": {"Anna/attack1": [10, 10]}}, {"rest": "1h"}]
    steps += [{"damage": [{"target": "Hans", "kind": "scratch"}]}, {"set": {"fighters": {"Hans": {"status": "dead"}}}}]
    page = read(replay(duel(steps=steps, briefing="Hold the ford.")))
    assert page.pages == ["briefing", "round", "interlude", "interlude", "debrief"]
    assert all(each in page.text for each in ("Hold the ford.", "📌", "never published", "🏆"))
    (policy,) = (each["content"] for each in page.all("meta") if "http-equiv" in each)
    assert policy.startswith("default-src 'none'; img-src data:;") and "unsafe" not in policy
    addresses = [each[key] for _, each in page.elements for key in ("src", "href") if key in each]
    assert addresses and all(each.startswith(("data:", "#")) for each in addresses)
    assert all(each["alt"] for each in page.all("img"))


def test_a_mission_with_no_steps_is_its_briefing(replay):
    page = read(replay(duel(0, briefing="Hold the ford."), language="ru"))
    assert page.pages == ["briefing", "debrief"] and "Бой ещё не окончен" in page.text


@pytest.mark.parametrize(("system", "hit"), [("aerial", {"kind": "scratch"}), ("fairy-crisis", {"amount": 1})])
def test_each_view_holds_only_what_its_reader_may_see(replay, system, hit):
    fighters = [
        {"name": "Anna", "side": "Blue"},
        {"name": "Hans", "side": "Red"},
        {"name": "Ghost", "side": "Shadows", "hidden": True},
    ]
    scenario = {
        "system": system,
        "seed": "SEEDMARK",
        "fighters": fighters,
        "objectives": [{"side": "Blue", "kind": "task", "name": "GOALMARK", "cost": 1, "hidden": True}],
        "waves": [{"round": 9, "text": "WAVEMARK", "fighters": [{"name": "WAVEMARK", "side": "Red"}]}],
        "steps": [{"orders": {"Anna": {"asides": ["ASIDEMARK"]}}}, {"damage": [{"target": "Ghost", **hit}]}],
    }

    def found(*view):
        raw = replay(scenario, *view).read_text("utf-8")
        return {mark for mark in ("Ghost", "Shadows", "SEEDMARK", "GOALMARK", "WAVEMARK", "ASIDEMARK") if mark in raw}

    assert found() == found("--as", "Hans") == set()
    assert found("--as", "anna") == {"GOALMARK"}
    assert found("--as", "Ghost") == {"Ghost", "Shadows"}
    assert found("--gm") == {"Ghost", "Shadows", "SEEDMARK", "GOALMARK", "ASIDEMARK"}


def test_veiled_numbers_stay_with_their_fighter_through_a_change_of_name(replay):
    scenario = duel(
        steps=[{}, {"rename": {"Hans": "Otto"}}], set={"fighters": {"Hans": {"numbers": "none", "shield": 5}}}
    )
    assert set(re.findall(r"(\w+) [▰▱]+ \d/8", read(replay(scenario)).text)) == {"Anna"}
    for name in ("Hans", "Otto"):
        assert set(re.findall(r"(\w+) [▰▱]+ \d/8", read(replay(scenario, "--as", name)).text)) == {
            "Anna",
            "Hans",
            "Otto",
        }


def test_a_record_that_was_changed_is_shown_up_to_where_it_can_be_played(replay, capsys):
    steps = [{"seed": "changed", "commitment": commitment("true")}, {"orders": {"Nobody": "hover"}}]
    page = read(replay(duel(steps=steps, record={"rounds": 2}), status=1))
    assert page.pages == ["briefing", "round", "debrief"]
    assert commitment("true") in page.text and "does not come out as its file records" in page.text
    assert commitment("changed") in capsys.readouterr().err


@pytest.mark.parametrize(
    ("scenario", "options", "cause"),
    [
        (duel(), ["--as", "Fritz"], "Fritz"),
        (duel(), ["--as", "Anna", "--gm"], "not both"),
        (duel(), ["-o", "fight.json"], "would overwrite"),
        (duel(0), ["-o", "nowhere/fight.html"], "cannot be written"),
        (duel(steps=[{"orders": {"Nobody": "hover"}}]), [], "Nobody"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(replay, capsys, monkeypatch, tmp_path, scenario, options, cause):
    monkeypatch.chdir(tmp_path)
    assert not replay(scenario, *options, status=2).exists()
    assert cause in capsys.readouterr().err


def test_a_long_fight_has_fewer_pictures_and_says_so(replay, monkeypatch):
    monkeypatch.setattr(telling, "MAX_PICTURES", 2)
    page = read(replay(duel(6)))
    assert [each["alt"][:7] for each in page.all("img")][:-1] == ["Round 3", "Round 6"]
    assert page.pages.count("round") == 6 and "one round in 3 has a picture" in page.text


def test_a_post_keeps_its_own_emphasis_and_no_other_markup():
    post = Read(html.post(f"*Dives* ||low||\n# {MARKUP}"))
    assert [tag for tag, _ in post.elements] == ["i", "span", "br", "b"]
    assert post.text == f"Dives low# {MARKUP.replace('**', '')}"
