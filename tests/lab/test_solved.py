"""The tables that the ace plays from."""

import random
import subprocess
import sys
from dataclasses import replace
from importlib.resources import files

import pytest

from lab.evaluation import best_reply
from lab.game import Game
from lab.orbs import orb_named
from lab.strategy import by_player
from rules.aerial.ai.solved import strategy
from rules.aerial.mechanics.legality import validate
from rules.aerial.mechanics.round import resolve
from rules.aerial.model.battle import AerialBattle, HouseRules
from rules.aerial.model.mage import Mage
from rules.labelled_dice import Dice


def mage(name, orb="training", **fields):
    return Mage(**{"name": name, "side": name, "orb": orb_named(orb), "shield": 8} | fields)


def sky_of(*mages, **fields):
    return AerialBattle(fighters=mages, **fields)


def test_no_strategy_beats_the_training_table_by_a_hundredth():
    game = Game(orb_named("training"), orb_named("training"))
    # The duel is symmetric, so its value is one half. A wide slack loosens the bound, and proves it sooner.
    assert 0.5 <= best_reply(by_player(game, 0, strategy), slack=1.5e-3).value <= 0.51


@pytest.mark.parametrize("orb", ["training", "2/6"])
def test_the_ace_has_legal_orders_all_through_a_fight(orb):
    whim, asked = random.Random(1), 0
    for _ in range(150):
        sky = sky_of(mage("Anna"), mage("Ace", orb))
        while not sky.over and any(each.status == "active" for each in sky.standing):
            mix = strategy(sky, "Ace")
            assert all(validate(order, sky, "Ace") == order and weight > 0 for order, weight in mix)
            # Anna plays the training table too, whatever orb she faces.
            twin = replace(sky["Ace"], orb=replace(orb_named("training"), broken=sky["Ace"].orb.broken))
            mixes = {"Ace": mix, "Anna": strategy(sky.changed(twin), "Anna")}
            orders = {name: whim.choices(*zip(*each, strict=True))[0] for name, each in mixes.items()}
            sky, asked = resolve(sky, orders, Dice(str(whim.random()))).battle, asked + 1
    assert asked > 200


def test_the_fallen_and_scratches_change_nothing():
    plain = strategy(sky_of(mage("Ace"), mage("Anna")), "Ace")
    crowded = sky_of(mage("Hans", status="dead"), mage("Ace", wounds=("scratch",)), mage("Anna"))
    assert plain
    assert strategy(crowded, "Ace") == plain


@pytest.mark.parametrize(
    "sky",
    [
        sky_of(mage("Ace"), mage("Anna"), mage("Hans")),
        sky_of(mage("Ace"), mage("Anna", side="Ace")),
        sky_of(mage("Ace", status="dead"), mage("Anna"), mage("Hans")),
        sky_of(mage("Ace"), mage("Anna", hidden=True)),
        sky_of(mage("Ace"), mage("Anna", "standard")),
        sky_of(mage("Ace", "hunter"), mage("Anna")),
        sky_of(mage("Ace"), mage("Anna"), house_rules=HouseRules(shield_cap="before", failed_shield="drops")),
        sky_of(mage("Ace"), mage("Anna")).moved("Ace", "Anna", "out"),
        sky_of(mage("Ace", heat=1, effect="hover_only"), mage("Anna")),
    ],
)
def test_any_other_fight_has_no_table(sky):
    assert strategy(sky, "Ace") is None


def test_the_tables_stay_small():
    assert 0 < sum(len(each.read_bytes()) for each in files("rules.aerial").joinpath("solved_tables").iterdir()) < 1.5e6


def test_a_small_duel_needs_no_compiler_and_the_ace_no_numpy():
    script = """
import sys, rules.aerial.ai.solved, bot.cli.main, bot.cli.tools.lab
assert "numpy" not in sys.modules
assert bot.cli.main.execute("lab duel --orb 1/2 --vs 1/2 --no-overheat --no-moves".split()) == 0
assert "numba" not in sys.modules
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, check=False).returncode == 0
