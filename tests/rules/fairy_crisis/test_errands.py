"""Healing, handing over and looting between fights."""

from dataclasses import replace

import pytest

from rules.fairy_crisis.game import FairyCrisis
from rules.labelled_dice import Dice
from rules.notes import Refusal
from rules.system import Errand

GAME = FairyCrisis()


def camp(healer=(), patient=()):
    field = GAME.stocked(GAME.start({}), GAME.catalog)
    for name, template, more in (("Mira", "mage", healer), ("Boris", "trooper", patient)):
        field = field.joined_by(
            GAME.fighter({"name": name, "side": "-", "template": template, **dict(more)}, GAME.catalog)
        )
    return field


def after(field, deed, thing="", amount=0, name="Mira", target="Boris"):
    return GAME.run_errand(field, Errand(deed, name, target, thing, amount), Dice("camp")).battle


def test_a_restored_body_gets_its_aura_back():
    field = camp(patient={"status": "disembodied", "body_damage": 400})
    healed = after(field, "heal")
    assert (healed["Boris"].status, healed["Boris"].body_left) == ("active", 50)
    assert healed["Mira"].mana == field["Mira"].mana - 60


def test_a_slow_caster_takes_several_rounds_and_pays_once():
    field = camp({"conductivity": 7}, {"body_damage": 70})
    healed = after(field, "heal", "healing")
    assert (healed["Boris"].body_damage, healed["Mira"].mana, healed["Mira"].weaves) == (
        20,
        field["Mira"].mana - 20,
        (),
    )


@pytest.mark.parametrize(
    ("healer", "patient", "key"),
    [
        ({"mana": 19}, {"body_damage": 70}, "fc-illegal-mana"),
        ({"performance": 10}, {"body_damage": 70}, "fc-illegal-performance"),
        ({"status": "disembodied"}, {"body_damage": 70}, "fc-errand-unable"),
        ({}, {"status": "dead", "body_damage": 400}, "fc-errand-no-help"),
    ],
)
def test_healing_is_refused_by_the_rule_that_it_breaks(healer, patient, key):
    with pytest.raises(Refusal) as refused:
        after(camp(healer, patient), "heal", "healing")
    assert refused.value.note.key == key


def test_part_of_a_stack_changes_hands():
    field = camp(patient={"items": ["medkit"]})
    handed = after(field, "hand", "аптечка", 1, name="Boris", target="Mira")
    assert [handed[name].item("medkit").count for name in ("Boris", "Mira")] == [1, 1]


def test_a_looted_body_stays_where_it_lies():
    field = camp(patient={"status": "dead", "place": "mill"})
    field = field.changed(replace(field["Boris"], side="Foes"))
    looted = after(field, "loot")
    assert (looted["Boris"].items, looted["Boris"].place) == ((), "mill") and looted["Mira"].item("rifle")
