import pytest

from rules.fairy_crisis.sheet import check_fit, new_sheet, sheet_of, spell_from
from rules.notes import Refusal
from tests.support.fairy_crisis.skirmish import (
    CATALOG,
    after,
    agent,
    do,
    fae,
    field_of,
    item,
    move,
    punch,
    shoot,
    strike,
)


def test_derived_values_follow_their_formulas_unless_the_sheet_sets_them():
    stronger = agent(**sheet_of(agent(ap=9)) | {"might": 200, "mobility": 100})
    assert (stronger.ap, stronger.speed, stronger.body_hp) == (9, 15, 2 * agent().body_hp)


def test_the_default_agent_carries_nothing_and_the_first_weapon_is_in_hand():
    assert agent().items == ()
    assert agent(items=["vest", "knife", "pistol"]).hand == "knife"


def test_an_items_durability_is_its_grades_modifier():
    assert item("knife", grade="a").durability == CATALOG["grade"]["a"]["modifier"]


def test_a_spell_is_the_sum_of_its_elements():
    spell, elements = (
        spell_from({"name": "lance", "elements": ["light", "light", "reach"]}, CATALOG),
        CATALOG["element"],
    )
    assert spell.performance == 2 * elements["light"]["performance"] + elements["reach"]["performance"]
    assert (spell.damage, spell.deals) == (2 * elements["light"]["damage"], "energy")


@pytest.mark.parametrize(
    "sheet",
    [
        {"might": -1},
        {"mihgt": 5},
        {"items": "knife"},
        {"items": [5]},
        {"items": ["spoon"]},
        {"items": ["knife", "knife"]},
        {"hand": "knife"},
        {"spells": [{"key": []}]},
        {"spells": [{"name": "x", "elements": 5}]},
        {"life_force": "lots"},
    ],
)
def test_a_bad_sheet_is_refused(sheet):
    with pytest.raises(Refusal):
        agent(**sheet)


def test_gear_and_damage_outlast_a_fight_and_position_does_not():
    field = field_of(agent(items=["pistol"]), fae())
    field = after(field, Vera=do(shoot(), move("tower"), defence=0), Troll=do(punch("Vera")))
    vera = agent(**sheet_of(field["Vera"]))
    assert (vera.item("pistol").ammo, vera.body_damage, vera.fatigue, vera.heading) == (7, 10, 4, "")


def test_one_in_a_coma_cannot_enter_a_fight():
    with pytest.raises(Refusal, match="fc-unfit"):
        check_fit(agent(aura_critical=50))


@pytest.mark.parametrize("template", CATALOG["template"])
def test_every_template_makes_a_character(template):
    assert agent(**new_sheet(template, CATALOG)) == agent(template=template)


def test_every_shipped_number_is_marked_as_assumed():
    assert {entry["origin"] for entries in CATALOG.values() for entry in entries.values()} == {"assumed"}


def test_a_breakers_hardest_blow_wears_the_hammer_without_breaking_it():
    hammer = after(field_of(agent(template="breaker"), fae()), Vera=do(strike(10)))["Vera"].item("hammer")
    assert 0 < hammer.durability < hammer.max_durability
