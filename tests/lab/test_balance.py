"""The computed figures of a duel, against duels that the resolver plays."""

from dataclasses import replace

import pytest

from lab.balance import balance_of
from lab.evaluation import score
from lab.game import Game
from lab.orbs import orb_named
from lab.report.fights import played
from lab.report.habits import HABITS
from lab.solver import solve, solve_roughly
from lab.strategy import by_rule
from rules.aerial.game import Aerial
from rules.aerial.model.mage import Orb
from rules.aerial.model.numbers import AUTHORS, numbers_from
from rules.homebrew import with_preset


@pytest.mark.parametrize(("vs", "moves"), [(3, False), (2, True)])
def test_the_figures_are_those_of_played_duels(vs, moves):
    orb, numbers = Orb(throughput=1, ceiling=3, overheat_modifier=3), replace(AUTHORS, hit_die=8, max_overheat=1)
    game = Game(orb, replace(orb, ceiling=vs), moves=moves, numbers=numbers, compiled=True)
    strategies, values = solve_roughly(game, 0.01, lambda share: None)
    balance, sample = balance_of(strategies, values), played(strategies, 400, "1")
    seen = sample.rounds, sample.ended("both"), sample.overheated
    for computed, (value, low, high) in zip((balance.rounds, balance.both_down, balance.overheats), seen, strict=True):
        assert computed == pytest.approx(value, abs=high - low)
    careless = by_rule(game, 1, HABITS["careless"])
    assert balance.skill == pytest.approx(score(strategies[0], careless, 1e-6), abs=1e-3)


def test_a_duel_in_which_nobody_can_hit_is_endless():
    orb = orb_named("1/2")
    solution = solve(orb, orb, overheat=(False, False), moves=False, numbers=replace(AUTHORS, base_defence=50))
    assert balance_of(solution.strategies, solution.values)[:3] == pytest.approx((0.5, 500, 0))


def test_a_proof_that_cannot_end_is_given_up_and_says_so():
    orb, numbers = Orb(throughput=1, ceiling=2, overheat_modifier=1), replace(AUTHORS, damage_die=4, max_overheat=2)
    solution = solve(orb, orb, moves=False, numbers=numbers)
    assert not solution.bounded and solution.exploitability > 0.4
    assert solution.value == pytest.approx(0.5, abs=0.01)


def test_the_tuned_preset_reaches_its_aim():
    orb, numbers = orb_named("training"), numbers_from(with_preset(Aerial(), "tuned"))
    balance = balance_of(*solve_roughly(Game(orb, orb, moves=False, numbers=numbers), 0.01, lambda share: None))
    assert 0.72 <= balance.skill <= 0.8 and 3 <= balance.rounds <= 8 and balance.both_down <= 0.35
    assert {entry["origin"] for entries in Aerial.presets["tuned"].values() for entry in entries.values()} == {"ours"}
