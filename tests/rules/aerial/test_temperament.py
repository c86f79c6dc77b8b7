"""Enemies left to themselves: legal, blind to secrets, and each true to its temperament."""

from collections import Counter
from dataclasses import replace
from statistics import fmean
from typing import get_args

import pytest
from hypothesis import given, settings

from benchmarks.enemies import at_random, fight, score, tempered
from rules.aerial.ai import solved
from rules.aerial.ai.damage_estimate import fired, salvos
from rules.aerial.mechanics.attacks import defence, shots_of
from rules.aerial.mechanics.overheat import overheat
from rules.aerial.model.mage import Orb
from rules.labelled_dice import Dice
from rules.system import Temperament
from tests.support.aerial.skies import AERIAL, LEARNED_ORB, PLAIN_ORB, duel, sky_of
from tests.support.aerial.strategies import seeds, skies

TEMPERAMENTS = get_args(Temperament)
each_temperament = pytest.mark.parametrize("temperament", TEMPERAMENTS)
BLUES, REDS = ("Anna", "Boris", "Clara"), ("Hans", "Ilse", "Jens")


def squads(**sheets):
    return sky_of(*({"name": n, "side": "blue" if n in BLUES else "red", **sheets.get(n, {})} for n in BLUES + REDS))


def pair(**sheets):
    return sky_of({"name": "Anna", "side": "blue"}, {"name": "Hans", "side": "red", **sheets["Hans"]})


def orders(sky, temperament, name="Anna", count=20):
    return [AERIAL.choose(sky, name, temperament, Dice(str(whim))) for whim in range(count)]


def firepower(order):
    return sum(attack.energy for attack in order.attacks)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(skies(), seeds)
def test_a_choice_is_legal_and_never_aimed_at_a_friend(sky, seed):
    for mage in sky.standing:
        for temperament in TEMPERAMENTS:
            order = AERIAL.choose(sky, mage.name, temperament, Dice(seed))
            assert AERIAL.validate(order, sky, mage.name) == order
            helped = {name for cast in order.casts if sky.spells[cast.spell].for_allies for name in cast.targets}
            assert all((sky[target].side == mage.side) == (target in helped) for target in order.targets)
            assert not helped & {shot.target for shot in shots_of(order, sky)}


@pytest.mark.parametrize(("throughput", "ceiling"), [(1, 1), (20, 1), (1, 60), (20, 60)])
@pytest.mark.parametrize("distance", ["normal", "long", "out"])
@pytest.mark.parametrize("wounds", [[], ["serious"], ["mortal"]])
def test_the_extreme_orbs_get_legal_orders(throughput, ceiling, distance, wounds):
    sky = duel(orb=LEARNED_ORB | {"throughput": throughput, "ceiling": ceiling}, wounds=wounds)
    sky = sky.moved("Anna", "Hans", distance)
    assert all(AERIAL.is_legal(orders(sky, each, count=1)[0], sky, "Anna") for each in TEMPERAMENTS)


@settings(max_examples=30, deadline=None, derandomize=True)
@given(skies(), seeds)
def test_a_hidden_enemy_changes_no_choice(sky, seed):
    ghost = AERIAL.fighter({"name": "Ghost", "side": "red", "orb": "assault", "shield": 0}, AERIAL.catalog)
    haunted = sky.joined_by(replace(ghost, hidden=True)).moved("Anna", "Ghost", "melee")
    for temperament in TEMPERAMENTS if sky["Anna"].in_fight else ():
        assert len({AERIAL.choose(each, "Anna", temperament, Dice(seed)) for each in (sky, haunted)}) == 1


@pytest.mark.parametrize("fight_of", [squads, pair])
@pytest.mark.parametrize(
    ("numbers", "secrets"),
    [
        ("none", {"shield": 0, "heat": 3, "effect": "hover_only"}),
        ("none", {"orb": "assault", "wounds": ["scratch"]}),
        ("rough", {"shield": 1, "heat": 2, "effect": "artillery_out"}),
        ("rough", {"orb": "assault", "shield": 8}),
    ],
)
def test_a_veiled_number_changes_no_choice_and_an_open_one_does(fight_of, numbers, secrets):
    def choices(numbers, sheet):
        sky = fight_of(Hans={"numbers": numbers, "shield": 4} | sheet)
        return [*(orders(sky, each, count=4) for each in TEMPERAMENTS), AERIAL.simple_order(sky, "Anna", Dice("1"))]

    assert choices(numbers, secrets) == choices(numbers, {})
    assert choices("all", secrets) != choices("all", {})


def test_a_plain_order_goes_for_a_weak_shield_only_if_it_can_be_seen():
    def target(numbers):
        return AERIAL.simple_order(squads(Jens={"shield": 0, "numbers": numbers}), "Anna", Dice("1")).targets

    assert [target(numbers) for numbers in ("all", "rough", "none")] == [["Jens"], ["Jens"], ["Hans"]]


def test_the_lookahead_expects_the_damage_that_the_resolver_deals():
    sky = duel(orb=LEARNED_ORB)
    sky = sky.changed(replace(sky["Hans"], orb=Orb(throughput=20, ceiling=6), shield=80))
    texts = {"Anna": "evade 1, eagle's eye, ice lance Hans, attack Hans 3", "Hans": "evade 2"}
    given = {name: AERIAL.validate(AERIAL.parse(text, sky, name), sky, name) for name, text in texts.items()}
    volley = fired(salvos(sky["Anna"], given["Anna"], shots_of(given["Anna"], sky), sky), defence(given["Hans"], sky))
    dealt = [80 - AERIAL.resolve(sky, given, Dice(str(seed))).battle["Hans"].shield for seed in range(2000)]
    assert fmean(dealt) == pytest.approx(volley.mean, rel=0.05)
    assert fmean((each - volley.mean) ** 2 for each in dealt) == pytest.approx(volley.variance, rel=0.1)
    assert dealt.count(0) / len(dealt) == pytest.approx(volley.misses, abs=0.03)


@pytest.mark.parametrize("temperament", ["cautious", "reckless", "ace"])
def test_a_side_focuses_on_the_weakest_foe_and_ignores_the_dying(temperament):
    sky = squads(Hans={"wounds": ["mortal"], "shield": 0}, Jens={"shield": 6})
    first = Counter(order.targets[0] for name in BLUES for order in orders(sky, temperament, name, 1))
    assert first["Jens"] >= 2 and not first["Hans"]


def test_a_rookie_shoots_at_anybody_and_has_no_settled_order():
    given = orders(squads(Jens={"shield": 0}), "rookie")
    assert {order.targets[0] for order in given} == set(REDS)
    assert len(set(given)) > 12


def test_the_reckless_gamble_on_heat_and_the_cautious_guard_themselves():
    sky = squads(Anna={"shield": 3})
    cautious, reckless = orders(sky, "cautious"), orders(sky, "reckless")
    assert all(order.evade and order.shield and not overheat(order, sky["Anna"]) for order in cautious)
    assert all(overheat(order, sky["Anna"]) and not order.shield for order in reckless)
    assert min(map(firepower, reckless)) > max(map(firepower, cautious))


def test_an_ace_runs_less_heat_in_an_orb_that_breaks_easily():
    def heat(modifier):
        sky = squads(Anna={"orb": PLAIN_ORB | {"overheat_modifier": modifier}})
        return fmean(overheat(order, sky["Anna"]) for order in orders(sky, "ace"))

    assert heat(-8) > heat(8) == 0


def test_who_flees_when_hurt():
    def flights(sky):
        return {each: sum(order.retreat > 0 for order in orders(sky, each)) for each in TEMPERAMENTS}

    hurt = {"wounds": ["serious"], "shield": 0}
    assert not any(flights(squads()).values())
    even = flights(squads(Anna=hurt))
    assert (even["cautious"], even["reckless"], even["ace"]) == (20, 0, 0) and 0 < even["rookie"] < 20
    alone = flights(squads(Anna=hurt, Boris={"wounds": ["fatal"]}, Clara={"wounds": ["fatal"]}))
    assert (alone["ace"], alone["reckless"]) == (20, 0)


def test_a_cautious_mage_who_is_hurt_gets_away():
    sky = duel(wounds=["serious"])
    for number in range(2):
        given = {"Anna": orders(sky, "cautious", count=1)[0], "Hans": AERIAL.fallback(sky, "Hans")}
        sky = AERIAL.resolve(sky, given, Dice(str(number))).battle
    assert sky["Anna"].status == "escaped"


@each_temperament
def test_a_foe_out_of_range_is_approached(temperament):
    sky = duel(orb="standard").moved("Anna", "Hans", "out")
    assert all(order.approach for order in orders(sky, temperament))


@each_temperament
def test_the_last_spell_is_as_large_as_the_rules_allow(temperament):
    assert {firepower(order) for order in orders(squads(Anna={"wounds": ["mortal"]}), temperament, count=3)} == {5}


def test_catalogue_spells_are_cast_when_they_help():
    def cast(orb, temperament):
        return {each.spell for order in orders(squads(Anna={"orb": orb}), temperament) for each in order.casts}

    assert cast("hunter", "cautious") == {"homing_shot"}
    assert cast("scout", "cautious") == {"illusion"}
    assert not any(cast(LEARNED_ORB, each) & {"fog", "hex"} for each in TEMPERAMENTS)


@each_temperament
def test_a_gun_fires_and_a_rifleman_shoots(temperament):
    gun, rifleman = (duel(orb=AERIAL.catalog["enemy"][key]["orb"]) for key in ("aa_gun", "rifleman"))
    assert all(firepower(order) >= 3 and not order.flight for order in orders(gun, temperament))
    assert {order.attacks for order in orders(rifleman, temperament)} == {(("Hans", 0),)}


def test_the_ace_draws_from_the_solved_duel_by_its_weights():
    weights = dict(solved.strategy(duel(), "Anna"))
    drawn = Counter(orders(duel(), "ace", count=1500))
    assert set(drawn) <= set(weights)
    for order, weight in weights.items():
        assert drawn[order] / 1500 == pytest.approx(weight / sum(weights.values()), abs=0.04)


def test_the_ace_beats_random_orders():
    mean, margin = score(tempered("ace"), at_random(moves=False), 100)
    assert mean - margin > 0.6


@each_temperament
def test_two_of_a_kind_finish_their_fights(temperament):
    player, sky = tempered(temperament), squads(**{name: {"orb": "standard"} for name in BLUES + REDS})
    assert any(fight(sky, player, player, str(seed)) != 0.5 for seed in range(8))
