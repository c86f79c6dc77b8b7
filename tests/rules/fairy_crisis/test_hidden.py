from dataclasses import replace

import pytest

from rules.battle import GM, TABLE
from rules.events import heard_by
from rules.fairy_crisis.model.battle import Charge, Dropped
from rules.fairy_crisis.model.order import Action, Interrupt, Order
from rules.notes import Who
from tests.support.fairy_crisis.skirmish import (
    agent,
    cast,
    do,
    fae,
    field_of,
    item,
    mine,
    move,
    play,
    punch,
    refusal,
    strike,
    told,
)


@pytest.fixture
def field():
    imp = fae("Imp", hidden=True, items=["knife", "medkit", "grenade", "mine"], spells=["ward"])
    return field_of(agent(), fae(body_damage=20), imp, ground=(Dropped(item=item("sword")),))


def test_a_hidden_fighter_is_refused_like_an_unknown_one(field):
    assert refusal(field, do(punch("Imp"))) == refusal(field, do(punch("Nobody"))) == "target"


@pytest.mark.parametrize(
    "order",
    [
        do(strike(1, "Vera")),
        do(Action("throw", item="grenade", place="yard")),
        do(Action("drop")),
        do(Action("pick_up", item="sword")),
        do(Action("use", "Troll", "medkit")),
        do(*cast("ward", "Troll")),
        Order(interrupts=(Interrupt("Troll"),)),
    ],
)
def test_what_the_table_would_notice_reveals_its_doer_first(field, order):
    outcome = play(field, Imp=order, Troll=do(Action("cover")))
    assert not outcome.battle["Imp"].hidden
    assert heard_by(TABLE, outcome.events)[0].key == "revealed"
    assert heard_by(TABLE, outcome.events, "story") == heard_by(GM, outcome.events, "story")


@pytest.mark.parametrize(
    "order", [do(move("yard")), do(Action("cover")), do(*cast("ward")), do(Action("use", item="mine"))]
)
def test_keeping_to_oneself_reveals_nothing(field, order):
    outcome = play(field, Imp=order)
    assert (outcome.battle["Imp"].hidden, heard_by(TABLE, outcome.events)) == (True, [])


def test_setting_off_a_mine_reveals(field):
    outcome = play(replace(field, charges=(mine(side="agents"),)), Imp=do(move("yard")))
    assert (outcome.battle["Imp"].hidden, told(outcome, "explodes")[0]["names"]) == (False, (Who("Imp"),))


def test_the_table_hears_a_blast_and_not_whom_it_found_hiding(field):
    outcome = play(replace(field, charges=(Charge(item=item("grenade"), fuse=0),)))
    assert heard_by(TABLE, outcome.events)[0].facts["names"] == (Who("Vera"), Who("Troll"))
    assert outcome.battle["Imp"].hidden
    assert outcome.battle["Imp"].body_damage
