"""The hospital and the workshop."""

import pytest

from rules.catalog import overlaid
from rules.durations import DAY
from rules.games import GAMES
from rules.labelled_dice import Dice
from rules.questions import Treatment
from rules.scenario.gm_steps import interlude

GAME = GAMES["aerial"]
BROKEN = {"throughput": 2, "ceiling": 6, "broken": True}


def sky_with(catalog=GAME.catalog, **sheet):
    return GAME.stocked(GAME.start({}), catalog).joined_by(GAME.fighter({"name": "Anna", "side": "A"} | sheet, catalog))


def after(sky, *days):
    for each in days:
        sky = GAME.rest(sky, each * DAY).battle
    return sky


def treated(sky, deed, value=""):
    return GAME.treat(sky, Treatment("Anna", deed, value), Dice("seed")).battle


@pytest.mark.parametrize(("first", "second"), [(1, 1), (1, 2), (3, 3), (3, 4), (2, 30)])
def test_two_rests_equal_one(first, second):
    sky = sky_with(wounds=["scratch", "serious"], orb=BROKEN)
    assert after(sky, first, second) == after(sky, first + second)


def test_a_serious_wound_takes_a_week():
    sky = sky_with(wounds=["serious"])
    assert [after(sky, 3, more)["Anna"].wounds for more in (3, 4)] == [("serious",), ()]


def test_a_new_wound_starts_from_nothing():
    again = treated(treated(after(sky_with(wounds=["serious"]), 6), "heal"), "wound", "serious")
    assert after(again, 6)["Anna"].wounds == ("serious",)
    half = GAME.rest(sky_with(wounds=["scratch"]), DAY // 2).battle
    assert GAME.rest(treated(half, "wound", "scratch"), DAY // 2).battle["Anna"].wounds == ("scratch",)


def test_an_orb_that_breaks_again_starts_from_nothing():
    sky = GAME.override(treated(after(sky_with(orb=BROKEN), 2), "repair"), "Anna", "orb", "broken", GAME.catalog)
    assert [after(sky, days)["Anna"].orb.broken for days in (2, 3)] == [True, False]


def test_the_dead_stay_dead_and_the_dying_die_unless_the_campaign_has_a_cure():
    dead = sky_with(wounds=["serious", "fatal"], orb=BROKEN)
    assert after(dead, 100) == dead == GAME.resupply(dead, "Anna", GAME.catalog)
    assert after(sky_with(wounds=["mortal"]), 1)["Anna"].status == "dead"
    curable = sky_with(overlaid(GAME.catalog, {"recovery": {"mortal": {"days": 30}}}), wounds=["mortal"])
    assert [after(curable, days)["Anna"].status for days in (29, 30)] == ["dying", "active"]


@pytest.mark.parametrize("status", ["falling", "rescued", "landed"])
def test_the_fallen_stay_out_of_this_fight_and_are_fit_for_the_next(status):
    mage = after(sky_with(orb=BROKEN, status=status), 3)["Anna"]
    assert (mage.status, sky_with(**GAME.sheet(mage))["Anna"].status) == (status, "active")


def test_a_scenario_rests():
    assert interlude(GAME, sky_with(wounds=["serious"]), (), "1 week", Dice("seed")).battle["Anna"].wounds == ()
