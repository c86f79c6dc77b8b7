import pytest

from rules.fairy_crisis.mechanics.damage import Hit
from rules.fairy_crisis.model.order import Action, Order
from tests.support.fairy_crisis.skirmish import (
    after,
    agent,
    cast,
    do,
    drained,
    fae,
    field_of,
    hurt,
    move,
    play,
    punch,
    refusal,
    shoot,
    told,
)


def alone(**sheet):
    return field_of(agent(**{"body_hp": 100, "aura_hp": 30} | sheet), fae())


def slain(**sheet):
    return hurt(alone(body_damage=200, **sheet), Hit("Vera", 1), pins={"Vera/critical/1": [100]})


def test_armour_soaks_its_kind_until_its_durability_is_gone():
    field = alone(items=[{"base": "vest", "durability": 20}], absorption=0)
    vera = hurt(field, Hit("Vera", 30), Hit("Vera", 40, "energy")).battle["Vera"]
    assert (vera.body_damage, vera.item("vest").durability, vera.aura_critical) == (10, 0, 10)


@pytest.mark.parametrize(("hits", "criticals"), [((150,), 0), ((100, 1), 0), ((1, 101), 1), ((1, 1, 101), 2)])
def test_hits_apply_largest_first_and_roll_criticals_only_below_zero(hits, criticals):
    pins = {"Vera/critical/1": [1], "Vera/critical/2": [1]}
    assert hurt(alone(), *(Hit("Vera", each) for each in hits), pins=pins).battle["Vera"].body_criticals == criticals


def test_a_wholly_soaked_hit_rolls_no_critical():
    assert hurt(alone(body_damage=110, items=["vest"]), Hit("Vera", 5)).battle["Vera"].body_criticals == 0


def test_a_critical_is_rolled_on_its_own_table_and_may_be_overruled():
    outcome = hurt(alone(body_damage=105), Hit("Vera", 5, harm="cut"), pins={"Vera/critical/1": [40]})
    vera, (question,) = outcome.battle["Vera"], outcome.questions
    assert (vera.injuries[0].name.en, vera.now("mobility"), vera.body_left) == ("severed tendon", 30, -10)
    assert (question.blocking, question.answers[1].treatment.deed) == (False, "heal")


def test_shock_takes_ap_for_the_next_round_only():
    field = after(alone(body_damage=101), {"Vera/critical/1": [1]}, Troll=do(punch("Vera")))
    assert (field["Vera"].now("ap"), after(field)["Vera"].now("ap")) == (8, 12)


def test_two_can_fell_each_other_at_once():
    field = field_of(agent(body_damage=400), fae(body_damage=400, separable=False))
    end = after(field, Vera=do(punch(), defence=0), Troll=do(punch("Vera"), defence=0))
    assert ([each.status for each in end.fighters], end.sides) == (["disembodied", "dead"], [])


def test_resistance_holds_for_the_round_and_is_then_off():
    field = hurt(alone(), Hit("Vera", 40, "energy"), Hit("Vera", 10, "energy")).battle
    assert field["Vera"].aura_critical == 10
    assert hurt(field, Hit("Vera", 10, "energy")).battle["Vera"].aura_critical == 20


@pytest.mark.parametrize(
    ("beyond", "performance", "tenths", "casts", "status"),
    [
        (9, 100, 10, True, "active"),
        (10, 80, 10, True, "active"),
        (30, 40, 9, True, "active"),
        (40, 20, 9, False, "active"),
        (50, 0, 9, False, "coma"),
        (70, 0, 8, False, "dead"),
    ],
)
def test_critical_aura_damage_takes_magic_then_consciousness_then_life(beyond, performance, tenths, casts, status):
    vera = drained(alone(), "Vera", 30 + beyond)["Vera"]
    assert (vera.now("performance"), vera.efficiency_now * 10, vera.can_cast, vera.status) == (
        performance,
        tenths,
        casts,
        status,
    )


def test_one_in_a_coma_halts_gives_no_orders_and_does_not_defend():
    field = drained(alone(heading="tower", metres_left=25), "Vera", 80)
    assert refusal(field, Order()) == "out"
    vera = after(field, Troll=do(punch("Vera")))["Vera"]
    assert (vera.body_damage, vera.metres_left) == (10, 25)


def test_the_aura_outlives_the_body():
    vera = slain(mobility=55).battle["Vera"]
    assert (vera.status, vera.now("might"), vera.now("mobility"), vera.now("perception")) == ("disembodied", 0, 27, 25)


@pytest.mark.parametrize("sheet", [{"aura_critical": 1}, {"separable": False}])
def test_a_critically_damaged_aura_and_a_fae_die_with_the_body(sheet):
    assert slain(**sheet).battle["Vera"].status == "dead"


def test_a_separated_aura_moves_hides_and_casts_but_handles_nothing():
    field = slain(items=["pistol", "wand"], spells=["bolt"]).battle
    assert refusal(field, do(move("yard"), Action("cover"), *cast("bolt", "Troll"))) is None
    assert {refusal(field, do(action)) for action in (punch(), shoot(), Action("drop"))} == {"no-body"}
    assert refusal(field, do(Action("activate", "Troll", "wand"))) is None
    assert refusal(field, do(move("yard"), Action("activate", "Troll", "wand"))) == "gear-left"


def test_blows_pass_through_a_separated_aura_which_does_not_dodge_them():
    field = slain().battle
    outcome = play(field, Vera=Order(), Troll=do(punch("Vera")))
    assert told(outcome, "passes-through")
    assert outcome.battle["Vera"] == field["Vera"]


def test_a_shield_guards_a_separated_aura_only_beside_its_body():
    field = slain(items=["amulet"]).battle
    assert drained(field, "Vera", 10)["Vera"].aura_damage == 0
    assert drained(after(field, Vera=do(move("yard"))), "Vera", 10)["Vera"].aura_damage == 10


def test_a_body_is_restored_where_it_lies_and_then_re_entered():
    field = after(slain().battle.joined_by(agent("Mage", template="mage")), Vera=do(move("yard")))
    assert refusal(field, do(Action("return"))) == "body-dead"
    assert refusal(field, do(move("yard"), *cast("regrowth", "Vera")), "Mage") == "reach"
    field = after(field, Mage=do(*cast("regrowth", "Vera")))
    assert refusal(field, do(Action("return"))) == "body-far"
    vera = after(field, Vera=do(move("gate"), Action("return")))["Vera"]
    assert (vera.status, vera.now("might"), vera.body_left) == ("active", 100, 50)


def test_a_body_that_is_re_entered_is_defended_in_the_same_round():
    field = alone(status="disembodied", body_dead=False)
    outcome = play(field, Vera=do(Action("return")), Troll=do(punch("Vera")))
    assert len(told(outcome, "roll-opposed")) == 1
