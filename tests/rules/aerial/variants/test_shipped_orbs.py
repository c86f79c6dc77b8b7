"""No orb that ships lets two mages evade out of each other's reach."""

import pytest

from bot.narrative.voice import Voice
from rules.aerial.model.order import Attack, Order
from tests.support.aerial.skies import AERIAL
from tests.support.aerial.variants import sky_with


def chance_of_a_hit(orb, evade, distance="normal"):
    sky = sky_with(Anna={"orb": orb}, Hans={"orb": orb}).moved("Anna", "Hans", distance)
    orders = {
        name: AERIAL.validate(Order(evade=evade, attacks=(Attack(foe, 1),)), sky, name)
        for name, foe in (("Anna", "Hans"), ("Hans", "Anna"))
    }
    return AERIAL.forecast(sky, orders, {}).fighters["Hans"]["hits"].get(1, 0)


@pytest.mark.parametrize("orb", AERIAL.catalog["orb"])
def test_two_mages_can_hit_each_other_however_hard_they_evade_without_heat(orb):
    for evade in range(AERIAL.catalog["orb"][orb]["throughput"] + 1):
        assert chance_of_a_hit(orb, evade) > 0 < chance_of_a_hit(orb, evade, "long")


def test_a_number_that_brings_the_stalemate_back_draws_a_warning():
    catalog = {**AERIAL.catalog, "constant": AERIAL.catalog["constant"] | {"base_defence": {"value": 5}}}
    doubts = AERIAL.doubts(catalog, [("constant", "base_defence")])
    assert {doubt.key for _, _, doubt in doubts} == {"doubt-aerial-stalemate"}


def test_a_stored_character_keeps_the_orb_that_it_was_given():
    stored = {"name": {"en": "Standard orb", "ru": "Строевая сфера"}, "throughput": 3, "ceiling": 7}
    assert chance_of_a_hit(stored, 3) == 0
    assert chance_of_a_hit(AERIAL.new_sheet("standard", AERIAL.catalog)["orb"], 3) == chance_of_a_hit("standard", 2)


def test_a_player_is_told_that_more_evasion_is_wasted():
    sky = sky_with(Anna={"orb": "assault"}, Hans={})
    within, beyond = (Voice("en").lines(AERIAL.read_back(Order(evade=each), sky, "Anna")) for each in (2, 4))
    assert "defence 6, −2" in beyond
    assert "above 2 adds no defence" in beyond
    assert "adds no defence" not in within


def test_the_form_promises_no_more_defence_than_the_orb_gives():
    evasions = AERIAL.form(Order(), sky_with(Anna={"orb": "standard"}, Hans={}), "Anna")[0].choices
    assert [each.detail.facts["defence"] for each in evasions[:5]] == [2, 4, 6, 6, 6]
