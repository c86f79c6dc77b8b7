import pytest

from rules.fairy_crisis.mechanics.actions import planned
from rules.fairy_crisis.model.battle import Dropped
from rules.fairy_crisis.model.order import Action, Order
from tests.support.fairy_crisis.skirmish import (
    after,
    agent,
    do,
    fae,
    field_of,
    item,
    move,
    punch,
    refusal,
    rolls,
    shoot,
)


@pytest.mark.parametrize(
    ("action", "ap"),
    [
        (move("yard"), 1),
        (Action("drop"), 1),
        (Action("operate", text="lever"), 2),
        (Action("cover"), 3),
        (Action("throw", item="grenade", place="yard"), 3),
        (Action("throw", item="grenade", place="yard", aimed=True), 4),
        (Action("pick_up", item="sword"), 3),
        (Action("swap", item="knife"), 4),
        (Action("use", item="medkit"), 6),
        (Action("aim"), 1),
        (Action("reload"), 3),
        (shoot(), 3),
    ],
)
def test_each_action_costs_its_ap_and_as_much_life_force(action, ap):
    vera = agent(items=[{"base": "pistol", "ammo": 1}, "knife", "grenade", "medkit"])
    field = field_of(vera, fae(), ground=(Dropped(item=item("sword")),))
    assert planned(do(action), field, "Vera").ap == ap
    assert after(field, Vera=do(action))["Vera"].life_force == 150 - ap


def test_an_order_cannot_overspend_ap():
    field = field_of(agent(), fae())
    assert refusal(field, do(*[punch(ap=4)] * 3)) is None
    assert refusal(field, do(*[punch(ap=4)] * 3, punch())) == "ap"


def test_unused_ap_cost_no_life_force():
    assert after(field_of(agent(), fae()), Vera=Order())["Vera"].life_force == 150


def test_life_force_that_runs_short_caps_the_round():
    field = field_of(agent(life_force=5), fae())
    assert refusal(field, do(punch(ap=4), punch())) == "life-force"
    assert after(field, Vera=do(Action("kick", "Troll", amount=5)))["Vera"].life_force == 0


@pytest.mark.parametrize(("left", "saving"), [(150, True), (1, False), (0, False)])
def test_saving_strength_is_grade_c_plus_plus_and_free(left, saving):
    field = field_of(agent(life_force=left), fae())
    end = after(field, Vera=do(punch(ap=4), saving=saving))
    assert (end["Troll"].body_damage, end["Vera"].life_force) == (6, left)
    assert refusal(field, do(punch(ap=4), punch(), saving=saving)) == "ap"


def test_a_last_point_of_life_force_does_not_leave_a_fighter_defenceless():
    end = after(field_of(agent(), fae(life_force=1)), rolls("Vera/attack/1", 1, 99), Vera=do(punch()), Troll=Order())
    assert end["Troll"].body_damage == 0


@pytest.mark.parametrize(("verb", "least", "most"), [("punch", 2, 4), ("kick", 3, 6), ("slam", 4, 8)])
def test_unarmed_blows_deal_a_tenth_of_might_for_two_ap(verb, least, most):
    field = field_of(agent(), fae())
    for ap in range(least, most + 1):
        assert after(field, Vera=do(Action(verb, "Troll", amount=ap)))["Troll"].body_damage == 5 * ap
    assert {refusal(field, do(Action(verb, "Troll", amount=ap))) for ap in (least - 1, most + 1)} == {"blow"}
