import random
from functools import cache

import numpy as np
import pytest

from lab.evaluation import best_reply, score
from lab.export import table_of
from lab.matrix import equilibria
from lab.orbs import orb_named
from lab.solver import solve
from lab.strategy import by_rule
from rules.aerial.ai.solved_table import TOTAL_WEIGHT, Condition, Table
from rules.aerial.mechanics.round import resolve
from rules.labelled_dice import Dice


@cache
def small(orb, vs):
    return solve(orb_named(orb), orb_named(vs), overheat=(False, False), moves=False)


def idle(_, orders):
    return [not (order.attacks or order.evade or order.shield) for order in orders]


@pytest.mark.parametrize("shape", [(1, 1), (1, 4), (5, 1), (3, 3), (7, 12), (16, 16)])
@pytest.mark.parametrize("levels", [2, 10**6])
def test_neither_player_of_a_matrix_game_can_do_better(shape, levels):
    games = np.random.default_rng(1).integers(levels, size=(200, *shape)) / levels
    values, rows, columns = equilibria(games)
    assert np.einsum("gr,grc->gc", rows, games).min(axis=1) == pytest.approx(values, abs=1e-8)
    assert np.einsum("grc,gc->gr", games, columns).max(axis=1) == pytest.approx(values, abs=1e-8)


@pytest.mark.parametrize(("orb", "vs", "value"), [("2/7", "2/6", 0.605), ("2/6", "2/7", 0.395), ("2/6", "2/6", 0.5)])
def test_the_known_values(orb, vs, value):
    solution = small(orb, vs)
    assert round(solution.value, 3) == value
    assert (solution.lower <= solution.upper).all()
    assert (solution.upper - solution.lower).max() <= 1e-4
    assert score(*solution.strategies) == pytest.approx(solution.value, abs=1e-4)


def test_fights_played_by_the_resolver_score_the_value():
    solution, whim, fights, total = small("2/7", "2/6"), random.Random(1), 2000, 0
    game = solution.game
    for _ in range(fights):
        sky = game.sky(game.opening)
        while game.state(sky) is not None:
            mixes = {name: each.orders(sky, name) for name, each in zip("AB", solution.strategies, strict=True)}
            orders = {name: whim.choices(*zip(*mix, strict=True))[0] for name, mix in mixes.items()}
            sky = resolve(sky, orders, Dice(str(whim.random()))).battle
        total += 0.5 + 0.5 * (sky["A"].status == "active") - 0.5 * (sky["B"].status == "active")
    assert total / fights == pytest.approx(solution.value, abs=0.025)


def test_a_best_reply_earns_its_bound():
    game = small("2/7", "2/6").game
    careless = by_rule(game, 1, lambda _, orders: [number % 25 == 1 for number in range(len(orders))])
    reply = best_reply(careless)
    assert 0 <= reply.value - score(reply.strategy, careless) < 1e-5
    assert reply.value > score(small("2/7", "2/6").strategies[0], careless) > 0.605


def test_endless_play_is_a_draw():
    game = small("2/7", "2/6").game
    assert score(by_rule(game, 0, idle), by_rule(game, 1, idle)) == 0.5
    assert best_reply(by_rule(game, 1, idle)).value == pytest.approx(1)


def test_a_duel_that_both_can_stall_still_gets_a_tight_bound():
    solution = small("3/4", "3/3")
    assert (solution.upper - solution.lower).max() <= 1e-4


def test_the_option_to_overheat_never_hurts_and_progress_only_grows():
    shares, orb = [], orb_named("1/3")
    solution = solve(orb, orb, overheat=(True, False), progress=shares.append)
    assert solution.exploitability < 0.002
    assert solution.lower[solution.game.opening] > 0.5
    assert shares == sorted(shares)
    assert shares[0] < shares[-1] == 1


def test_a_rule_must_choose_something():
    with pytest.raises(ValueError, match="at least one"):
        by_rule(small("2/7", "2/6").game, 0, lambda _, orders: [0] * len(orders))


@pytest.mark.parametrize("side", [0, 1])
def test_a_table_holds_the_strategy_to_within_one_weight(side):
    strategy = small("2/7", "2/6").strategies[side]
    table, game, own = Table.unpacked(table_of(strategy).packed()), strategy.game, strategy.game.sides[side]
    for sky in map(game.sky, range(game.states)):
        mix = table.mix("normal", Condition.of(sky[own.name]), Condition.of(sky[own.foe]))
        weights = {plan.order(sky[own.name], own.foe): weight for plan, weight in mix}
        assert sum(weights.values()) == TOTAL_WEIGHT
        for order, chance in strategy.orders(sky, own.name):
            assert abs(weights.get(order, 0) - chance * TOTAL_WEIGHT) <= 1
