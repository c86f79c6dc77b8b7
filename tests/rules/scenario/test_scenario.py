"""How a scenario's steps, dice and expectations are read."""

import pytest

from rules.notes import Refusal
from rules.scenario.file import run, scenario_from

FIGHTERS = [{"name": "Анна", "side": "blue"}, {"name": "A/B", "side": "red"}]


def played(*steps, **fields):
    return list(run(scenario_from({"system": "aerial", "fighters": FIGHTERS, "steps": list(steps), **fields})))


def test_names_and_labels_are_matched_as_a_reader_would():
    (step,) = played(
        {
            "orders": {"анна": "hover", "a/b": "hover, attack Анна 1"},
            "dice": {"a/b/HIT/1": 1, "a/b / damage / 1": [3]},
            "expect": {"AHHA": {"shield": 5, "status": "Active"}, "distances": {"анна | a/b": "normal"}},
        }
    )
    assert step.outcome.battle["Анна"].shield == 5
    assert step.failures == step.warnings == []


@pytest.mark.parametrize(
    "wrong",
    [
        {"Анна": {"shield": 7}},
        {"Анна": {"shield": -8}},
        {"Анна": {"heat": False}},
        {"Анна": {"wounds": ["scratch"]}},
        {"Анна": {"effect": "hover_only"}},
        {"distances": {"A/B|Анна": "long"}},
        {"fighters": {"Анна": {"status": "dead"}}},
    ],
)
def test_a_wrong_expectation_fails(wrong):
    (step,) = played({"expect": wrong})
    assert [failure.key for failure in step.failures] == ["scenario-unmet"]


def test_each_step_has_dice_of_its_own_and_a_file_always_replays():
    first, second = played({}, {})
    assert first.outcome.events != second.outcome.events
    assert played({}, {}) == [first, second]
    assert played({}, seed=7) == played({}, seed="7") != [first]


def test_a_pin_that_is_not_rolled_is_a_warning():
    (step,) = played({"dice": {"Анна/wound": [1], "Nobody/hit/1": [1], "Анна/repair": [1, 1, 1]}})
    assert [warning.facts["label"] for warning in step.warnings] == ["Анна/wound", "Nobody/hit/1", "Анна/repair"]


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ({"dice": {"Анна/repair": [5]}}, "scenario-impossible-face"),
        ({"dice": {"Анна/repair": [0]}}, "scenario-impossible-face"),
        ({"dice": {"Анна/repair": [1], "анна/repair": [2]}}, "scenario-twice"),
        ({"orders": {"Анна": "hover", "АННА": "evade 1"}}, "scenario-twice"),
        ({"orders": {"Nobody": "hover"}}, "scenario-unknown-fighter"),
        ({"expect": {"Nobody": {"shield": 8}}}, "scenario-unknown-expectation"),
        ({"expect": {"Анна": {"sheild": 8}}}, "scenario-unknown-expectation"),
        ({"expect": {"Анна": 8}}, "bad-field"),
    ],
)
def test_a_bad_step_is_refused_with_its_number(step, cause):
    with pytest.raises(Refusal) as refused:
        played({}, step)
    assert (refused.value.note.facts["number"], refused.value.note.facts["cause"].key) == (2, cause)


def test_no_round_is_played_once_the_fight_is_over():
    fighters = [FIGHTERS[0] | {"heat": 3}, FIGHTERS[1] | {"status": "dead"}]
    (step,) = played({"expect": {"Анна": {"heat": 3}}}, fighters=fighters)
    assert (step.failures, [warning.key for warning in step.warnings]) == ([], ["scenario-idle-step"])
    with pytest.raises(Refusal) as refused:
        played({"orders": {"Анна": "hover"}}, fighters=fighters)
    assert refused.value.note.facts["cause"].key == "scenario-over"


def test_a_step_can_bring_its_own_seed_a_newcomer_a_change_and_an_order_as_a_table():
    step = {
        "seed": "own",
        "join": [{"name": "Late", "side": "red", "orb": "mine", "effect": "shield_out"}],
        "set": {"fighters": {"анна": {"shield": 2}, "late": {"effect": {"none": True}}}},
        "orders": {"Анна": {"evade": 1, "free_actions": ["waves"]}},
        "answers": {"Анна/free-action/1": "fails", "Анна/fall": "dies"},
    }
    (first,) = played(step, catalog={"orb": {"mine": {"throughput": 5, "ceiling": 9}}})
    late = first.before["Late"]
    assert (first.dice.seed, first.before["Анна"].shield, late.orb.throughput, late.effect) == ("own", 2, 5, None)
    assert [warning.facts for warning in first.warnings] == [{"question": "Анна/fall"}]


@pytest.mark.parametrize(
    "step",
    [
        {"set": {"fighters": {"Nobody": {"shield": 1}}}},
        {"set": {"fighters": {"Анна": 1}}},
        {"set": {"fighters": {"Анна": {"name": "A/B"}}}},
        {"set": {"sighted": ["Nobody"]}},
        {"set": {"weather": "fine"}},
        {"orders": {"Анна": {"evade": 99}}},
        {"orders": {"Анна": 2}},
    ],
)
def test_a_bad_change_or_table_is_refused(step):
    with pytest.raises(Refusal, match="scenario-in-step"):
        played(step)
