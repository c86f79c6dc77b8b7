"""Aerial odds, against the reference fractions and the resolver."""

import random
from dataclasses import replace
from fractions import Fraction

import pytest

from bot.narrative.voice import LANGUAGES, Voice
from rules.aerial.model.order import Attack, Cast, Order
from rules.notes import Refusal
from rules.odds.numbers import percent
from tests.support.aerial.fights import GUN, random_order
from tests.support.aerial.reference_orders import EVADING, HOVERING
from tests.support.aerial.skies import AERIAL, CATALOG, LEARNED_ORB, duel, sky_of
from tests.support.frequencies import check, facts

ANNA, HANS = {"name": "Anna", "side": "blue"}, {"name": "Hans", "side": "red"}


def given(sky, **texts):
    return {name: AERIAL.validate(AERIAL.parse(text, sky, name), sky, name) for name, text in texts.items()}


def odds(sky, **texts):
    return AERIAL.forecast(sky, given(sky, **texts), {}).fighters


def advice(sky, text, language="en"):
    known = AERIAL.as_known(sky, "Anna", CATALOG)
    return Voice(language).lines(AERIAL.prospects(given(known, Anna=text)["Anna"], known, "Anna"))


@pytest.mark.parametrize(
    ("orders", "shield_cap", "reference"),
    [
        (HOVERING, "after", "7/972 133/38880 3899/77760 13813/77760 29611/38880"),
        (EVADING, "after", "109063/115200 1307/384000 8999/576000 11873/576000 349/25600"),
        (EVADING, "before", "5747/7200 17/1200 2771/48000 10547/144000 17/300"),
    ],
)
def test_the_reference_fractions(orders, shield_cap, reference):
    wound = AERIAL.forecast(sky_of(ANNA, HANS, shield_cap=shield_cap), orders, {}).fighters["Hans"]["wound"]
    assert list(wound) == ["none", "scratch", "serious", "mortal", "fatal"]
    assert list(wound.values()) == list(map(Fraction, reference.split()))


def observed(mage, outcome):
    after, shots = outcome.battle[mage.name], facts(outcome, "aerial-roll-attack", target=mage)
    return {
        "hits": sum(each["damage"] > 0 for each in shots),
        "damage": sum(each["damage"] for each in shots),
        "shield": after.shield,
        "wound": "".join(after.wounds[len(mage.wounds) :]) or "none",
        "heat": after.heat,
        "effect": after.effect or "none",
        "status": after.status,
    }


@pytest.mark.parametrize("seed", range(6))
def test_the_resolver_keeps_to_the_odds(seed):
    chance = random.Random(seed)
    sky = sky_of(
        ANNA | {"orb": LEARNED_ORB | {"overheat_modifier": 2}, "heat": 1, "shield": 5},
        HANS | {"wounds": ["serious"], "effect": "shield_out"},
        {"name": "Vera", "side": "blue", "wounds": ["mortal"]},
        {"name": "Gun", "side": "red", "orb": GUN},
        {"name": "Kurt", "side": "red", "wounds": ["fatal"]},
        shield_cap=("after", "before")[seed % 2],
        failed_shield=("holds", "drops")[seed // 3],
    )
    sky = sky.moved("Anna", "Hans", chance.choice(("normal", "long"))).moved("Vera", "Gun", "out")
    orders = {each.name: random_order(sky, each.name, chance) for each in sky.standing}
    forecast = check(AERIAL, sky, orders, observed, 500)
    assert forecast.fighters["Vera"]["status"] == {"dead": 1}


def test_a_parting_shot_is_at_long_range_and_a_later_one_is_lost():
    texts = {"Anna": "retreat 2", "Hans": "hover, attack Anna 2"}
    parting, gone = (odds(duel(shield=0).moved("Anna", "Hans", far), **texts)["Anna"] for far in ("long", "out"))
    assert parting["hits"] == {0: Fraction(1, 5), 1: Fraction(4, 5)}
    assert parting["status"]["escaped"] == sum(parting["wound"][each] for each in ("none", "scratch", "serious"))
    assert gone["status"] == {"escaped": 1}


def test_a_broken_orb_takes_the_shield_and_the_dead_do_not_overheat():
    sky = duel(orb={"throughput": 2, "ceiling": 6})
    anna = odds(sky, Anna="attack Hans 5", Hans="hover")["Anna"]
    assert anna["shield"] == {0: Fraction(1, 5), 8: Fraction(4, 5)}
    assert anna["effect"]["flight_out"] == anna["effect"]["artillery_out"] == Fraction(1, 10)
    anna = odds(sky, Anna="attack Hans 5", Hans="attack Anna 2, attack Anna 2")["Anna"]
    assert anna["overheat"]["none"] == anna["wound"]["fatal"] > 0


def test_sixty_mages_can_fire_at_one():
    sky = sky_of(HANS, *({"name": f"Mage {n}", "side": "blue"} for n in range(59)))
    volley = Order(evade=2, attacks=(Attack("Hans", 2),) * 2)
    orders = {each.name: volley for each in sky.standing} | {"Hans": Order(evade=2)}
    assert AERIAL.forecast(sky, orders, {}).fighters["Hans"]["hits"][0] == Fraction(7, 10) ** 118


def test_huge_dice_are_refused():
    sky = duel(orb={"throughput": 2, "ceiling": 60, "spells": ["flight", "lance"]})
    sky = replace(sky, spells={"lance": replace(sky.spells["lance"], cost=1, dice="20d100")})
    order = AERIAL.validate(Order(casts=(Cast(spell="lance", target="Hans"),) * 59), sky, "Anna")
    with pytest.raises(Refusal, match="odds-too-large"):
        AERIAL.forecast(sky, {"Anna": order, "Hans": Order(hover=True)}, {})
    with pytest.raises(Refusal, match="odds-too-large"):
        AERIAL.prospects(order, sky, "Anna")


def test_a_player_sees_both_stances():
    hovering, evading = advice(duel(), "hover, attack Hans 2, attack Hans 2, attack Hans 1").split("evades")
    assert "At Hans: 100% to hit, average damage 17.5. Wound **99%**, mortal or worse **94%**" in hovering
    assert "At Hans: 60% to hit" in evading
    assert "At you: 70% to hit, average damage 4.9" in evading


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("seed", range(10))
def test_any_order_has_an_answer_that_fits_a_message(seed, language):
    chance = random.Random(seed)
    own = chance.choice([{"orb": LEARNED_ORB}, {"wounds": ["mortal"]}, {"hidden": True}, {"orb": GUN}, {"heat": 2}])
    foes = ({"name": f"Foe {n}", "side": "red", "numbers": "rough", "hidden": seed == 0} for n in range(4))
    known = AERIAL.as_known(sky_of(ANNA | own, *foes), "Anna", CATALOG)
    for _ in range(5):
        text = Voice(language).lines(AERIAL.prospects(random_order(known, "Anna", chance), known, "Anna"))
        assert 0 < len(text) < 1900


@pytest.mark.parametrize(("numbers", "shields"), [("rough", (7, 19)), ("none", (8, 0))])
def test_veiled_numbers_and_hidden_fighters_change_nothing(numbers, shields):
    plain = sky_of(ANNA, HANS | {"numbers": numbers, "shield": shields[0]})
    orb = LEARNED_ORB | {"throughput": 5, "overheat_modifier": 4}
    secret = {"numbers": numbers, "shield": shields[1], "orb": orb, "heat": 2, "effect": "flight_out"}
    other = sky_of({"name": "Ghost", "side": "red", "hidden": True}, ANNA, HANS | secret)
    for text in ("evade 2, attack Hans 3", "retreat 2, shoot #1", "evade 2"):
        told = [advice(sky.moved("Anna", "Hans", "long"), text) for sky in (plain, other)]
        assert told[0] == told[1]
        assert "I assume Throughput 2, Ceiling 6" in told[0]


def test_only_the_impossible_and_the_certain_are_rounded_to_0_and_100():
    chances = (0, Fraction(1, 1000), Fraction(1, 3), Fraction(999, 1000), 1)
    assert [Voice("en").say(percent(Fraction(each))) for each in chances] == ["0%", "<1%", "33%", ">99%", "100%"]
