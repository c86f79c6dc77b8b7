"""What Rolls lists beside the dice."""

import pytest

from bot.narrative.rolls import explained
from bot.narrative.voice import Voice
from rules.battle import TABLE
from rules.scenario.file import run, scenario_from


@pytest.mark.parametrize(("language", "listed"), [("en", "Anna reloads"), ("ru", "Anna перезаряжает")])
def test_rolls_has_the_reload_that_a_busy_story_leaves_out(language, listed):
    fighters = [{"name": name, "side": name, "template": "trooper"} for name in ("Anna", "Hans")]
    steps = [{"orders": {"Anna": "shoot Hans, reload", "Hans": "shoot Anna"}}]
    scenario = scenario_from({"system": "fairy-crisis", "fighters": fighters, "steps": steps})
    (played,) = run(scenario)
    voice = Voice(language, played.before.fighters, scenario.game)
    assert listed in explained(scenario.game, played.before, played.outcome.events, TABLE, voice)
