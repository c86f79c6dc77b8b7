from dataclasses import replace

import pytest

from rules.fairy_crisis.model.order import Action
from tests.support.fairy_crisis.skirmish import (
    after,
    agent,
    changed,
    do,
    fae,
    field_of,
    move,
    play,
    punch,
    refusal,
    told,
)


@pytest.fixture
def field():
    return field_of(agent(items=["pistol"]), fae(place="yard"))


@pytest.fixture
def on_the_way(field):
    return after(field, Vera=do(move("tower")))


def test_a_move_goes_on_over_rounds_and_is_paid_once(on_the_way):
    second = after(on_the_way)
    vera = after(second)["Vera"]
    assert (on_the_way["Vera"].metres_left, second["Vera"].metres_left) == (15, 5)
    assert (vera.place, vera.heading, vera.life_force) == ("tower", "", 149)


def test_one_move_a_round(field):
    assert refusal(field, do(move("yard"), move("gate"))) == "one-move"


@pytest.mark.parametrize(
    ("action", "rule"),
    [
        (move("moon"), "place"),
        (move("gate"), "already-there"),
        (Action("stop"), "not-moving"),
        (Action("turn", place="yard"), "not-moving"),
    ],
)
def test_steering_that_makes_no_sense_is_refused(field, action, rule):
    assert refusal(field, do(action)) == rule


def test_a_stop_holds_until_the_next_move(on_the_way):
    halted = after(after(on_the_way, Vera=do(Action("stop"))))
    assert halted["Vera"].metres_left == 15
    assert after(halted, Vera=do(move("tower")))["Vera"].metres_left == 5


def test_a_stop_after_a_move_halts_a_round_further_on(field):
    vera = after(field, Vera=do(move("tower"), Action("stop"), Action("cover")))["Vera"]
    assert (vera.metres_left, vera.halted, vera.in_cover) == (15, True, True)


def test_turning_back_retraces_the_ground_covered(on_the_way):
    assert after(on_the_way, Vera=do(Action("turn", place="gate")))["Vera"].place == "gate"


def test_the_way_to_a_third_place_leads_through_an_end_of_the_road(on_the_way):
    assert after(on_the_way, Vera=do(Action("turn", place="yard")))["Vera"].metres_left == 10


def test_several_turns_cover_ground_once(field):
    vera = after(field, Vera=do(move("tower"), Action("turn", place="gate"), Action("turn", place="tower")))["Vera"]
    assert (vera.metres_left, vera.fatigue) == (15, 3)


@pytest.mark.parametrize("action", [Action("aim"), Action("cover"), Action("operate", text="radio")])
def test_careful_work_needs_a_stop(on_the_way, action):
    assert refusal(on_the_way, do(action)) == "on-the-move"
    assert refusal(on_the_way, do(Action("stop"), action)) is None


def test_actions_happen_where_the_order_has_brought_the_fighter(field):
    assert refusal(field, do(punch(), move("yard"))) == "reach"
    assert after(field, Vera=do(move("yard"), punch()))["Troll"].body_damage == 10


def test_running_away_does_not_escape_this_rounds_blow(field):
    end = after(field, Vera=do(move("yard"), punch()), Troll=do(move("gate"), defence=0))
    assert end["Troll"].body_damage == 10


def test_one_who_is_about_to_arrive_can_be_met_with_a_blow():
    field = field_of(agent(), fae(place="tower", heading="gate", metres_left=5))
    assert after(field, Vera=do(punch()))["Troll"].body_damage == 10
    outcome = play(field, Vera=do(punch()), Troll=do(Action("stop")))
    assert told(outcome, "lost")[0]["cause"] == "reach"
    assert outcome.battle["Vera"].fatigue == 0


def test_moving_gives_up_cover_and_aim(field):
    vera = after(after(field, Vera=do(Action("cover"), Action("aim"))), Vera=do(move("yard")))["Vera"]
    assert (vera.in_cover, vera.aim) == (False, None)


@pytest.mark.parametrize(("roads", "metres"), [({}, 20), ({"yard": {"gate": 7}}, 7), ({"gate": {"yard": 0}}, 1)])
def test_a_road_is_measured_either_way_or_by_default(field, roads, metres):
    assert replace(field, roads=roads).road("gate", "yard") == metres


def test_two_who_pass_on_a_road_can_strike_in_passing(on_the_way):
    field = changed(on_the_way, "Troll", place="tower", heading="gate", metres_left=15)
    assert after(field, Vera=do(punch()))["Troll"].body_damage == 10
    assert refusal(changed(field, "Troll", halted=True, metres_left=21), do(punch())) == "reach"
