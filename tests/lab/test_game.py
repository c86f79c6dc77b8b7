"""The lab's tables against the real resolver and the real validator."""

import random
from collections import Counter
from dataclasses import fields, replace
from functools import cache
from itertools import combinations_with_replacement, product

import numpy as np
import pytest

from lab import kernels
from lab.changes import changed
from lab.game import Game
from lab.orbs import orb_named
from lab.payoffs import payoffs, replies
from lab.strategy import by_rule
from rules.aerial.ai.solved_table import Condition, Plan
from rules.aerial.mechanics.legality import validate
from rules.aerial.mechanics.round import resolve
from rules.aerial.model.battle import HouseRules
from rules.aerial.model.mage import Orb
from rules.aerial.model.numbers import AUTHORS, Numbers, OverheatRow, WoundRow
from rules.labelled_dice import Dice
from rules.notes import Refusal

STRICT = HouseRules(shield_cap="before", failed_shield="drops")
# Every number and both tables differ from the author's.
ODD = Numbers(
    hit_die=12,
    damage_die=4,
    repair_die=3,
    wound_die=6,
    overheat_die=8,
    base_defence=4,
    shield_per_throughput=3,
    hover_bonus=3,
    evade_defence=1,
    evade_penalty=2,
    long_range=-4,
    max_overheat=2,
    plain_shot_damage=2,
    wound=(WoundRow(2, "serious"), WoundRow(4, "scratch"), WoundRow(6, "fatal"), WoundRow(7, "mortal")),
    overheat=(OverheatRow(4, "glitch"), OverheatRow(6, "broken"), OverheatRow(8, "carried"), OverheatRow(9, "nothing")),
)


@cache
def full_game(house_rules, numbers=AUTHORS):
    # Unequal orbs show a side mistaken for the other, and the hot one breaks often.
    orbs = Orb(throughput=2, ceiling=2, overheat_modifier=2), Orb(throughput=1, ceiling=3)
    return Game(*orbs, house_rules, numbers=numbers)


def predicted(game, state, choices):
    """The new distance, and each side's chances of its next conditions."""
    step = game.cells[0][state]
    flights = [seat.flight[choice] for seat, choice in zip(game.seats, choices, strict=True)]
    moved, chances = game.seats[0].moved[step, flights[0], flights[1]], []
    for side in (0, 1):
        own, foe, choice, answer = game.seats[side], game.seats[1 - side], choices[side], choices[1 - side]
        faces = foe.faces[step, flights[1 - side], flights[side]]
        left = own.harm[own.guard[state], own.repair[choice], foe.volley[answer], faces]
        chances.append(left @ game.landings[side][moved, own.fate[choice]])
    return game.distances[moved], chances


def number_of(side, mage):
    if mage.in_fight:
        return side.numbers[Condition.of(mage)]
    return side.escaped if mage.status == "escaped" else side.down


def test_the_odd_numbers_leave_none_as_it_was():
    assert changed(AUTHORS, ODD) == [each.name for each in fields(Numbers)]


@pytest.mark.parametrize("rules", [(HouseRules(),), (STRICT,), (HouseRules(), ODD)])
def test_the_resolver_does_what_the_tables_say_and_as_often(rules):
    game, whim, throws = full_game(*rules), random.Random(1), 25
    seen, expected = Counter(), Counter()
    for case in range(400):
        state = whim.randrange(game.states)
        sky = game.sky(state)
        choices = [seat.first[state] + whim.randrange(seat.options[state]) for seat in game.seats]
        orders = {
            side.name: side.plans[choice].order(sky[side.name], side.foe)
            for side, choice in zip(game.sides, choices, strict=True)
        }
        distance, chances = predicted(game, state, choices)
        for side, row in zip(game.sides, chances, strict=True):
            assert row.sum() == pytest.approx(1)
            expected.update({(side.name, number): throws * chance for number, chance in enumerate(row)})
        for throw in range(throws):
            after = resolve(sky, orders, Dice(f"{case}/{throw}")).battle
            assert after.distance("A", "B") == distance
            for side, row in zip(game.sides, chances, strict=True):
                number = number_of(side, after[side.name])
                assert row[number] > 0, (sky, orders, after)
                seen[side.name, number] += 1
    assert all(seen[side.name, side.escaped] and seen[side.name, side.down] for side in game.sides)
    for outcome, often in expected.items():
        assert abs(seen[outcome] - often) <= 4 * often**0.5 + 2, outcome


@pytest.mark.parametrize(
    ("cap", "attack", "defence", "chances"),
    [
        ("after", Plan(attacks=(2, 2, 1)), Plan(), (3899 / 77760, 13813 / 77760, 29611 / 38880)),
        ("after", Plan(2, attacks=(2, 2)), Plan(2, shield=2), (8999 / 576000, 11873 / 576000, 349 / 25600)),
        ("before", Plan(2, attacks=(2, 2)), Plan(2, shield=2), (2771 / 48000, 10547 / 144000, 17 / 300)),
    ],
)
def test_the_tables_give_the_reference_odds(cap, attack, defence, chances):
    orb = orb_named("training")
    game = Game(orb, orb, HouseRules(shield_cap=cap), overheat=(False, False), moves=False)
    choices = [side.plans.index(plan) for side, plan in zip(game.sides, (attack, defence), strict=True)]
    row, target = predicted(game, game.opening, choices)[1][1], game.sides[1]
    serious, dying = (sum(row[n] for each, n in target.numbers.items() if each[field]) for field in (1, 4))
    assert (serious, dying, row[target.down]) == pytest.approx(chances)


def test_every_legal_order_is_listed_once():
    game = full_game(HouseRules())
    side, sky = game.sides[1], game.sky(game.opening)
    volleys = [(0,), *(each for n in range(7) for each in combinations_with_replacement((4, 3, 2, 1), n))]
    moves = [(0, 0), *((n, 0) for n in range(1, 6)), *((0, n) for n in range(1, 6))]
    plans = [Plan(e, *move, s, volley) for e, move, s, volley in product(range(6), moves, range(6), volleys)]
    plans = [plan for plan in plans if sum(plan[:4]) + sum(plan.attacks) <= 7]
    for condition, mage in zip(side.conditions, side.mages, strict=True):
        if not condition.shield and not condition.wounded:
            fight = replace(sky, fighters=(sky["A"], mage))
            listed = [side.plans[choice] for choice in side.choices(condition)]
            assert sorted(listed) == sorted(plan for plan in plans if is_legal(plan.order(mage, "A"), fight))


def is_legal(order, sky):
    try:
        return validate(order, sky, "B") == order
    except Refusal:
        return False


def test_a_state_and_its_fight_name_each_other():
    game = full_game(STRICT)
    assert all(game.state(game.sky(state)) == state for state in range(0, game.states, 37))
    sky = game.sky(game.opening)
    assert game.state(sky.changed(replace(sky["B"], status="escaped"))) is None


@pytest.mark.parametrize("side", [0, 1])
def test_the_compiled_kernels_agree_with_numpy(side, monkeypatch):
    monkeypatch.setattr("lab.payoffs.COMPILED_FROM", 10**12)
    game, whim = full_game(STRICT), np.random.default_rng(1)
    own, foe = game.seats[side], game.seats[1 - side]
    prospects = game.prospects(side, whim.uniform(-0.5, 0.5, game.states))
    states = whim.integers(game.states, size=1200)
    choices, answers = (seat.first[states] + whim.integers(seat.options[states]) for seat in (own, foe))
    compiled = kernels.payoffs(own, foe, prospects, states, choices, answers)
    assert compiled == pytest.approx(payoffs(game, side, prospects, states, choices, answers))
    mixed = by_rule(game, 1 - side, lambda _, orders: [n in (0, len(orders) // 2) for n in range(len(orders))])
    compiled, _ = kernels.replies(own, foe, prospects, states, mixed.starts, mixed.choices, mixed.chances)
    assert compiled == pytest.approx(replies(mixed, prospects, states)[0])
