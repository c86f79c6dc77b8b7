"""Suggestions, and the plain opponent."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.fairy_crisis.ai.simple import simple_order
from rules.fairy_crisis.model.battle import Charge
from rules.fairy_crisis.orders.defaults import fallback, suggest
from rules.fairy_crisis.orders.parse import parse
from rules.fairy_crisis.views.read_back import risks
from rules.labelled_dice import Dice
from tests.support.fairy_crisis.order_strategies import ORDERS
from tests.support.fairy_crisis.ordering import FIELD, duel, field_of, is_legal, notation


def test_silence_is_a_pass():
    assert notation(fallback(FIELD, "Вера")) == "pass"


@pytest.mark.parametrize(
    ("typed", "suggested"),
    [
        ("strike Troll 4", "strike Тролль 5"),
        ("absorb 6", "absorb 5"),
        ("shoot Troll", "swap pistol; shoot Тролль"),
        ("strike Goblin 6", "move bridge"),
        ("launch bolt at Troll", "weave bolt; fill bolt; launch Тролль bolt"),
        ("strike Troll 10, defence 6", "strike Тролль 10; defence=2"),
        ("stop, cover", "cover"),
    ],
)
def test_a_suggestion_stays_close(typed, suggested):
    assert notation(suggest(parse(typed, FIELD, "Вера"), FIELD, "Вера")) == suggested


VERAS = st.builds(
    replace,
    st.just(FIELD["Вера"]),
    hand=st.sampled_from(["", "hammer", "pistol"]),
    fatigue=st.sampled_from([0, 145, 149, 150]),
    mana=st.sampled_from([0, 100]),
    body_damage=st.sampled_from([0, 140]),
    separated=st.booleans(),
    heading=st.sampled_from(["", "bridge"]),
    metres_left=st.just(15),
)


@settings(max_examples=100, deadline=None)
@given(ORDERS, VERAS)
def test_a_suggestion_is_legal(wish, vera):
    field = FIELD.changed(vera.settled())
    assert is_legal(suggest(wish, field, "Вера"), field)


@settings(max_examples=60, deadline=None)
@given(VERAS, st.text("abc", min_size=1, max_size=4))
def test_a_plain_order_is_legal_safe_and_blind_to_secrets(vera, seed):
    field = FIELD.changed(vera.settled())
    order = simple_order(field, "Вера", Dice(seed))
    assert is_legal(order, field) and not risks(order, field, "Вера")
    mine = Charge(item=vera.item("mine"), place="bridge", side="fae", hidden=True)
    assert simple_order(replace(field.without("Призрак"), charges=(mine,)), "Вера", Dice(seed)) == order


@pytest.mark.parametrize(
    ("sheet", "meant"),
    [
        ({"items": [{"base": "hammer", "durability": 60}]}, "strike Troll 6"),
        ({"items": [{"base": "rifle", "ammo": 0}], "might": 10}, "reload; shoot Troll"),
    ],
)
def test_a_plain_opponent_spares_its_weapon_reloads_and_keeps_a_dodge(sheet, meant):
    order = simple_order(duel(**sheet), "Vera", Dice("whim"))
    assert notation(order).startswith(meant)
    assert is_legal(replace(order, defence=2), duel(**sheet), "Vera")


def test_a_plain_opponent_closes_in():
    field = field_of({"name": "Vera", "side": "a", "place": "yard"}, {"name": "Troll", "side": "b", "place": "bridge"})
    assert "move bridge" in {notation(simple_order(field, "Vera", Dice(seed))) for seed in "abcd"}
