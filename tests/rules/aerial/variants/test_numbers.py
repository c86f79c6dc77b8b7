"""Everything follows the round's numbers, whatever they are."""

import random
from dataclasses import fields, replace
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.narrative.report import report, rolls
from bot.narrative.voice import LANGUAGES, Voice
from rules.aerial.ai import solved
from rules.aerial.ai.temperaments import CHARACTERS
from rules.aerial.model.mage import Wound
from rules.aerial.model.numbers import AUTHORS, Numbers, OverheatRow, WoundRow, numbers_from
from rules.aerial.model.order import Attack, Order
from rules.battle import GM
from rules.labelled_dice import Dice
from rules.notes import Refusal
from tests.support.aerial.fights import random_order
from tests.support.aerial.skies import AERIAL
from tests.support.aerial.variants import ADEPT, NUMBERS, any_numbers, random_casting, sky_with
from tests.support.frequencies import check

PLAIN = {"orb": {"throughput": 2, "ceiling": 6}}
seeds = st.integers(0, 10_000)
CHANGES = {
    "hit_die": 20,
    "damage_die": 3,
    "repair_die": 8,
    "wound_die": 6,
    "overheat_die": 6,
    "base_defence": 4,
    "shield_per_throughput": 2,
    "hover_bonus": 3,
    "evade_defence": 1,
    "evade_penalty": 2,
    "long_range": 1,
    "max_overheat": 1,
    "plain_shot_damage": 4,
    "wound": (WoundRow(9, "scratch"), WoundRow(10, "fatal")),
    "overheat": (OverheatRow(4, "nothing"), OverheatRow(5, "broken")),
}


def test_the_catalogue_holds_the_authors_numbers_and_these_tests_change_them_all():
    assert numbers_from(AERIAL.catalog) == AUTHORS
    names = {each.name for each in fields(Numbers)}
    assert names == {*AERIAL.catalog["constant"], *AERIAL.catalog["table"]} == set(CHANGES) == set(NUMBERS)


def looked_up(table, total):
    return next((row.result for row in table if total <= row.upto), table[-1].result)


def by_hand(sky, orders, name, foe, dice):
    """A fresh mage's shield, wound and overheat row after a duel's round, without the resolver's help."""
    numbers, own, theirs = sky.numbers, orders[name], orders[foe]
    aim = numbers.hover_bonus * theirs.hover - numbers.evade_penalty * theirs.evade
    aim += numbers.long_range * (sky.distance(name, foe) == "long")
    cap = 2 * numbers.shield_per_throughput
    net = cap + sum(dice.roll(f"{name}/repair", own.shield, numbers.repair_die))
    for number, (_, energy) in enumerate(theirs.attacks, 1):
        if dice.die(f"{foe}/hit/{number}", numbers.hit_die) + aim >= (
            numbers.base_defence + numbers.evade_defence * own.evade
        ):
            net -= sum(dice.roll(f"{foe}/damage/{number}", energy, numbers.damage_die)) or numbers.plain_shot_damage
    wound = looked_up(numbers.wound, dice.die(f"{name}/wound", numbers.wound_die) - net) if net < 0 else None
    heat = sum(max(0, energy - 2) for energy in own.energies) + max(0, own.energy - 6)
    assert heat <= numbers.max_overheat
    row = None
    if heat and wound != "fatal":
        row = looked_up(numbers.overheat, dice.die(f"{name}/overheat", numbers.overheat_die) + heat)
    return 0 if row == "broken" else max(0, min(net, cap)), wound, row


@given(any_numbers, seeds, st.sampled_from(["normal", "long"]))
def test_the_resolver_agrees_with_a_round_worked_by_hand(numbers, seed, distance):
    sky, chance = sky_with(numbers, Anna=PLAIN, Hans=PLAIN).moved("Anna", "Hans", distance), random.Random(seed)
    orders = {
        name: AERIAL.validate(replace(random_order(sky, name, chance), approach=None, retreat=0), sky, name)
        for name in ("Anna", "Hans")
    }
    outcome = AERIAL.resolve(sky, orders, Dice(str(seed)))
    rows = {each.note.facts["who"].name: each.note.facts["row"] for each in outcome.events if "row" in each.note.facts}
    for name, foe in (("Anna", "Hans"), ("Hans", "Anna")):
        after = outcome.battle[name]
        played = (after.shield, next(iter(after.wounds), None), rows.get(name))
        assert played == by_hand(sky, orders, name, foe, Dice(str(seed)))


def squads(numbers):
    adept = {"orb": ADEPT}
    return sky_with(numbers, Anna=adept, Boris={"orb": "assault"}, Hans=adept, Kurt=adept).moved(
        "Anna", "Kurt", "melee"
    )


def observed(mage, outcome):
    after = outcome.battle[mage.name]
    wound = "".join(after.wounds[len(mage.wounds) :]) or "none"
    return {"shield": after.shield, "wound": wound, "heat": after.heat, "status": after.status}


@settings(max_examples=8)
@given(any_numbers, seeds)
def test_the_resolver_keeps_to_the_odds(numbers, seed):
    sky, chance = squads(numbers), random.Random(seed)
    forecast = check(AERIAL, sky, {m.name: random_casting(sky, m.name, chance) for m in sky.standing}, observed, 200)
    assert set(forecast.fighters["Anna"]["wound"]) == {"none", *get_args(Wound)}


@settings(max_examples=10)
@given(any_numbers, seeds, st.sampled_from(LANGUAGES))
def test_a_fight_stays_sound_is_told_and_is_stored_with_its_numbers(numbers, seed, language):
    sky, chance = squads(numbers), random.Random(seed)
    voice = Voice(language, sky.fighters)
    for number in range(1, 5):
        orders, dice = {m.name: random_casting(sky, m.name, chance) for m in sky.standing}, Dice(f"{seed}/{number}")
        for name, order in orders.items():
            assert voice.lines([*AERIAL.briefing(sky, name), *AERIAL.view(sky, name, GM)])
            assert voice.lines([*AERIAL.read_back(order, sky, name), *AERIAL.prospects(order, sky, name)])
        outcome = AERIAL.resolve(sky, orders, dice)
        assert report(AERIAL, sky, outcome, GM, voice, str(seed), number) + rolls(outcome.events, GM, voice)
        assert AERIAL.resolve(AERIAL.battles.validate_python(AERIAL.dump(sky)), orders, Dice(dice.seed)) == outcome
        for label, faces in dice.rolled.items():
            name, _, die = label.partition("/")
            assert max(faces, default=1) <= AERIAL.dice_of(sky, name)[die]
        sky = outcome.battle
        assert all(0 <= m.shield <= sky.shield_cap(m) and m.heat <= numbers.max_overheat for m in sky.fighters)
        if sky.over:
            break


@settings(max_examples=15)
@given(any_numbers, seeds, st.sampled_from(list(CHARACTERS)))
def test_enemies_give_legal_orders(numbers, seed, temperament):
    sky = squads(numbers)
    for number in range(2):
        dice = Dice(f"{seed}/{number}")
        orders = {mage.name: AERIAL.choose(sky, mage.name, temperament, dice) for mage in sky.standing}
        for name, order in orders.items():
            assert AERIAL.is_legal(order, sky, name)
            assert AERIAL.is_legal(AERIAL.simple_order(sky, name, dice), sky, name)
        sky = AERIAL.resolve(sky, orders, dice).battle


def told_to_a_player(numbers):
    sky = sky_with(numbers, Anna=PLAIN, Hans=PLAIN).moved("Anna", "Hans", "long")
    lines = list(AERIAL.briefing(sky, "Anna"))
    for wish in (Order(attacks=(Attack("Hans", 0),), shield=1), Order(evade=1, attacks=(Attack("Hans", 4),))):
        try:
            order = AERIAL.validate(wish, sky, "Anna")
        except Refusal:
            continue
        for view in (AERIAL.read_back, AERIAL.risks, AERIAL.prospects):
            lines += view(order, sky, "Anna")
    return Voice("en").lines(lines)


@pytest.mark.parametrize("key", CHANGES)
def test_each_number_reaches_the_player_and_sets_the_solved_duel_aside(key):
    numbers = replace(AUTHORS, **{key: CHANGES[key]})
    assert told_to_a_player(numbers) != told_to_a_player(AUTHORS)
    assert solved.strategy(sky_with(AUTHORS, Anna={}, Hans={}), "Hans")
    assert solved.strategy(sky_with(numbers, Anna={}, Hans={}), "Hans") is None


def test_the_read_back_gives_the_changed_numbers():
    told = told_to_a_player(replace(AUTHORS, **(CHANGES | {"max_overheat": 3})))
    for words in ("+3 to your attacks, defence 4", "repairs 1d8", "4 damage", "defence 5, −2 to your", "4d3", "4/4"):
        assert words in told


def test_an_enemy_evades_only_where_the_numbers_reward_it():
    def evasion(**changes):
        sky = sky_with(replace(AUTHORS, **changes), Anna=PLAIN, Hans=PLAIN)
        return AERIAL.choose(sky, "Hans", "cautious", Dice("seed")).evade

    assert evasion(evade_defence=0) == 0 < evasion(evade_penalty=0)
