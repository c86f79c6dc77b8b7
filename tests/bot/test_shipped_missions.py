"""The missions that come with each game."""

import tomllib

import pytest

from rules.scenario.file import opening, scenario_from
from rules.trials.party import usual_party, with_made_up
from rules.trials.playing import trials
from tests.support.paths import ROOT

ENGLISH = sorted(ROOT.glob("bot/games/*/missions/*.en.toml"))
each_mission = pytest.mark.parametrize("path", ENGLISH, ids=lambda path: path.name)
PROSE = ("title", "briefing", "text", "words")
NAMES = ("name", "side", "party", "targets", "place", "to")


def both(path):
    russian = path.with_name(path.name.replace(".en.", ".ru."))
    return [tomllib.loads(each.read_text("utf-8")) for each in (path, russian)]


def skeleton(value, names, key=""):
    """Without its prose, and with each name replaced by the number of its first use."""
    if key in PROSE:
        return bool(value)
    if isinstance(value, dict):
        return {key: skeleton(each, names, key) for key, each in value.items()}
    if isinstance(value, list):
        return [skeleton(each, names, key) for each in value]
    return names.setdefault(value, len(names)) if key in NAMES else value


def test_each_game_has_three():
    assert [path.parents[1].name for path in ENGLISH] == ["aerial"] * 3 + ["fairy_crisis"] * 3


@each_mission
def test_the_languages_differ_only_in_words(path):
    english, russian = both(path)
    assert skeleton(english, {}) == skeleton(russian, {})
    assert english["briefing"] != russian["briefing"]


@each_mission
def test_it_is_played_to_an_end_and_its_task_is_typed_as_the_briefing_says(path):
    for body in both(path):
        mission = scenario_from(body)
        game = mission.game
        battle = with_made_up(game, opening(mission), mission.full_catalog, mission.party, usual_party(game, 3))
        assert trials(game, battle, "shipped", [0])[0].finished
        for task in battle.tasks_of("№1"):
            assert task.words[0] in mission.briefing
            assert all(game.parse(word, battle, "№1").tasks for word in task.words)
