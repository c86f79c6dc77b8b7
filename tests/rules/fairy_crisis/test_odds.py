"""Fairy Crisis odds, against sums done by hand and the resolver."""

import random
from dataclasses import replace
from fractions import Fraction

import pytest

from bot.narrative.voice import LANGUAGES, Voice
from rules.fairy_crisis.model.order import Action, Interrupt, Order
from rules.fairy_crisis.odds.rolls import opposed
from rules.notes import Refusal
from tests.support.fairy_crisis.skirmish import OPEN, agent, cast, do, fae, field_of, mine, move, punch, shoot, strike
from tests.support.fairy_crisis.skirmishes import CATALOG, GAME, random_order, squads
from tests.support.frequencies import check, facts

GRENADE = Action("throw", item="grenade", place="gate")


def forecast(field, **orders):
    return GAME.forecast(field, {each.name: orders.get(each.name, OPEN) for each in field.standing}, {})


def test_a_jam_loses_the_shots_after_it():
    field = field_of(agent(items=["rifle"]), fae(), luck=True)
    found = forecast(field, Vera=do(shoot(), shoot()))
    jam = Fraction(3, 100)
    assert found.fighters["Troll"]["damage"] == {0: jam, 40: (1 - jam) * jam, 80: (1 - jam) ** 2}
    assert found.attempts[0].chances == {"hit": 1 - jam, "jam": jam, "gear": Fraction(5, 100)}
    assert found.attempts[1].chances["lost"] == jam


def test_the_most_damaging_attack_is_the_one_met():
    found = forecast(field_of(agent(mobility=60), fae()), Vera=do(punch(ap=2), punch(ap=4)), Troll=Order(defence=2))
    assert [each.chances["hit"] for each in found.attempts] == [1, opposed(60, 50)]


def test_a_critical_follows_its_table():
    # The blow leaves the body 30 below 0, which is a fifth of its HP: 91 to 100 reach the row of death.
    troll = forecast(field_of(agent(), fae(body_damage=170, separable=False)), Vera=do(punch())).fighters["Troll"]
    assert troll["worst_critical"] == {"shock": Fraction(1, 4), "injury": Fraction(13, 20), "death": Fraction(1, 10)}
    assert troll["status"] == {"active": Fraction(9, 10), "dead": Fraction(1, 10)}


def test_a_throw_may_fall_wide():
    found = forecast(field_of(agent(items=[{"base": "grenade", "fuse": 0}]), fae()), Vera=do(GRENADE))
    assert found.attempts[0].chances == {"wide": Fraction(1, 4)}
    assert found.fighters["Vera"]["damage"] == {0: Fraction(1, 4), 80: Fraction(3, 4)}


def observed(before, outcome):
    after, hits = outcome.battle[before.name], facts(outcome, "fc-roll-damage", who=before)
    return {
        "hits": len(hits),
        "damage": sum(each["taken"] for each in hits),
        "body_hp": after.body_left,
        "aura_hp": after.aura_left,
        "aura_critical": after.aura_critical,
        "criticals": after.body_criticals - before.body_criticals,
        "status": after.status,
    }


def test_the_resolver_keeps_to_the_odds_of_a_brawl():
    field = field_of(
        agent(items=[{"base": "knife", "durability": 12}, {"base": "grenade", "fuse": 0}], luck=-200),
        agent("Boris", items=["pistol"], luck=-200),
        fae(body_damage=120, items=["vest"], spells=["ward"]),
        fae("Fairy", body_damage=160, items=["wand", "medkit"], place="yard"),
        luck=True,
        charges=(mine(),),
    )
    orders = {
        "Vera": do(strike(2), strike(2), strike(2), GRENADE),
        "Boris": do(shoot("Fairy"), shoot("Fairy"), shoot(), move("yard")),
        "Troll": do(*cast("ward"), punch("Vera"), defence=6),
        "Fairy": do(Action("activate", "Vera", "wand"), Action("use", item="medkit"), defence=2),
    }
    orders = {name: GAME.validate(order, field, name) for name, order in orders.items()}
    assert len(check(GAME, field, orders, observed, 300).fighters["Fairy"]["status"]) > 1


@pytest.mark.parametrize("seed", range(4))
def test_the_resolver_keeps_to_the_odds_of_random_orders(seed):
    field, chance = squads("en", 4, body_damage=140), random.Random(seed)
    orders = {each.name: random_order(field, each, chance) for each in field.standing}
    assert check(GAME, field, orders, observed, 150).attempts


def test_a_ward_that_depends_on_a_weapon_holding_is_refused():
    rod = {"base": "knife", "durability": 5, "performance": 10, "ward": 20}
    with pytest.raises(Refusal, match="odds-fc-entangled"):
        forecast(
            field_of(agent(items=[rod]), fae()), Vera=do(strike(2), Action("activate", item="knife")), Troll=Order()
        )


def test_too_many_different_blows_are_refused():
    field = field_of(fae(ap=200, fatigue=0), *(agent(f"Agent {n}", might=100 + 10 * n) for n in range(30)))
    orders = {each.name: do(punch()) for each in field.fighters[1:]}
    with pytest.raises(Refusal, match="odds-too-large"):
        forecast(field, Troll=Order(), **orders)


def advice(field, order, name="Vera", language="en"):
    return Voice(language).lines(GAME.prospects(order, GAME.as_known(field, name, CATALOG), name))


def test_a_player_sees_an_open_and_a_defending_enemy():
    field = field_of(agent(items=["rifle"], perception=60), fae(items=["vest"]))
    careless, careful = advice(field, do(shoot(), shoot())).split("If they defend")
    assert "**100%** to hit, average damage taken 30" in careless
    assert "**65%** to hit" in careful
    assert "You can meet 2 attacks. From Troll, a blow then lands **49%**" in careful


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_order_has_an_answer_that_fits_a_message(language):
    chance = random.Random(language)
    for places in (False, True):
        field = squads(language, places=places, numbers="rough")
        for each in field.fighters * 2:
            assert 0 < len(advice(field, random_order(field, each, chance), each.name, language)) < 1900


@pytest.mark.parametrize(("numbers", "damage"), [("rough", 10), ("none", 500)])
def test_veiled_numbers_hidden_fighters_and_mines_change_nothing(numbers, damage):
    vera, way = agent(items=["rifle"]), {"heading": "yard", "numbers": numbers}
    plain = field_of(vera, fae(body_damage=5, metres_left=9, **way), luck=True)
    secret = {"mobility": 90, "luck": 300, "perception": 5, "might": 200, "items": ["hide", "bow"], "speed": 1}
    troll = fae(body_damage=damage, metres_left=2, **secret, **way)
    other = field_of(fae("Ghost", hidden=True), vera, troll, luck=True, charges=(mine(),))
    shots = do(shoot(), move("yard"))
    for order in (shots, replace(shots, interrupts=(Interrupt("Vera", when="mine"),)), Order()):
        assert advice(plain, order) == advice(other, order)
        assert "I assume Mobility 50" in advice(other, order)
