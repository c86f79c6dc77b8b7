"""What a scenario file has the GM do: places, hits and rests. The rule cases run in tests/rules/test_cases.py."""

import re
import tomllib

import pytest

from rules.notes import Refusal
from rules.scenario.file import opening, run, scenario_from
from rules.scenario.verification import verify
from tests.support.fairy_crisis.gm_side import english
from tests.support.paths import ROOT

MANUAL = (ROOT / "docs/scenarios.md").read_text("utf-8").partition("### Places")[2]
EXAMPLE = tomllib.loads(re.search(r"```toml\n(.*?)```", MANUAL, re.S)[1])


def played(*steps, **more):
    return list(run(scenario_from(EXAMPLE | {"steps": list(steps)} | more)))


def hit(target, amount, kind=""):
    return {"target": target, "amount": amount, "kind": kind}


def test_the_manuals_example_lays_out_the_field_and_holds():
    field = opening(scenario_from(EXAMPLE))
    assert field.places == ("gate", "bridge", "mill")
    assert field.metres_between(field["Vera"], field["Troll"]) == 30
    assert [(each.place, each.hidden) for each in field.charges] == [("bridge", True)]
    assert [each.item.key for each in field.ground] == ["rifle"]
    assert [step.failures + step.warnings for step in played(*EXAMPLE["steps"])] == [[], []]


def test_hits_and_rests_play_no_round_and_outlast_the_fight():
    steps = played({"rest": "1h"}, {}, {"damage": [hit("troll", 900, "energy"), hit("Vera", 60)]}, {"rest": "24h"})
    assert [step.round for step in steps] == [None, 1, None, None]
    assert steps[3].before.over
    assert [step.outcome.battle["Vera"].body_damage for step in steps[2:]] == [10, 0]
    assert steps[3].warnings == []


def test_each_critical_of_a_step_has_its_own_die():
    dice = {"Vera/critical/1": 50, "Vera/critical/2": 90}
    (step,) = played({"damage": [hit("Vera", 201), hit("Vera", 1), hit("Vera", 1, "cut")], "dice": dice})
    assert [each.name.en for each in step.outcome.battle["Vera"].injuries] == ["broken ribs", "lost arm"]


def test_a_step_may_change_the_field():
    (step,) = played({"places": [{"name": "wood", "to": "mill", "metres": 7, "fighters": ["vera"]}]})
    assert step.before.metres_between(step.before["Vera"], step.before["Troll"]) == 7


def test_an_item_that_the_catalogue_lacks_is_a_plot_item():
    (step,) = played({"places": [{"name": "wood", "items": ["letter"]}]})
    assert [(each.item.key, each.item.kind) for each in step.before.ground][-1] == ("letter", "plot")


def test_a_hit_is_a_wound_in_aerial_combat():
    fighters = [{"name": "Anna", "side": "blue"}]
    (step,) = played({"damage": [{"target": "Anna", "kind": "scratch"}]}, system="aerial", fighters=fighters, places=[])
    assert step.outcome.battle["Anna"].wounds == ("scratch",)


@pytest.mark.parametrize(
    ("step", "told"),
    [
        ({"rest": "1h", "orders": {"Vera": "pass"}}, "a step of their own"),
        ({"rest": 48}, "48"),
        ({"damage": [hit("Nobody", 1)]}, "no fighter"),
        ({"damage": [hit("Vera", -1)]}, "amount"),
        ({"damage": [hit("Vera", 1, "fire")]}, "1 fire"),
        ({"places": [{"name": "wood", "items": ["riffle"]}]}, "riffle.*rifle"),
    ],
)
def test_a_bad_step_is_refused_by_its_number(step, told):
    with pytest.raises(Refusal) as refused:
        played(step)
    assert re.match(f"step 1: .*{told}", english(refused.value.note))


def test_a_record_with_a_step_that_is_no_round_does_not_verify():
    verdict = verify(scenario_from(EXAMPLE | {"record": {"rounds": 2}}))
    assert "only rounds" in english(verdict.rounds[0].failures[-1])
