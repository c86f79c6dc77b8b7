from dataclasses import replace

import pytest

from rules.battle import TABLE, Viewer
from rules.events import heard_by
from rules.fairy_crisis.mechanics.actions import planned
from rules.fairy_crisis.mechanics.round import dice_of
from rules.fairy_crisis.model.order import Action
from rules.fairy_crisis.views.read_back import read_back
from tests.support.fairy_crisis.mill import go, mill_of, where
from tests.support.fairy_crisis.skirmish import after, agent, changed, do, fae, mine, play, refusal, told

LOOK, DISARM, AVOID = Action("look"), Action("disarm"), Action("avoid")
VERA = Viewer(frozenset({"Vera"}))
KNOWN = mine("bridge", found_by=("agents",))


def dice(verb, own, against):
    return {f"Vera/{verb}": [own] * 3, f"Vera/{verb}/against": [against] * 3}


def squad(*charges, place="gate", luck=False, **sheet):
    fighters = agent(place=place, **sheet), agent("Boris", speed=40), fae(place="mill")
    return mill_of(*fighters, charges=charges, luck=luck)


def test_the_verbs_cost_what_the_tables_say():
    field = squad(KNOWN, place="yard")
    orders = do(LOOK), do(DISARM), do(go("gate", verb="sneak")), do(AVOID, go("mill"))
    assert [planned(order, field, "Vera").ap for order in orders] == [2, 6, 2, 3]
    assert {refusal(replace(field, revised=False), order) for order in orders} == {"earlier-rulings"}
    assert [refusal(field, order) for order in (do(LOOK, LOOK), do(AVOID))] == ["scouts-once", "avoid-still"]


def test_sneaking_is_half_as_fast_and_in_cover_until_a_run():
    field = after(after(squad(), Vera=do(go("bridge", verb="sneak"))))
    assert (where(field["Vera"]), field["Vera"].in_cover) == (("gate", "yard", 2, ("bridge",)), True)
    running = after(field, Vera=do(go("bridge")))["Vera"]
    assert (where(running), running.in_cover, running.sneaking) == (("yard", "bridge", 2, ()), False, False)


@pytest.mark.parametrize(("verb", "goal", "hidden"), [("sneak", "bridge", True), ("move", "bridge", False)])
def test_a_run_in_sight_of_a_foe_gives_a_hidden_fighter_away(verb, goal, hidden):
    field = changed(squad(), "Troll", hidden=True)
    assert after(field, Troll=do(go(goal, verb=verb)))["Troll"].hidden == hidden


def test_a_run_out_of_sight_does_not():
    field = changed(squad(), "Troll", hidden=True, speed=3)
    assert after(field, Troll=do(go("bridge")))["Troll"].hidden


@pytest.mark.parametrize(("perception", "damage"), [(70, 0), (69, 120)])
def test_a_keen_sneak_stops_short_of_a_mine_and_cover_does_not_help_a_dull_one(perception, damage):
    field = squad(mine("yard"), perception=perception, speed=30)
    assert after(field, Vera=do(go("yard", verb="sneak")))["Vera"].body_damage == damage


@pytest.mark.parametrize(("own", "found"), [(71, True), (70, False)])
def test_a_look_finds_mines_in_range_for_the_whole_side(own, found):
    outcome = play(squad(mine("bridge"), mine("mill")), dice("look", own, 50), Vera=do(LOOK))
    assert [each.known_to(outcome.battle["Boris"]) for each in outcome.battle.charges] == [found, False]
    assert [each.key for each in heard_by(TABLE, outcome.events)] == ["fc-looks"]


def test_a_look_shares_a_mine_that_the_scout_alone_had_seen():
    end = after(squad(mine("bridge", spotted_by=("Vera",))), dice("look", 1, 100), Vera=do(LOOK))
    assert end.charges[0].known_to(end["Boris"])


def test_a_look_that_finds_nothing_reads_the_same_whatever_is_there():
    fields = squad(), squad(mine("bridge")).joined_by(fae("Imp", place="yard", hidden=True))
    heard = [heard_by(VERA, play(field, dice("look", 1, 100), Vera=do(LOOK)).events) for field in fields]
    assert heard[0] == heard[1]
    assert "fc-finds-nothing" in [each.key for each in heard[0]]


@pytest.mark.parametrize(("place", "own", "hidden"), [("yard", 21, False), ("yard", 20, True), ("mill", 100, True)])
def test_a_look_finds_a_hidden_foe_by_perception_against_mobility(place, own, hidden):
    field = squad().joined_by(fae("Imp", place=place, hidden=True))
    assert after(field, dice("look", own, 50), Vera=do(LOOK))["Imp"].hidden == hidden


def test_a_mate_steps_round_what_a_scout_finds_in_the_same_round():
    orders = {"Vera": do(LOOK), "Boris": do(go("mill"), AVOID)}
    end = after(squad(mine("bridge")), dice("look", 100, 1), **orders)
    assert (end["Boris"].place, end["Boris"].body_damage, len(end.charges)) == ("mill", 0, 1)
    assert after(squad(mine("bridge")), dice("look", 1, 100), **orders)["Boris"].body_damage == 120


def test_a_grenade_stops_an_avoider_without_costing_them_the_avoiding():
    field = squad(mine("yard", found_by=("agents",)), mine("bridge", fuse=0, hidden=False))
    end = after(field, Boris=do(go("mill"), AVOID))
    assert (where(end["Boris"]), end["Boris"].body_damage) == (("yard", "bridge", 2, ("mill",)), 0)


def test_only_a_known_mine_at_the_next_place_can_be_disarmed():
    fields = squad(place="yard"), squad(mine("bridge"), place="yard"), squad(KNOWN), squad(KNOWN, place="yard")
    assert [refusal(field, do(DISARM)) for field in fields] == [*["no-known-mine"] * 3, None]


@pytest.mark.parametrize(("own", "luck", "left", "damage"), [(31, 1, 0, 0), (30, 50, 1, 0), (30, 1, 0, 120)])
def test_disarming_works_fails_or_sets_the_mine_off(own, luck, left, damage):
    pins = dice("disarm", own, 50) | {"Vera/disarm/luck": [luck]}
    field = squad(KNOWN, place="yard", luck=True)
    end = after(field, pins, Vera=do(DISARM))
    assert (len(end.charges), end["Vera"].body_damage) == (left, damage)
    assert {label.removeprefix("Vera/") for label in pins} <= dice_of(field, "Vera").keys()


def test_a_disarmed_mine_is_safe_in_the_same_round():
    outcome = play(
        squad(KNOWN, place="yard"), dice("disarm", 100, 1), Vera=do(DISARM), Boris=do(go("mill"), self_interrupts=0)
    )
    assert (outcome.battle["Boris"].body_damage, len(told(outcome, "disarms"))) == (0, 1)


@pytest.mark.parametrize(("own", "mines_left"), [(100, 0), (1, 1)])
def test_a_sapper_goes_on_over_the_mine_whether_or_not_it_is_disarmed(own, mines_left):
    field = squad(KNOWN, place="yard", speed=30)
    end = after(field, dice("disarm", own, 50), Vera=do(DISARM, go("bridge", verb="sneak")))
    assert (end["Vera"].place, end["Vera"].body_damage, len(end.charges)) == ("bridge", 0, mines_left)


@pytest.mark.parametrize(
    ("charge", "care", "warned"), [(KNOWN, (), True), (KNOWN, (AVOID,), False), (mine("bridge"), (), False)]
)
def test_a_move_is_read_back_with_its_route_and_only_a_known_mine(charge, care, warned):
    lines = {each.key: each.facts for each in read_back(do(*care, go("mill")), squad(charge), "Vera")}
    assert lines["fc-read-route"] == {"route": "yard → bridge → mill"}
    assert lines.get("fc-read-mined") == ({"place": "bridge"} if warned else None)
