"""A weapon's life, and what a fighter is told of it, by the fight's rulings."""

from dataclasses import replace

import pytest

from rules.fairy_crisis.mechanics.spells.weaving import key_of
from rules.fairy_crisis.model.battle import HouseRules
from rules.fairy_crisis.model.order import Action
from rules.fairy_crisis.views.gear import item_line
from tests.support.fairy_crisis.deeds import revised
from tests.support.fairy_crisis.skirmish import after, agent, changed, do, fae
from tests.support.fairy_crisis.skirmishes import CATALOG, GAME


@pytest.mark.parametrize(("wear", "blows"), [("rated", 25), ("current", 5)])
def test_the_shipped_hammer_lasts_through_the_breakers_blows(wear, blows):
    field = revised(agent(template="breaker"), fae(body_hp=10_000))
    field, struck = replace(field, house_rules=HouseRules(luck=False, wear=wear)), 0
    while not field["Vera"].item("hammer").broken:
        blow = do(Action("strike", "Troll", amount=6))
        field, struck = changed(after(field, Vera=blow, Troll=do(defence=0)), "Vera", fatigue=0), struck + 1
    assert struck == blows


@pytest.mark.parametrize(
    ("rules", "most", "wears_from"), [({}, 10, 8), ({"wear": "current"}, 10, 5), ({"strike_cap": "light"}, 12, 8)]
)
def test_a_weapons_line_follows_the_house_rules(rules, most, wears_from):
    field = revised(agent(items=[{"base": "hammer", "durability": 30, "max_durability": 75}]), fae())
    field, vera = replace(field, house_rules=HouseRules(**rules)), field["Vera"]
    strike, wear, _ = item_line(vera, vera.items[0], field=field).facts["details"]
    assert (strike.facts["most"], wear.facts["ap"]) == (most, wears_from)


def test_editing_the_spell_list_keeps_an_unfinished_spell_of_ones_own():
    field = GAME.stocked(revised(agent(template="mage"), fae()), CATALOG)
    own = Action("weave", item=key_of(["root", "reach"]), elements=("root", "reach"))
    field = after(field, Vera=do(own, Action("weave", item="bolt")))
    edited = GAME.override(field, "Vera", "spells", "-bolt", CATALOG)
    assert [each.spell.key for each in edited["Vera"].weaves] == [own.item]
