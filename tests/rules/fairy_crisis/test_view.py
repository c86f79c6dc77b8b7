"""The state, the briefing and the sheet: what each reader is shown, and what is kept from them."""

import re
from dataclasses import replace

import pytest

from bot.narrative.report import state
from bot.narrative.voice import LANGUAGES, Voice
from rules.battle import GM, TABLE, Viewer
from rules.events import heard_by
from rules.fairy_crisis.mechanics.recovery import HOUR, rested
from rules.fairy_crisis.model.battle import Charge, Dropped
from rules.fairy_crisis.model.order import Action, Order
from rules.fairy_crisis.sheet import item_from
from rules.figures import Blow
from tests.support.fairy_crisis.skirmishes import CATALOG, GAME, field_of, play

SAY = Voice("en")


def sheet(**fields):
    return SAY.lines(GAME.explain(field_of({"name": "Anna", **fields})["Anna"], GAME.catalog))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("numbers", ["rough", "none"])
@pytest.mark.parametrize("status", ["active", "disembodied"])
def test_a_veiled_fighter_shows_the_table_no_number(language, numbers, status):
    ward = {"key": "ward", "name": {"en": "ward", "ru": "оберег"}, "upkeep": 50, "ward": 77}
    hurt = {"body_damage": 31, "aura_critical": 12, "life_force": 3, "heading": "mill", "metres_left": 9}
    troll = {"name": "Troll", "template": "trooper", "numbers": numbers, "status": status, "sustained": [ward], **hurt}
    field, voice = field_of(troll, places=("gate",)), Voice(language)
    assert not re.search(r"\d", voice.lines(GAME.view(field, "Troll", TABLE)))
    assert "77" in voice.lines(GAME.view(field, "Troll", GM))


def test_a_hidden_mine_is_shown_only_to_those_who_know_of_it():
    mine = Charge(item=item_from("mine", CATALOG), side="South", hidden=True, spotted_by=("Boris",))
    field = field_of({"name": "Anna"}, {"name": "Hans"}, {"name": "Boris"}, charges=(mine,))
    assert [name for name in ("Anna", "Hans", "Boris") if "mine" in SAY.lines(GAME.briefing(field, name))] == [
        "Hans",
        "Boris",
    ]
    assert "mine" not in state(GAME, field, TABLE, SAY)
    assert "mine" in state(GAME, field, GM, SAY)


def test_a_hidden_fighter_is_in_nobody_elses_briefing():
    field = field_of({"name": "Anna"}, {"name": "Hans", "hidden": True}, {"name": "Boris", "hidden": True})
    assert not re.search("Hans|Boris", SAY.lines(GAME.briefing(field, "Anna")))
    assert "Hans" in state(GAME, field, Viewer(frozenset({"Hans"})), SAY)


def test_a_live_grenade_and_a_dropped_weapon_are_under_the_report_and_in_the_briefing():
    grenade = Charge(item=item_from("grenade", CATALOG), place="mill", fuse=1)
    field = field_of({"name": "Anna"}, places=("gate", "mill"), charges=(grenade,))
    field = replace(field, ground=(Dropped(item=item_from("sword", CATALOG)),))
    for text in (state(GAME, field, TABLE, SAY), SAY.lines(GAME.briefing(field, "Anna"))):
        assert "**grenade** (mill): goes off in 2 rounds" in text
        assert "On the ground (gate): sword" in text


def test_the_briefing_gives_budgets_ammunition_and_numbered_targets():
    field = field_of({"name": "Anna", "template": "mage"}, {"name": "Hans", "place": "mill"}, places=("gate",))
    text = SAY.lines(GAME.briefing(field, "Anna"))
    for part in (
        "**12 AP**",
        "life force 110/110",
        "**pistol**: 8/8 (+24)",
        "mana 120/120",
        "mill 20 m",
        "`1` 🟢 Hans",
    ):
        assert part in text


def test_only_what_a_formula_made_is_marked_as_assumed():
    text = sheet(ap=9)
    assert "AP **9**," in text
    assert "Speed **10**°" in text


def test_the_sheet_explains_critical_aura_damage():
    text = sheet(aura_critical=35, critical_rest=8 * HOUR)
    assert "Performance **40** of 100" in text
    assert "Conductivity −60; efficiency −0.1" in text
    assert "next eases in 40 h, with its penalties, and is gone in 184 h" in text


@pytest.mark.parametrize("fields", [{}, {"performance": 90}, {"items": ["stabiliser"]}, {"critical_rest": 5 * HOUR}])
def test_a_coma_ends_when_the_sheet_says(fields):
    agent = field_of({"name": "Anna", "aura_critical": 64, **fields})["Anna"]
    seconds = HOUR * int(re.search(r"coma.* (\d+) h\.", SAY.lines(GAME.explain(agent, GAME.catalog)))[1])
    assert (rested(agent, seconds - 1).status, rested(agent, seconds).status) == ("coma", "active")


def test_the_summary_gives_present_values():
    field = field_of({"name": "Anna", "body_damage": 160, "aura_damage": 50, "aura_critical": 30, "items": ["vest"]})
    anna = {"status": "active", "body_hp": -10, "body_criticals": 0, "aura_hp": 0, "aura_critical": 30}
    anna |= {"life_force": 150, "mana": 100, "performance": 40, "conductivity": 20, "stability": 80}
    anna |= {"efficiency": 0.9, "can_cast": True, "items": {"vest": 50}}
    anna |= {"might": 100, "mobility": 50, "perception": 50, "ap": 12, "speed": 10, "spells": [], "searched": []}
    anna |= {"place": "", "route": [], "metres_to_go": 0, "sneaking": False, "held_by": "", "bound": False}
    assert GAME.summary(field) == {"fighters": {"Anna": anna}, "distances": {}, "mines": [], "ground": []}


def test_a_picture_counts_attempts_and_hits():
    field = field_of({"name": "Anna"}, {"name": "Hans", "ap": 2})
    pins = {"Anna/attack/1": [1, 1, 1], "Anna/attack/1/defence": [99, 99, 99]}
    outcome = play(field, {"Anna": Order(actions=(Action("punch", "Hans", amount=2),) * 2)}, pins)
    assert GAME.blows(heard_by(TABLE, outcome.events, "story")) == [Blow("Anna", "Hans", 2, 1)]
    assert [gauge.value for gauge in GAME.figure(outcome.battle, "Hans").gauges] == [140, 50]
