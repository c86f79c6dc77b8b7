"""What a GM sets on an agent, and how they lay out the field."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.narrative.voice import Voice
from rules.battle import GM, TABLE
from rules.catalog import label
from rules.editing import overrides
from rules.events import heard_by
from rules.notes import Refusal
from tests.support.fairy_crisis.gm_side import GAME, arranged, english, set_on, squad

FIELD = arranged(squad(), "yard", to="gate", metres=12).battle
FIELDS = GAME.fields(FIELD, "Vera", GAME.catalog)


def vera(*changes):
    return set_on(FIELD, *changes)["Vera"]


def test_a_derived_value_follows_its_formula_until_it_is_set():
    assert vera("might=200").body_hp == 300
    assert vera("max_body_hp=70", "might=200").body_hp == 70
    assert vera("max_body_hp=70", "might=200", "max_body_hp=formula").body_hp == 300
    assert (vera("capacity=100").mana, vera("mana=30", "capacity=100").mana, vera("capacity=5").mana) == (200, 30, 10)


def test_what_is_left_is_set_apart_from_the_maximum():
    agent = vera("body_hp=−20", "aura_hp=5", "life_force=7", "efficiency=1,25")
    assert (agent.body_left, agent.body_hp, agent.aura_left, agent.life_force) == (-20, 150, 5, 7)
    assert agent.efficiency == 1.25


@pytest.mark.parametrize(
    ("changes", "status"),
    [
        ("aura_critical=50", "coma"),
        ("aura_critical=70", "dead"),
        ("aura_critical=70 aura_critical=10", "active"),
        ("aura_critical=50 performance=120", "active"),
        ("body=lifeless", "disembodied"),
        ("body=lifeless body=living", "disembodied"),
        ("body=lifeless separable=no", "dead"),
        ("aura_critical=1 body=lifeless", "dead"),
        ("status=dead might=5", "dead"),
        ("status=dead body=living", "active"),
        ("status=left aura_critical=5", "left"),
    ],
)
def test_status_follows_from_body_and_aura(changes, status):
    assert vera(*changes.split()).status == status


@pytest.mark.parametrize("first", ["active", "coma", "disembodied", "dead", "left"])
@pytest.mark.parametrize("second", ["active", "coma", "disembodied", "dead"])
def test_any_status_leads_to_any_other_and_outlasts_the_fight(first, second):
    agent = vera(f"status={first}", f"status={second}")
    assert agent.status == second
    assert GAME.fighter(GAME.sheet(agent) | {"name": "Vera", "side": "-"}, GAME.catalog).status == second


def test_items_are_added_removed_and_listed():
    assert [item.key for item in vera("items=+молот -rifle, vest").items] == ["knife", "grenade", "hammer"]
    assert vera("items=-винтовка").hand == "knife"
    assert vera("items=none", "items=+sword").hand == "sword"
    assert vera("hand=none", "items=+amulet").hand == ""
    assert [item.durability for item in vera("durability:vest=3", "items=vest, hide").items] == [3, 75]
    rifle = vera("ammo:rifle=1", "spare:rifle=2", "jammed:rifle=yes", "durability:rifle=99").item("rifle")
    assert (rifle.ammo, rifle.spare, rifle.jammed, rifle.max_durability) == (1, 2, True, 99)
    assert vera("count:grenade=0").item("grenade") is None


def test_spells_injuries_and_standing_lists():
    agent = vera("spells=-bolt,+исцеление", "sustained=+ward", "injuries=+перелом рёбер", "refuses=boris")
    assert [spell.key for spell in agent.spells] == ["ward", "healing"]
    assert (agent.sustained[0].ward, agent.now("might"), agent.refuses) == (90, 80, ("Boris",))
    assert vera("refuses=Boris", "accepts=+Boris").refuses == ()
    assert vera("sustained=+ward", "status=dead").sustained == ()


@pytest.mark.parametrize(
    ("changes", "told"),
    [
        ("body_hp=151", "the most is 150"),
        ("mana=1.5", "not a whole number"),
        ("mobility=5000", "ap: 507 is too large"),
        ("ammo:rifle=6", "the most is 5"),
        ("items=+rifle", "twice"),
        ("items=-sword", "not on that list"),
        ("items=+laser", "no item called"),
        ("hand=vest", "rifle, knife"),
        ("sustained=+bolt", "cannot be sustained"),
        ("refuses=Troll", "Boris"),
        ("place=moon", "gate, yard"),
        ("stability=100 status=coma", "cannot fall into a coma"),
    ],
)
def test_a_bad_value_is_refused_in_words(changes, told):
    with pytest.raises(Refusal) as refused:
        vera(*changes.split())
    assert told in english(refused.value.note)


JUNK = ["", "0", "-1", "7", "100000", "9" * 30, "nan", "+", "-,+", "none", "²"]
CHANGES = st.sampled_from(list(FIELDS)).flatmap(
    lambda key: st.tuples(st.just(key), st.sampled_from([*FIELDS[key], *JUNK]))
)


@given(st.lists(CHANGES, max_size=6))
def test_whatever_is_set_can_be_told_stored_and_read_back(changes):
    field = FIELD
    for key, value in changes:
        try:
            field = set_on(field, f"{key}={value}")
        except Refusal as refusal:
            assert english(refusal.note)
    assert all(map(english, overrides.differences(GAME, FIELD, field, GAME.catalog)))
    assert GAME.battles.validate_python(GAME.dump(field)) == field
    sheet = GAME.sheet(field["Vera"])
    again = GAME.sheet(GAME.fighter(sheet | {"name": "Vera", "side": "-"}, GAME.catalog))
    assert again | {"derived": set(again["derived"])} == sheet | {"derived": set(sheet["derived"])}


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_field_has_its_own_name_and_a_value(language):
    field, voice = set_on(FIELD, f"items={','.join(GAME.catalog['item'])}"), Voice(language)
    keys = overrides.fields(GAME, field, "Vera", GAME.catalog)
    names = {key: voice.plain(overrides.field_name(field, key)) for key in keys}
    assert len(set(names.values())) == len(keys)
    assert all(voice.plain(overrides.show(GAME, field, "Vera", key)) for key in keys)
    for key, entry in GAME.catalog["item"].items():
        assert getattr(label(key, entry), language) in names[f"durability:{key}"]


def test_places_roads_and_fighters_are_laid_out():
    assert FIELD.places == ("gate", "yard")
    outcome = arranged(set_on(FIELD, "cover=yes"), "GATE", to="Yard", metres=30)
    assert (outcome.battle.places, outcome.battle.road("yard", "gate")) == (FIELD.places, 30)
    moved = arranged(outcome.battle, "yard", fighters=("Vera",))
    assert moved.battle.metres_between(moved.battle["Vera"], moved.battle["Troll"]) == 30
    assert not moved.battle["Vera"].in_cover
    assert list(map(english, heard_by(TABLE, moved.events))) == ["📍 Vera is now at yard."]


def test_only_the_gm_hears_of_a_mine_or_a_hidden_fighter():
    mined = arranged(set_on(FIELD, "hidden=yes", name="Troll"), "yard", item="мина", fighters=("Troll",))
    assert [each.key for each in heard_by(GM, mined.events)] == ["fc-gm-placed", "fc-gm-mine", "fc-gm-mine-side"]
    assert heard_by(TABLE, mined.events) == []
    assert mined.battle.charges[0].hidden
    cleared = arranged(arranged(mined.battle, "yard", item="rifle").battle, "yard", item="none")
    assert (cleared.battle.charges, cleared.battle.ground) == ((), ())
    assert list(map(english, heard_by(TABLE, cleared.events))) == ["📍 Cleared from yard: rifle."]


@pytest.mark.parametrize(
    ("place", "details", "told"),
    [
        ("12", {}, "needs a letter"),
        ("mill", {"metres": 5}, "both another place"),
        ("mill", {"to": "gate"}, "both another place"),
        ("gate", {"to": "gate", "metres": 5}, "both another place"),
        ("mill", {"to": "moon", "metres": 5}, "no place called"),
        ("mill", {"to": "gate", "metres": 0}, "the least is 1"),
    ],
)
def test_a_bad_arrangement_is_refused_in_words(place, details, told):
    with pytest.raises(Refusal) as refused:
        arranged(FIELD, place, **details)
    assert told in english(refused.value.note)
