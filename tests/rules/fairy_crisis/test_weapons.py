import pytest

from rules.fairy_crisis.mechanics.round import dice_of, resolve
from rules.fairy_crisis.model.order import Action, Order
from rules.labelled_dice import Dice
from tests.support.fairy_crisis.skirmish import (
    after,
    agent,
    changed,
    do,
    fae,
    field_of,
    play,
    punch,
    refusal,
    rolls,
    shoot,
    strike,
    told,
)


def armed(base, luck=False, **changes):
    return field_of(agent(items=[{"base": base, **changes}], ap=20), fae(body_hp=1000), luck=luck)


@pytest.mark.parametrize(("weight", "least"), [(0.5, 1), (1, 2), (1.1, 3), (2.5, 5)])
def test_a_strike_takes_from_twice_the_weight_to_double_that(weight, least):
    field = armed("sword", weight=weight)
    assert [ap for ap in range(12) if not refusal(field, do(strike(ap)))] == list(range(least, 2 * least + 1))


def test_damage_is_energy_rounded_down_once():
    assert after(changed(armed("sword"), "Vera", might=55), Vera=do(strike(3)))["Troll"].body_damage == 16


def test_energy_above_current_durability_wears_and_breaks_a_weapon():
    outcome = play(armed("hammer", durability=50), Vera=do(strike(6), strike(9), strike(5)))
    assert [facts["left"] for facts in told(outcome, "roll-wear")] == [40, 0]
    assert outcome.battle["Troll"].body_damage == 150
    assert (told(outcome, "lost")[0]["cause"], outcome.battle["Vera"].fatigue) == ("broken", 15)


@pytest.mark.parametrize(("guard", "left"), [("dodge", 50), ("parry", 40)])
def test_a_parried_blow_wears_the_weapon_and_a_dodged_one_does_not(guard, left):
    end = after(
        armed("hammer", durability=50), rolls("Vera/attack/1", 1, 99), Vera=do(strike(6)), Troll=Order(guard=guard)
    )
    assert end["Vera"].item("hammer").durability == left


def test_a_crude_weapon_wastes_ap_deals_less_and_wears_faster():
    end = after(armed("club", durability=50, extra_ap=1, power=80, wear=2), Vera=do(strike(7)))
    assert (end["Troll"].body_damage, end["Vera"].item("club").durability) == (48, 30)


def test_only_the_weapon_in_hand_attacks():
    field = field_of(agent(items=["pistol", "knife"]), fae())
    assert refusal(field, do(strike(2))) == "needs-melee"
    assert refusal(field, do(Action("strike", "Troll", "knife", amount=2))) == "not-in-hand"
    assert refusal(field, do(Action("swap", item="knife"), strike(2))) is None


def test_ammunition_is_spent_and_reloaded_from_the_spare():
    field = armed("pistol", ammo=1, spare=3)
    assert refusal(field, do(shoot(), shoot())) == "empty"
    pistol = after(field, Vera=do(shoot(), Action("reload"), shoot()))["Vera"].item("pistol")
    assert (pistol.ammo, pistol.spare) == (2, 0)


def test_a_shot_has_a_range():
    assert refusal(changed(armed("pistol", range=24), "Troll", place="tower"), do(shoot())) == "reach"


def test_aim_lasts_over_rounds_and_helps_one_shot():
    field = after(armed("pistol", aim_bonus=10), Vera=do(Action("aim", "Troll")))
    outcome = play(field, Vera=do(shoot(), shoot()), Troll=Order())
    assert [facts["modifier"] for facts in told(outcome, "roll-opposed")] == [60, 50]


def test_a_jam_keeps_the_round_and_loses_later_shots_until_a_reload():
    field = after(armed("pistol", luck=True), {"Vera/attack/1/luck": [1]}, Vera=do(shoot(), shoot()))
    assert (field["Vera"].item("pistol").ammo, field["Vera"].fatigue, field["Troll"].body_damage) == (8, 3, 0)
    assert refusal(field, do(shoot())) == "jammed"
    assert refusal(field, do(Action("reload"), shoot())) is None


def test_only_a_gun_jams():
    outcome = play(armed("sword", luck=True), {"Vera/attack/1/luck": [1]}, Vera=do(strike(3)))
    assert (told(outcome, "roll-luck")[0]["result"], outcome.battle["Troll"].body_damage) == ("nothing", 30)


def test_luck_shifts_the_roll_towards_a_hit_on_gear():
    field = field_of(agent(luck=100), fae(items=["pistol"]), luck=True)
    for face, jammed in ((90, False), (91, True)):
        assert after(field, {"Vera/attack/1/luck": [face]}, Vera=do(punch()))["Troll"].item("pistol").jammed == jammed


def test_a_dropped_weapon_goes_to_the_first_on_the_roster_who_reaches_for_it():
    field = after(field_of(agent(), agent("Boris"), fae(items=["sword"])), Troll=do(Action("drop")))
    grab = do(Action("pick_up", item="sword"), strike(3))
    end = after(field, Boris=grab, Vera=grab)
    assert ([each.hand for each in end.fighters], end.ground, end["Boris"].fatigue) == (["sword", "", ""], (), 0)


def test_a_weapon_that_is_used_up_leaves_the_hand():
    assert after(armed("knife", use_ap=1, count=1), Vera=do(Action("use", item="knife")))["Vera"].hand == ""


def test_an_interface_is_put_to_the_gm_without_waiting():
    (question,) = play(armed("knife"), Vera=do(Action("operate", text="the lift"))).questions
    assert (question.to, question.blocking) == (None, False)


def test_every_die_of_a_flurry_has_a_listed_label():
    field, dice = armed("knife", luck=True), Dice("test")
    resolve(field, {"Vera": do(*[strike(1)] * 20), "Troll": Order()}, dice)
    assert "Vera/attack/20/luck" in dice.rolled
    assert {label.removeprefix("Vera/") for label in dice.rolled} <= dice_of(field, "Vera").keys()
