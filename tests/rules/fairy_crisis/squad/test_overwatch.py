"""Overwatch, and shifted fire."""

from itertools import permutations

import pytest

from rules.fairy_crisis.model.order import Action, Order
from tests.support.fairy_crisis.deeds import heard, revised
from tests.support.fairy_crisis.skirmish import (
    after,
    agent,
    do,
    fae,
    move,
    play,
    punch,
    refusal,
    rolls,
    shoot,
    told,
)
from tests.support.fairy_crisis.skirmishes import GAME

VERA = agent(items=["rifle"])
DEATH = {f"Troll/critical/{number}": [100] for number in (1, 2, 3)}


def watch(place="", target=""):
    return Action("overwatch", target, place=place)


def shots(outcome, who="Vera"):
    return [each["target"].name for each in told(outcome, "attack") if each["who"].name == who]


def test_an_unfired_shot_costs_no_cartridge_and_no_life_force_but_its_ap_do_not_defend():
    outcome = play(revised(VERA, fae()), Vera=do(watch(), watch(), watch()), Troll=do(punch("Vera")))
    assert (outcome.battle["Vera"].item("rifle").ammo, outcome.battle["Vera"].fatigue) == (5, 0)
    assert told(outcome, "roll-undefended")


def test_the_shot_is_fired_with_its_penalty_and_is_dodged_like_any_other():
    field, pins = revised(VERA, fae(place="yard")), rolls("Vera/attack/1", 1, 99)
    outcome = play(field, pins, Vera=do(Action("aim"), watch("gate")), Troll=do(move("gate")))
    assert told(outcome, "roll-opposed")[0]["modifier"] == 50 + 20 - 10
    assert (outcome.battle["Vera"].item("rifle").ammo, outcome.battle["Vera"].fatigue) == (4, 6)


def test_a_watched_place_catches_whoever_runs_through_it_and_ignores_other_moves():
    field = revised(agent(items=["rifle"], place="tower"), fae(place="yard", speed=15), fae("Imp", place="tower"))
    orders = {"Troll": do(Action("move", place="tower", via=("gate",))), "Imp": do(move("yard"))}
    assert shots(play(field, Vera=do(watch("gate")), **orders)) == ["Troll"]
    assert shots(play(field, Vera=do(watch()), **orders)) == ["Imp"]
    assert shots(play(field, Vera=do(watch(target="Troll")), **orders)) == ["Troll"]


def test_the_first_to_arrive_is_shot_whatever_the_roster():
    fighters = (VERA, fae(place="yard"), fae("Hound", place="yard", speed=20))
    for roster in permutations(fighters):
        orders = {"Vera": do(watch("gate"), watch("gate")), "Troll": do(move("gate")), "Hound": do(move("gate"))}
        assert shots(play(revised(*roster), **orders)) == ["Hound", "Troll"]


def test_an_ambusher_is_shot_in_the_round_of_the_ambush_and_cannot_dodge():
    field = revised(VERA, fae(hidden=True, items=["bow"], place="tower"))
    assert after(field, Vera=do(watch("yard")), Troll=do(shoot("Vera")))["Troll"].body_damage == 40


@pytest.mark.parametrize("order", [Order(), do(Action("sneak", place="gate")), do(watch())])
def test_whoever_stays_hidden_changes_nothing(order):
    lurker = fae(hidden=True, place="yard", speed=40, items=["bow"])
    outcome = play(revised(VERA, lurker), Vera=do(watch("gate")), Troll=order)
    assert heard(outcome, "Vera") == heard(play(revised(VERA), Vera=do(watch("gate"))), "Vera")


def test_a_hidden_watcher_who_fires_is_seen_and_draws_fire():
    field = revised(VERA, agent("Boris"), fae(hidden=True, place="yard", items=["bow"]))
    outcome = play(field, Vera=do(watch()), Boris=do(move("yard")), Troll=do(watch("yard")))
    assert (shots(outcome, "Troll"), shots(outcome), outcome.battle["Troll"].hidden) == (["Boris"], ["Troll"], False)


def test_a_kept_shot_needs_its_cartridge_its_range_and_a_watcher_who_stays():
    field = revised(agent(items=[{"base": "pistol", "ammo": 1, "range": 20}, "knife"]), fae(place="tower"))
    assert refusal(field, do(watch(), watch())) == "empty"
    assert refusal(field, do(watch("tower"))) == "watch-range"
    for leaving in (move("yard"), Action("swap", item="knife"), Action("drop")):
        assert refusal(field, do(watch(), leaving)) == "watch-left"
    assert not shots(play(field, Vera=do(watch()), Troll=do(move("yard"))))


def line_up(*agents):
    troll = fae(body_damage=400, separable=False)
    return revised(*agents, troll, fae("Far", place="tower"), fae("Near", place="yard"), fae("Unseen", hidden=True))


@pytest.mark.parametrize(
    ("spares", "second"), [((), "Troll"), (("Far",), "Far"), (("",), "Near"), (("Unseen", "Vera", "Nobody"), "Troll")]
)
def test_shots_left_over_go_to_the_next_name(spares, second):
    order = GAME.with_spares(do(shoot(), shoot()), spares)
    outcome = play(line_up(VERA), DEATH, Vera=order)
    assert (shots(outcome), outcome.battle["Troll"].status) == (["Troll", second], "dead")


def test_fire_stays_on_a_target_who_is_only_hurt():
    outcome = play(revised(VERA, fae(), fae("Imp")), Vera=do(shoot(), shoot(), shift_fire=("",)))
    assert shots(outcome) == ["Troll", "Troll"]


def test_the_squads_hits_count_wherever_the_shifter_is_on_the_roster_and_the_fallen_still_act():
    field = line_up(VERA, agent("Boris"))
    outcome = play(
        field, DEATH, Vera=do(shoot(), shift_fire=("",)), Boris=do(punch()), Troll=do(punch("Vera"), defence=0)
    )
    assert (shots(outcome), shots(outcome, "Troll")) == (["Near"], ["Vera"])


def test_a_shifted_shot_is_dodged_with_the_ap_that_are_left():
    order = do(shoot(), shoot(), shoot(), shift_fire=("Near",))
    outcome = play(line_up(VERA), DEATH, Vera=order, Near=Order(defence=2))
    assert (len(told(outcome, "roll-opposed")), outcome.battle["Near"].fatigue) == (1, 2)


def test_a_target_who_is_gone_is_replaced_from_the_start():
    field = revised(VERA, fae(status="dead"), fae("Imp"))
    assert refusal(field, do(shoot())) == "target"
    assert shots(play(field, Vera=do(Action("aim", "Troll"), shoot(), shift_fire=("",)))) == ["Imp"]


@pytest.mark.parametrize("seed", range(12))
def test_whoever_fire_has_shifted_from_does_fall(seed):
    field = revised(agent(items=["knife"]), agent("Boris", items=["rifle"]), fae(body_damage=185), fae("Imp"))
    blows = do(*[punch()] * 6, shift_fire=("Imp",))
    outcome = play(field, seed=str(seed), Vera=blows, Boris=do(shoot(), shoot(), shift_fire=("Nobody",)))
    assert "Imp" not in shots(outcome) or outcome.battle["Troll"].status != "active"
