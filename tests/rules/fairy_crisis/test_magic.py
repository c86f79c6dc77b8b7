import pytest

from rules.fairy_crisis.mechanics.actions import planned
from rules.fairy_crisis.mechanics.damage import Hit
from rules.fairy_crisis.model.order import Action, Order
from tests.support.fairy_crisis.skirmish import (
    after,
    agent,
    cast,
    changed,
    do,
    drained,
    fae,
    field_of,
    hurt,
    item,
    play,
    punch,
    refusal,
    told,
)


def spell(name, **numbers):
    return {"key": name, "name": {"en": name, "ru": name}, **numbers}


RAY = spell("ray", performance=30, mana=20, damage=35, deals="energy", range=20)
WALL = spell("wall", performance=30, ward=50, stops=["physical"], upkeep=40)


def caster(**sheet):
    return field_of(agent(**{"spells": [RAY, WALL], "items": ["wand"]} | sheet), fae(absorption=0))


def test_absorbing_takes_twice_the_performance_and_as_much_conductivity():
    turn = planned(do(Action("absorb", amount=5)), caster(mana=0), "Vera")
    assert (turn.agent.mana, turn.performance, turn.conductivity, turn.ap) == (5, 10, 5, 0)


def test_a_round_absorbs_a_tenth_of_absorption_in_all_and_no_more_than_fits():
    assert refusal(caster(), do(Action("absorb", amount=3), Action("absorb", amount=3))) == "absorb"
    assert after(caster(mana=98), Vera=do(Action("absorb", amount=5)))["Vera"].mana == 100


@pytest.mark.parametrize(
    ("sheet", "rule"),
    [
        ({"performance": 29}, "performance"),
        ({"mana": 0}, "mana"),
        ({"magic_slots": 0}, "slots"),
        ({"conductivity": 0}, "no-magic"),
        ({"conductivity": 19}, "not-filled"),
    ],
)
def test_a_casting_keeps_within_every_budget(sheet, rule):
    assert refusal(caster(**sheet), do(*cast("ray", "Troll"))) == rule


def test_the_steps_of_a_casting_share_a_slot_and_a_second_casting_does_not():
    assert refusal(caster(magic_slots=1), do(*cast("ray", "Troll"))) is None
    assert refusal(caster(magic_slots=1), do(*cast("ray", "Troll") * 2)) == "slots"


def test_weaving_may_span_rounds():
    field, (weave, fill, launch) = caster(conductivity=10), cast("ray", "Troll")
    assert refusal(field, do(fill)) == "not-woven"
    for step in (weave, fill, fill, launch):
        field = after(field, Vera=do(step))
    assert (field["Troll"].aura_damage, field["Vera"].mana, field["Vera"].weaves, field["Vera"].fatigue) == (
        35,
        80,
        (),
        0,
    )


def test_efficiency_scales_the_effect():
    assert after(caster(efficiency=0.7), Vera=do(*cast("ray", "Troll")))["Troll"].aura_damage == 24


def test_an_aura_interface_costs_performance_and_a_slot():
    turn = planned(do(Action("activate", "Troll", "wand")), caster(), "Vera")
    assert (turn.performance, len(turn.slots), turn.ap, len(turn.attacks)) == (item("wand").performance, 1, 0, 1)


def test_upkeep_is_paid_unasked_until_release():
    field = after(caster(), Vera=do(*cast("wall")))
    turn = planned(Order(), field, "Vera")
    assert (turn.performance, len(turn.slots)) == (40, 1)
    turn = planned(do(Action("release", item="wall")), field, "Vera")
    assert (turn.performance, turn.agent.sustained) == (0, ())


def test_a_ward_soaks_from_its_launch_until_it_is_used_up():
    field = after(caster(), Vera=do(*cast("wall"), defence=0), Troll=do(punch("Vera", 4)))
    assert (field["Vera"].body_damage, field["Vera"].sustained[0].ward) == (0, 30)
    vera = hurt(field, Hit("Vera", 35)).battle["Vera"]
    assert (vera.body_damage, vera.sustained) == (5, ())


def test_a_ward_on_a_mate_is_renewed_and_not_doubled():
    field = caster().joined_by(agent("Boris"))
    for _ in range(2):
        field = after(field, Vera=do(*cast("wall", "Boris")))
    end = hurt(field, Hit("Boris", 60), Hit("Vera", 70)).battle
    assert (end["Boris"].body_damage, end["Vera"].body_damage) == (10, 70)


def test_a_mages_ward_collapses_when_aura_damage_cuts_her_performance():
    field = after(field_of(agent(template="mage"), fae()), Vera=do(*cast("ward")))
    field = drained(field, "Vera", field["Vera"].aura_hp + 30)
    assert field["Vera"].sustained
    outcome = play(field)
    assert told(outcome, "spell-collapses")
    assert (outcome.battle["Vera"].status, outcome.battle["Vera"].sustained) == ("active", ())


@pytest.mark.parametrize("damage", [90, 100], ids=["no magic", "coma"])
def test_an_unpaid_spell_lasts_for_its_delay(damage):
    field = drained(after(caster(spells=[WALL | {"delay": 2}]), Vera=do(*cast("wall"))), "Vera", damage)
    field = after(after(field))
    assert field["Vera"].sustained
    assert not after(field)["Vera"].sustained


def test_a_spell_that_loses_its_target_stays_woven():
    field = field_of(agent(spells=[RAY]), fae(place="tower", heading="gate", metres_left=25))
    vera = after(field, Vera=do(*cast("ray", "Troll")), Troll=do(Action("stop")))["Vera"]
    assert vera.weaves[0].filled == 20


def test_an_area_spell_strikes_a_place_that_is_in_range():
    field = caster(spells=[RAY | {"area": True}], absorption=0)
    assert [each.aura_damage for each in after(field, Vera=do(*cast("ray", "Troll"))).fighters] == [35, 35]
    assert refusal(changed(field, "Troll", heading="tower", metres_left=25), do(*cast("ray", "Troll"))) == "reach"


def test_an_illusion_is_put_to_the_gm():
    assert len(play(caster(spells=["illusion"]), Vera=do(*cast("illusion"))).questions) == 1
