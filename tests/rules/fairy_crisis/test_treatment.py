"""The GM's hits, healing, revival and repairs, and game time."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.battle import GM, TABLE
from rules.durations import DAY
from rules.events import heard_by
from rules.notes import Refusal
from tests.support.fairy_crisis.gm_side import GAME, english, set_on, squad, treated

FIELD = squad()


@pytest.mark.parametrize("value", ["35 energy", "35 энергетический", "Energy 35", "35 энергетического урона"])
def test_the_gms_energy_is_not_resisted(value):
    assert treated(FIELD, "wound", value)["Vera"].aura_left == 15


def test_wards_and_armour_soak_the_gms_hit():
    agent = treated(set_on(FIELD, "sustained=+ward"), "wound", "150")["Vera"]
    assert (agent.sustained, agent.item("vest").durability, agent.body_damage) == ((), 0, 10)


@pytest.mark.parametrize(
    ("kind", "injury"), [("", "broken ribs"), ("cut", "severed tendon"), ("колющий", "pierced leg")]
)
def test_a_hit_rolls_on_the_table_named_and_its_injury_heals_by_name(kind, injury):
    hurt = treated(set_on(FIELD, "items=none", "body_hp=-1"), "wound", f"1 {kind}", pins={"Vera/critical/1": [50]})
    (name,) = (each.name for each in hurt["Vera"].injuries)
    assert name.en == injury
    for typed in (name.en, name.ru.upper()):
        agent = treated(hurt, "heal", typed)["Vera"]
        assert (agent.injuries, agent.body_left) == ((), -2)


@pytest.mark.parametrize("value", ["-5", "0", "1.5", "5 5", "5 fire", "5 energy cut", "5 cut blast", "5 luck"])
def test_an_unclear_hit_is_refused(value):
    with pytest.raises(Refusal) as refused:
        treated(FIELD, "wound", value)
    assert english(refused.value.note)


@pytest.mark.parametrize(
    ("value", "left"),
    [("", (150, 0, 150)), ("body", (150, 50, 1)), ("aura", (1, 0, 1)), ("life force", (1, 50, 150))],
)
def test_healing_is_of_everything_or_of_one_part(value, left):
    agent = treated(set_on(FIELD, "body_hp=1", "aura_critical=50", "life_force=1"), "heal", value)["Vera"]
    assert (agent.body_left, agent.aura_critical, agent.life_force) == left
    assert agent.status == ("coma" if agent.aura_critical else "active")


def test_a_healed_body_waits_for_its_aura_and_a_revived_one_has_it_back():
    apart = set_on(FIELD, "body_hp=-9", "status=disembodied")
    healed = treated(apart, "heal", "body")
    assert (healed["Vera"].status, healed["Vera"].body_dead) == ("disembodied", False)
    assert GAME.is_legal(GAME.orders.validate_python({"actions": [{"verb": "return"}]}), healed, "Vera")
    revived = treated(apart, "revive")["Vera"]
    assert (revived.status, revived.body_left) == ("active", 0)


def test_the_dead_are_revived_before_they_are_healed():
    dead = treated(FIELD, "wound", "500 energy")
    with pytest.raises(Refusal) as refused:
        treated(dead, "heal")
    assert "revive" in english(refused.value.note)
    revived = treated(dead, "revive")["Vera"]
    assert (revived.status, revived.aura_critical) == ("active", 40)


def test_one_item_or_all_are_repaired():
    worn = set_on(FIELD, "durability:vest=0", "jammed:rifle=yes")
    assert GAME.treatments(worn, "Vera", "repair") == ["all", "rifle", "vest"]
    assert GAME.treatments(treated(worn, "repair", "бронежилет"), "Vera", "repair") == ["all", "rifle"]
    assert treated(worn, "repair") == FIELD


def test_a_rest_says_who_recovered_what():
    hurt = set_on(FIELD, "body_hp=100", "aura_hp=0", "life_force=0", "sustained=+ward", "aura_critical=55")
    events = GAME.rest(hurt, 3 * DAY).events
    assert list(map(english, heard_by(TABLE, events))) == [
        "Vera: body HP 100 → 150 of 150, aura HP 0 → 50 of 50, life force 0 → 150 of 150, "
        "critical aura damage 55 → 45, penalty to Stability, Performance and Conductivity 100 → 80.",
        "Vera wakes from the coma.",
        "Vera stops sustaining ward, and it ends.",
    ]
    meals = [english(told) for told in heard_by(GM, events) if told.key == "fc-rest-food"]
    assert meals == ["🍞 Vera needs a meal in this time.", "🍞 Boris needs a meal in this time."]


def test_a_rest_keeps_veiled_numbers_and_the_spells_of_whoever_left():
    outcome = GAME.rest(set_on(FIELD, "body_hp=1", "numbers=rough", "sustained=+ward", "status=left"), DAY)
    agent = outcome.battle["Vera"]
    assert (agent.status, agent.body_damage, len(agent.sustained)) == ("left", 0, 1)
    assert heard_by(TABLE, outcome.events) == []


@given(st.integers(0, 65), st.integers(0, 50), st.integers(0, 3 * DAY), st.integers(0, 3 * DAY))
def test_splitting_a_rest_changes_nothing(critical, aura, first, second):
    hurt = set_on(FIELD, "sustained=+ward,+veil", "body_hp=3", f"aura_hp={aura}", f"aura_critical={critical}")
    assert GAME.rest(GAME.rest(hurt, first).battle, second).battle == GAME.rest(hurt, first + second).battle
