"""Refusals, and the orders that the rules give in a player's stead."""

import pytest

from rules.aerial.mechanics.overheat import overheat
from rules.aerial.model.order import Approach, Attack, Order
from rules.notes import Refusal
from tests.support.aerial.skies import AERIAL, PLAIN_ORB, duel, sky_of

DYING = {"wounds": ["mortal"]}
SHOT, BLAST = Attack("Hans", 0), Attack("Hans", 2)


@pytest.mark.parametrize(
    ("anna", "order", "rule"),
    [
        ({}, Order(hover=True, evade=1), "hover"),
        ({}, Order(hover=True, retreat=1), "hover"),
        ({}, Order(approach=Approach("Hans", 1), retreat=1), "two-moves"),
        ({}, Order(attacks=(Attack("Anna", 1),)), "self"),
        ({}, Order(approach=Approach("Anna", 1)), "self"),
        ({}, Order(attacks=(Attack("Nobody", 1),)), "target"),
        ({}, Order(attacks=(SHOT, SHOT)), "plain-shot"),
        ({}, Order(attacks=(SHOT, BLAST)), "plain-shot"),
        ({}, Order(evade=6), "overheat"),
        ({}, Order(evade=3, retreat=3), "overheat"),
        ({}, Order(attacks=(BLAST,) * 4, shield=1), "overheat"),
        ({"heat": 3}, Order(evade=3), "overheat"),
        ({"effect": "throughput_down"}, Order(evade=5), "overheat"),
        ({"effect": "flight_out"}, Order(evade=1), "effect"),
        ({"effect": "flight_out"}, Order(retreat=1), "effect"),
        ({"effect": "shield_out"}, Order(shield=1), "effect"),
        ({"effect": "artillery_out"}, Order(attacks=(BLAST,)), "effect"),
        ({"effect": "hover_only"}, Order(evade=1), "effect"),
        ({"effect": "hover_only"}, Order(shield=1), "effect"),
        ({"effect": "hover_only"}, Order(attacks=(BLAST,)), "effect"),
        ({"orb": PLAIN_ORB | {"spells": ["artillery"]}}, Order(evade=1), "no-spell"),
        (DYING, Order(evade=1, attacks=(BLAST,)), "last-spell"),
        (DYING, Order(attacks=(BLAST, BLAST)), "last-spell"),
        (DYING, Order(attacks=(Attack("Hans", 6),)), "overheat"),
        (DYING | {"effect": "artillery_out"}, Order(attacks=(BLAST,)), "effect"),
        (DYING | {"orb": PLAIN_ORB | {"broken": True}}, Order(attacks=(SHOT,)), "broken"),
        (DYING | {"orb": PLAIN_ORB | {"broken": True}}, Order(shield=1), "broken"),
    ],
)
def test_a_refusal_names_its_rule_and_has_a_legal_suggestion(anna, order, rule):
    sky = duel(**anna)
    with pytest.raises(Refusal, match=f"^aerial-illegal-{rule}$"):
        AERIAL.validate(order, sky, "Anna")
    assert AERIAL.is_legal(AERIAL.suggest(order, sky, "Anna"), sky, "Anna")


@pytest.mark.parametrize("status", ["dead", "falling", "escaped", "left"])
def test_a_mage_out_of_the_fight_neither_acts_nor_is_attacked(status):
    sky = duel(status=status)
    assert sky.over
    with pytest.raises(Refusal, match="aerial-illegal-out"):
        AERIAL.validate(Order(), sky, "Anna")
    with pytest.raises(Refusal, match="aerial-illegal-target"):
        AERIAL.validate(Order(attacks=(Attack("Anna", 1),)), sky, "Hans")


def test_a_hidden_target_is_refused_as_an_unknown_one_is():
    notes = []
    for sky in (duel(hidden=True), sky_of({"name": "Hans", "side": "red"})):
        with pytest.raises(Refusal) as refused:
            AERIAL.validate(Order(attacks=(Attack("Anna", 1),)), sky, "Hans")
        notes.append(refused.value.note)
    assert notes[0] == notes[1]


@pytest.mark.parametrize(
    ("anna", "order", "heat"),
    [
        ({}, Order(evade=2, shield=2, attacks=(BLAST,)), 0),
        ({}, Order(evade=2, retreat=1), 1),
        ({}, Order(shield=2, attacks=(BLAST, BLAST)), 1),
        ({}, Order(evade=3, shield=2, attacks=(BLAST,)), 2),
        ({}, Order(evade=5), 3),
        ({"heat": 2}, Order(evade=3), 3),
        (DYING, Order(hover=True, attacks=(Attack("Hans", 5),)), 3),
    ],
)
def test_overheat_sums_every_excess(anna, order, heat):
    sky = duel(**anna)
    assert overheat(AERIAL.validate(order, sky, "Anna"), sky["Anna"]) == heat


@pytest.mark.parametrize(
    ("anna", "order"),
    [
        ({}, Order(evade=2, shield=2)),
        ({"heat": 3}, Order(evade=2, shield=2)),
        ({"orb": {"throughput": 3, "ceiling": 4}}, Order(evade=3, shield=1)),
        ({"effect": "throughput_down"}, Order(evade=1, shield=1)),
        ({"effect": "flight_out"}, Order(hover=True, shield=2)),
        ({"effect": "shield_out"}, Order(evade=2)),
        ({"effect": "hover_only"}, Order(hover=True)),
        (DYING, Order(evade=2)),
        (DYING | {"orb": PLAIN_ORB | {"broken": True}}, Order()),
    ],
)
def test_the_fallback_evades_then_repairs_as_far_as_it_may(anna, order):
    assert AERIAL.fallback(duel(**anna), "Anna") == order


def test_new_heat_is_a_risk_with_odds_and_carried_heat_is_not():
    assert AERIAL.risks(Order(evade=2), duel(heat=2), "Anna") == []
    _, *rows = AERIAL.risks(Order(evade=5), duel(orb=PLAIN_ORB), "Anna")
    assert {row.facts["row"].key.removeprefix("aerial-row-"): row.facts["percent"] for row in rows} == dict.fromkeys(
        ("carried", "throughput_down", "glitch", "hover_only", "broken"), 20
    )
