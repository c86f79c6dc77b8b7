"""The temperaments in three-against-three with training orbs, against random orders that spend the full Ceiling."""

import subprocess
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement, product
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import perf_counter
from typing import get_args

from benchmarks.figures import Figure
from rules.aerial.mechanics.overheat import overheat
from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.order import Approach, Attack, Order
from rules.games import GAMES
from rules.labelled_dice import Dice
from rules.system import Temperament

GAME = GAMES["aerial"]
SEED = "enemies"
ACE_FIGHTS, OTHER_FIGHTS = 600, 150
# A fight that lasts longer is a draw.
MOST_ROUNDS = 40
TARGET, LIMIT = 0.65, 0.1
Player = Callable[[AerialBattle, str, Dice], Order]


def sky_of(*sheets: dict[str, object]) -> AerialBattle:
    sky = GAME.start({})
    for sheet in sheets:
        sky = sky.joined_by(GAME.fighter(sheet, GAME.catalog))
    return GAME.stocked(sky, GAME.catalog)


def tempered(temperament: Temperament) -> Player:
    return lambda sky, name, ai_dice: GAME.choose(sky, name, temperament, ai_dice)


@cache
def _full_spends(foes: tuple[str, ...], throughput: int, ceiling: int, moves: bool) -> list[Order]:
    """Every order with no overheat that spends the Ceiling. The order of the attacks makes no new one."""
    sizes = range(1, throughput + 1)
    flights = [Order(hover=True), *(Order(evade=evade) for evade in sizes)]
    for evade, move in product(range(throughput), sizes if moves else ()):
        if evade + move <= throughput:
            flights += [
                Order(evade=evade, retreat=move),
                *(Order(evade=evade, approach=Approach(f, move)) for f in foes),
            ]
    shots = [Attack(foe, size) for foe in foes for size in sizes]
    volleys = [each for count in range(ceiling) for each in combinations_with_replacement(shots, count)]
    return [
        replace(flight, shield=shield, attacks=volley)
        for flight, shield, volley in product(flights, range(throughput + 1), volleys)
        if flight.flight + shield + sum(attack.energy for attack in volley) == ceiling
    ]


def at_random(moves: bool, one_target: bool = False) -> Player:
    def play(sky: AerialBattle, name: str, ai_dice: Dice) -> Order:
        mage, random = sky[name], Random(f"{ai_dice.seed}/{name}")
        foes = tuple(foe.name for foe in sky.targets(name))
        if mage.status == "dying":
            # One spell cannot spend the Ceiling, so it is the largest attack with no overheat.
            return GAME.suggest(Order(attacks=(Attack(random.choice(foes), mage.throughput),)), sky, name)
        foes = (random.choice(foes),) if one_target else foes
        order = random.choice(_full_spends(foes, mage.throughput, mage.orb.ceiling, moves))
        assert not overheat(order, mage)
        return GAME.validate(order, sky, name)

    return play


def fight(sky: AerialBattle, blue: Player, red: Player, seed: str) -> float:
    """Blue's score: a win is 1; both sides down, a fight ended by an escape, or an endless one, 0.5."""
    for number in range(MOST_ROUNDS):
        ai_dice, began = Dice(f"{seed}/whim/{number}"), sky.standing
        orders = {mage.name: (blue if mage.side == "blue" else red)(sky, mage.name, ai_dice) for mage in began}
        sky = GAME.resolve(sky, orders, Dice(f"{seed}/{number}")).battle
        if sky.over:
            flying = {sky[mage.name].side for mage in began if sky[mage.name].status in ("active", "escaped")}
            return 0.5 + (("blue" in flying) - ("red" in flying)) / 2
    return 0.5


def score(blue: Player, red: Player, fights: int, seed: str = SEED) -> tuple[float, float]:
    """The mean, and half the width of its 95% interval."""
    sky = sky_of(*({"name": f"{side} {number}", "side": side} for side in ("blue", "red") for number in range(3)))
    scores = [fight(sky, blue, red, f"{seed}/{number}") for number in range(fights)]
    return fmean(scores), 1.96 * stdev(scores) / sqrt(fights)


def _hard_skies() -> Iterator[AerialBattle]:
    spells = ["flight", "shield", "artillery", "homing_shot", "illusion"]
    for count, (throughput, ceiling) in product((2, 60), ((2, 6), (20, 60), (2, 60), (5, 60))):
        orb = {"throughput": throughput, "ceiling": ceiling, "spells": spells}
        sky = sky_of(*({"name": f"Mage {n}", "side": "ab"[n % 2], "orb": orb} for n in range(count)))
        for foe in sky.targets("Mage 0"):
            sky = sky.moved("Mage 0", foe.name, "long")
        yield sky


def slowest_choice() -> float:
    """The first choice is the solved duel's, so that it pays for loading the table."""
    slowest = 0.0
    duel = sky_of({"name": "Mage 0", "side": "a"}, {"name": "Mage 1", "side": "b"})
    for sky, temperament in product([duel, *_hard_skies()], reversed(get_args(Temperament))):
        start = perf_counter()
        GAME.choose(sky, "Mage 0", temperament, Dice(SEED))
        slowest = max(slowest, perf_counter() - start)
    return slowest


def run() -> Iterator[Figure]:
    opponents = {
        "without moves": at_random(moves=False),
        "with moves": at_random(moves=True),
        "each at one target": at_random(moves=False, one_target=True),
    }
    for reading, opponent in opponents.items():
        mean, margin = score(tempered("ace"), opponent, ACE_FIGHTS)
        measured = f"{mean:.3f} ± {margin:.3f} (95%, {ACE_FIGHTS} fights)"
        yield Figure(f"Ace against random orders, {reading}", measured, f"at least {TARGET}", mean - margin >= TARGET)
    for temperament in get_args(Temperament)[:-1]:
        mean, margin = score(tempered(temperament), opponents["without moves"], OTHER_FIGHTS)
        measured = f"{mean:.2f} ± {margin:.2f} (95%, {OTHER_FIGHTS} fights)"
        yield Figure(f"{temperament.title()} against random orders, without moves", measured)
    # A new process, so that nothing is cached.
    code = "from benchmarks.enemies import slowest_choice; print(slowest_choice())"
    seconds = float(subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout)
    what = "Slowest choice, cold, with up to 60 fighters and 20/60 orbs"
    yield Figure(what, f"{seconds * 1000:.0f} ms", f"under {LIMIT * 1000:.0f} ms", seconds < LIMIT)
