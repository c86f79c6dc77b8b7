"""What a GM sets, and what outlasts a fight."""

import pytest

from rules.notes import Refusal
from tests.support.aerial.skies import AERIAL, PLAIN_ORB, duel

BROKEN = {"orb": PLAIN_ORB | {"broken": True}}


def anna_after(field, value, **anna):
    return AERIAL.override(duel(**anna), "Anna", field, value, AERIAL.catalog)["Anna"]


@pytest.mark.parametrize(
    ("anna", "field", "value", "expected"),
    [
        ({}, "shield", "3", {"shield": 3}),
        ({}, "heat", "2", {"heat": 2}),
        ({}, "effect", "Hover only", {"effect": "hover_only"}),
        ({"effect": "shield_out"}, "effect", "none", {"effect": None}),
        ({}, "wounds", "scratch, serious", {"wounds": ("scratch", "serious"), "status": "active"}),
        ({}, "wounds", "serious serious", {"wounds": ("serious", "mortal"), "status": "dying"}),
        ({}, "wounds", "fatal", {"status": "dead"}),
        ({"wounds": ["fatal"]}, "wounds", "none", {"wounds": (), "status": "active"}),
        (BROKEN | {"wounds": ["mortal"]}, "wounds", "none", {"status": "falling"}),
        ({"status": "escaped"}, "wounds", "scratch", {"status": "escaped"}),
        ({}, "orb", "broken", {"status": "falling", "shield": 0}),
        (BROKEN, "orb", "repaired", {"status": "active", "shield": 0}),
        ({}, "orb", "3/8", {"throughput": 3, "shield": 12}),
        ({"shield": 6}, "throughput", "1", {"shield": 4}),
        ({"shield": 6}, "throughput", "3", {"shield": 6}),
        ({"orb": {"throughput": 4, "ceiling": 9}}, "orb", "учебная сфера", {"throughput": 2, "shield": 8}),
        ({"wounds": ["serious", "mortal"]}, "status", "active", {"wounds": ("serious",), "status": "active"}),
        ({}, "status", "falling", {"shield": 0}),
    ],
)
def test_what_follows_from_a_change_is_changed_with_it(anna, field, value, expected):
    mage = anna_after(field, value, **anna)
    assert {name: getattr(mage, name) for name in expected} == expected


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("shield", "9"),
        ("shield", "-1"),
        ("shield", "full"),
        ("heat", "4"),
        ("status", "asleep"),
        ("wounds", "bruise"),
        ("orb", "0/6"),
        ("orb", "golden"),
    ],
)
def test_an_impossible_value_is_refused(field, value):
    with pytest.raises(Refusal, match=r"bad-field|not-in-catalog"):
        anna_after(field, value)


@pytest.mark.parametrize("anna", [{}, BROKEN, BROKEN | {"wounds": ["mortal"]}, {"wounds": ["fatal"]}])
def test_every_suggested_value_leaves_a_mage_who_can_give_an_order_or_is_out(anna):
    sky = duel(**anna)
    for field, values in AERIAL.fields(sky, "Anna", AERIAL.catalog).items():
        for value in values:
            after = AERIAL.override(sky, "Anna", field, value, AERIAL.catalog)
            assert after["Hans"] == sky["Hans"]
            assert AERIAL.is_legal(AERIAL.fallback(after, "Anna"), after, "Anna") == after["Anna"].in_fight


def next_fight(**anna):
    return duel(**AERIAL.sheet(duel(**anna)["Anna"]))["Anna"]


def test_wounds_outlast_a_fight_and_shield_heat_and_effects_do_not():
    mage = next_fight(wounds=["serious"], shield=1, heat=2, effect="flight_out", status="escaped")
    assert mage == duel(wounds=["serious"])["Anna"]


@pytest.mark.parametrize(("anna", "cause"), [(BROKEN, "broken"), ({"status": "dead"}, "dead")])
def test_the_dead_and_the_orbless_cannot_enter_the_next_fight(anna, cause):
    with pytest.raises(Refusal, match=f"aerial-unfit-{cause}"):
        AERIAL.check_fit(next_fight(**anna))


@pytest.mark.parametrize(
    ("anna", "status"), [({"wounds": ["serious", "serious"]}, "dying"), (BROKEN | {"status": "active"}, "falling")]
)
def test_a_sheet_cannot_start_a_mage_in_a_state_that_the_rules_forbid(anna, status):
    assert duel(**anna)["Anna"].status == status
