"""Gear with a Performance cost, and the house rules of melee."""

from dataclasses import replace

import pytest

from rules.fairy_crisis.mechanics.actions import planned
from rules.fairy_crisis.mechanics.inventory import Kit
from rules.fairy_crisis.model.battle import HouseRules
from rules.fairy_crisis.model.order import Action
from tests.support.fairy_crisis.deeds import revised
from tests.support.fairy_crisis.skirmish import after, agent, do, fae, refusal, shoot, strike

USES = [
    ("knife", strike(2)),
    ("knife", Action("throw", "Troll", "knife")),
    ("pistol", shoot()),
    ("pistol", Action("overwatch")),
    ("grenade", Action("throw", item="grenade", place="yard")),
    ("mine", Action("use", item="mine")),
    ("medkit", Action("use", item="medkit")),
]


@pytest.mark.parametrize(("base", "action"), USES)
def test_gear_of_any_kind_works_only_when_it_is_paid_for(base, action):
    cheap, dear = (revised(agent(items=[{"base": base, "performance": cost}]), fae()) for cost in (60, 101))
    assert planned(do(action), cheap, "Vera").performance == 60
    assert refusal(dear, do(action)) == "performance"


def test_an_earlier_fight_ignores_the_cost():
    field = revised(agent(items=[{"base": "pistol", "performance": 101}]), fae())
    assert refusal(replace(field, revised=False), do(shoot())) is None


@pytest.mark.parametrize(
    ("wear", "is_revised", "left"), [("rated", True, 60), ("current", True, 20), ("rated", False, 20)]
)
def test_wear_follows_the_house_rule(wear, is_revised, left):
    field = revised(agent(items=[{"base": "hammer", "durability": 60, "max_durability": 100}]), fae())
    field = replace(field, revised=is_revised, house_rules=HouseRules(luck=False, wear=wear))
    assert after(field, Vera=do(strike(10)))["Vera"].item("hammer").durability == left


@pytest.mark.parametrize(("cap", "refused"), [("all", "blow"), ("light", None)])
def test_the_strongest_strike_follows_the_house_rule(cap, refused):
    field = replace(revised(agent(items=["hammer"]), fae()), house_rules=HouseRules(strike_cap=cap))
    assert refusal(field, do(strike(12))) == refused


@pytest.mark.parametrize(
    "action",
    [
        Action("give", "Boris", "rifle"),
        Action("take", "Boris", "knife"),
        Action("search", "Imp"),
        Action("grapple", "Troll"),
        Action("overwatch"),
        Action("throw", "Troll", "rifle", aimed=True),
        Action("sneak", place="yard"),
        Action("look"),
    ],
)
def test_the_kit_prices_an_action_as_the_round_does(action):
    field = revised(agent(items=["rifle"]), agent("Boris", items=["knife"]), fae(), fae("Imp", status="dead"))
    assert Kit(field, "Vera").ap(action) == planned(do(action), field, "Vera").ap > 0
