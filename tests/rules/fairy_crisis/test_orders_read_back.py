"""What a player is told about their own order."""

from dataclasses import replace

import pytest

from bot.narrative.voice import Voice
from rules.fairy_crisis.model.battle import Charge
from rules.fairy_crisis.orders.parse import parse
from rules.fairy_crisis.views.read_back import order_summary, read_back, risks
from rules.notes import Who, note
from tests.support.fairy_crisis.ordering import FIELD, duel


def told(typed, field=FIELD, name="Вера", language="en"):
    return Voice(language, field.fighters).lines(read_back(parse(typed, field, name), field, name))


def test_it_gives_costs_budgets_and_defence():
    text = told("strike Troll 6, cast bolt at Goblin")
    for part in ("(6 AP): 60 damage", "AP: 6 of 12", "150 → 144", "Performance: 55 of 100", "100 → 80", "3 attacks"):
        assert part in text


def test_wear_adds_up_over_blows():
    field = duel(items=[{"name": "hammer", "kind": "melee", "weight": 2.5, "durability": 50}])
    text = told("strike Troll 6, strike Troll 6", field, "Vera")
    assert "leaving 40" in text and "takes 20 durability off your hammer, leaving 20" in text


@pytest.mark.parametrize(("language", "warning"), [("en", "will soon end"), ("ru", "скоро развеется")])
def test_a_spell_about_to_lapse_is_pointed_out(language, warning):
    assert warning in told("pass", FIELD.changed(replace(FIELD["Вера"], performance=10)), language=language)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("punch Boris 2", [note("risk-friendly-fire", target=Who("Борис"))]),
        ("grenade at Troll", [note("fc-risk-blast", names=(Who("Вера"), Who("Борис"), Who("Анна")))]),
        ("move bridge, cast shockwave at Goblin", [note("fc-risk-blast", names=(Who("Вера"),))]),
        ("grenade at bridge, medkit on Boris", []),
    ],
)
def test_risks(typed, expected):
    assert risks(parse(typed, FIELD, "Вера"), FIELD, "Вера") == expected


def test_hidden_things_change_nothing():
    lurker = replace(FIELD["Призрак"], side="agents", place="bridge")
    mine = Charge(item=FIELD["Вера"].item("mine"), place="bridge", side="fae", hidden=True)
    secret = replace(FIELD.changed(lurker), charges=(mine,))
    for typed in ("grenade at bridge", "move bridge"):
        order = parse(typed, FIELD, "Вера")
        for view in (read_back, risks, order_summary):
            assert view(order, secret, "Вера") == view(order, FIELD, "Вера")
