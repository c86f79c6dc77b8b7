"""Grapples."""

import pytest

from rules.fairy_crisis.model.order import Action, Order
from tests.support.fairy_crisis.deeds import heard, revised
from tests.support.fairy_crisis.skirmish import (
    CATALOG,
    after,
    agent,
    changed,
    do,
    fae,
    move,
    play,
    punch,
    refusal,
    rolls,
    shoot,
    strike,
    told,
)
from tests.support.fairy_crisis.skirmishes import GAME

SEIZE, FREE, LET_GO = do(Action("grapple", "Troll")), do(Action("break_free")), Action("let_go")


def holding(vera=(), troll=(), **sheet):
    return revised(agent(items=list(vera)), agent("Boris"), fae(held_by="Vera", items=list(troll), **sheet))


@pytest.mark.parametrize(("troll", "roll", "holder"), [({}, 51, "Vera"), ({}, 50, ""), ({"mobility": 120}, 70, "")])
def test_might_is_rolled_against_the_better_of_might_and_mobility(troll, roll, holder):
    end = after(revised(agent(), fae(**troll)), rolls("Vera/grapple", roll, 50), Vera=SEIZE)
    assert (end["Troll"].held_by, end["Vera"].fatigue, end["Troll"].fatigue) == (holder, 4, 0)


def test_whoever_runs_off_in_that_round_is_not_caught():
    outcome = play(revised(agent(), fae()), rolls("Vera/grapple", 99, 1), Vera=SEIZE, Troll=do(move("yard")))
    assert (outcome.battle["Troll"].held_by, told(outcome, "grapples")[0]["outcome"]) == ("", "missed")


def test_of_two_who_seize_one_the_higher_roll_holds():
    pins = rolls("Vera/grapple", 60, 1) | rolls("Boris/grapple", 70, 1)
    assert after(revised(agent(), agent("Boris"), fae()), pins, Vera=SEIZE, Boris=SEIZE)["Troll"].held_by == "Boris"


def test_the_held_can_only_fight_the_holder_at_close_quarters():
    for order in (do(move("yard")), do(punch("Boris")), do(Action("cover")), do(strike(5, "Vera"))):
        assert refusal(holding(troll=["hammer"]), order, "Troll") == "held"
    assert refusal(holding(troll=["claws"]), do(strike(2, "Vera"), punch("Vera")), "Troll") is None


def test_the_held_fend_off_only_the_holder():
    outcome = play(holding(), Vera=do(punch()), Boris=do(punch()), Troll=Order())
    assert [each["who"].name for each in told(outcome, "roll-undefended")] == ["Boris"]
    assert outcome.battle["Troll"].held_by == "Vera"


def test_the_holder_lets_go_to_do_anything_else():
    field = holding(vera=["rifle"])
    assert refusal(field, do(shoot())) == "holding"
    assert not after(field, Vera=do(LET_GO, shoot()))["Troll"].held_by
    assert not after(field, Vera=do(move("yard")))["Troll"].held_by
    assert refusal(field, do(LET_GO), "Boris") == "not-holding"


@pytest.mark.parametrize(("roll", "holder"), [(51, ""), (50, "Vera")])
def test_breaking_free_is_an_opposed_roll(roll, holder):
    assert after(holding(), rolls("Troll/break_free", roll, 50), Troll=FREE)["Troll"].held_by == holder


def test_a_hold_ends_when_the_holder_falls_or_is_taken_away():
    dying = changed(holding(), "Vera", body_damage=900)
    assert not after(dying, {"Vera/critical/1": [100]}, Troll=do(punch("Vera")))["Troll"].held_by
    for field in (changed(holding(), "Vera", place="tower"), changed(holding(), "Vera", status="left")):
        assert after(field, Troll=do(move("yard")))["Troll"].place == "yard"


def test_a_gm_who_parts_the_two_ends_the_hold_at_once():
    assert not GAME.override(holding(), "Vera", "place", "tower", CATALOG)["Troll"].pinned
    assert GAME.override(holding(), "Boris", "place", "tower", CATALOG)["Troll"].pinned


def test_the_table_does_not_see_a_veiled_fighters_might():
    outcome = play(revised(agent(), fae(numbers="rough")), Vera=SEIZE)
    assert [each.key for each in heard(outcome)] == ["fc-roll-grapple-veiled", "fc-grapples"]
