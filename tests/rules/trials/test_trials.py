"""Trial fights, and what they add up to."""

from dataclasses import replace as standard_replace

import pytest

from rules.copying import replace
from rules.scenario.file import opening, scenario_from
from rules.trials.outlook import mean, outlook, share
from rules.trials.playing import USUAL_ROUNDS, batches, trials

IDLE = {"machine": True, "unarmed": True, "orb": {"throughput": 1, "ceiling": 1, "spells": []}}


def scene(system="aerial", sheet=None, **more):
    fighters = [{"name": "Anna", "side": "blue", **(sheet or {})}, {"name": "Hans", "side": "red", **(sheet or {})}]
    scenario = scenario_from({"system": system, "fighters": fighters, **more})
    return scenario.game, opening(scenario)


@pytest.mark.parametrize("system", ["aerial", "fairy-crisis"])
def test_the_split_of_the_work_changes_nothing_and_the_seed_does(system):
    game, battle = scene(system)
    whole = trials(game, battle, "a", range(7))
    parts = [trials(game, battle, "a", batch) for batch in reversed(batches(7))]
    assert whole == [trial for part in reversed(parts) for trial in part]
    assert whole != trials(game, battle, "b", range(7))


def test_an_endless_fight_is_given_up_and_nobody_wins_it():
    game, battle = scene(sheet=IDLE)
    result = outlook(battle, trials(game, battle, "a", range(2))).as_json()
    assert (result["wins"], result["unfinished"], result["rounds"]) == ({"blue": 0, "red": 0}, 1, USUAL_ROUNDS)


def test_a_long_hold_out_is_played_to_its_end():
    game, battle = scene(sheet=IDLE, objectives=[{"side": "red", "kind": "survive", "rounds": 40}])
    (trial,) = trials(game, battle, "a", [0])
    assert (trial.winner, trial.rounds, trial.objectives) == ("red", 40, ("met",))


def test_sides_and_objectives_that_waves_bring_are_counted_in_the_order_written():
    late = {"round": 20, "objectives": [{"side": "red", "kind": "survive", "rounds": 1}]}
    early = {"round": 2, "fighters": [{"name": "Otto", "side": "green", **IDLE}]}
    early["objectives"] = [{"side": "blue", "kind": "survive", "rounds": 2}]
    game, battle = scene(sheet=IDLE, waves=[late, early])
    result = outlook(battle, trials(game, battle, "a", [0])).as_json()
    assert (result["wins"], result["objectives"]) == ({"blue": 1, "red": 0, "green": 0}, [0, 1])


def test_intervals_agree_with_the_textbook():
    assert share(0, 200) == pytest.approx((0, 0, 0.01885), abs=1e-5)
    assert share(81, 263) == pytest.approx((0.3080, 0.2553, 0.3662), abs=1e-4)
    assert mean([1, 3]) == pytest.approx((2, 0.04, 3.96))


def test_the_quick_copy_is_the_standard_one():
    anna = scene("fairy-crisis")[1]["Anna"]
    assert replace(anna, mana=1) == standard_replace(anna, mana=1) != anna
    with pytest.raises(TypeError, match="manna"):
        replace(anna, manna=1)
