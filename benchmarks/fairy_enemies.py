"""Fairy Crisis's temperaments against the plain opponent, against each other, and against a squad of agents."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from math import sqrt
from statistics import fmean, stdev
from time import process_time
from typing import get_args

from benchmarks.figures import Figure, percentile
from rules.fairy_crisis.ai.choice import choose
from rules.fairy_crisis.ai.simple import simple_order
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.order import BLOWS, Order
from rules.games import GAMES
from rules.homebrew import fields_of
from rules.labelled_dice import Dice
from rules.system import Temperament

GAME = GAMES["fairy-crisis"]
# The temperaments were tuned on other seeds.
SEED = "figures"
# A fight that lasts longer is a draw.
MOST_ROUNDS = 30
TARGET, LIMIT = 0.7, 0.1
FIGHTS_EACH = 6
Player = Callable[[FairyBattle, str, Dice], Order]

KINDS = (*GAME.catalog["template"], *GAME.catalog["enemy"])
AGENTS = ("commander", "trooper", "scout", "mage")
FAE = ("troll", "hound", "goblin", "goblin", "goblin", "fairy")
SQUADS = (AGENTS, ("breaker", "trooper", "trooper"), ("troll", "hound", "goblin", "fairy"), ("goblin",) * 3)
ROADS = {"gate": {"yard": 12}, "yard": {"mill": 12}}
HABITS = {"cover": {"cover"}, "aim": {"aim"}, "shoot": {"shoot"}, "blows": set(BLOWS), "magic": {"launch", "activate"}}


def tempered(temperament: Temperament) -> Player:
    return lambda field, name, ai_dice: choose(field, name, temperament, ai_dice)


def field_of(blue: Sequence[str], red: Sequence[str], *, apart: bool) -> FairyBattle:
    """Both sides at one place, or at the two ends of a road through a yard."""
    field = GAME.start({})
    if apart:
        field = replace(field, places=("gate", "yard", "mill"), roads=ROADS)
    for side, kinds, place in (("blue", blue, "gate"), ("red", red, "mill")):
        for number, kind in enumerate(kinds):
            sheet = fields_of(GAME.catalog["enemy"][kind]) if kind in GAME.catalog["enemy"] else {"template": kind}
            sheet = {**sheet, "name": f"{side} {number}", "side": side, "place": place if apart else ""}
            field = field.joined_by(GAME.fighter(sheet, GAME.catalog))
    stocked: FairyBattle = GAME.stocked(field, GAME.catalog)
    return stocked


def fight(field: FairyBattle, blue: Player, red: Player, seed: str) -> float:
    """Blue's score: a win is 1; both sides down, or an endless fight, 0.5."""
    for number in range(MOST_ROUNDS):
        ai_dice = Dice(f"{seed}/choices/{number}")
        orders = {
            each.name: (blue if each.side == "blue" else red)(field, each.name, ai_dice) for each in field.standing
        }
        field = GAME.resolve(field, orders, Dice(f"{seed}/{number}")).battle
        if field.over:
            return 0.5 + (("blue" in field.sides) - ("red" in field.sides)) / 2
    return 0.5


def scores(fields: Sequence[FairyBattle], blue: Player, red: Player, fights: int, seed: str = SEED) -> list[float]:
    """Those of `fights` fights on each field."""
    return [
        fight(field, blue, red, f"{seed}/{index}/{number}")
        for index, field in enumerate(fields)
        for number in range(fights)
    ]


def margin(sample: Sequence[float]) -> float:
    """Half the width of the mean's 95% interval."""
    return 1.96 * stdev(sample) / sqrt(len(sample))


def told(sample: Sequence[float]) -> str:
    return f"{fmean(sample):.2f} ± {margin(sample):.2f} (95%, {len(sample)} fights)"


def mirrors(*squads: Sequence[str]) -> list[FairyBattle]:
    return [field_of(squad, squad, apart=apart) for squad in squads for apart in (False, True)]


def _against_the_plain_opponent() -> Iterator[Figure]:
    every: list[float] = []
    for squad in (*((kind,) for kind in KINDS), *SQUADS):
        sample = scores(mirrors(squad), tempered("ace"), simple_order, 2 * FIGHTS_EACH, f"{SEED}/{squad}")
        every += sample
        yield Figure(f"Ace against the plain opponent: {', '.join(squad)}", told(sample))
    met = fmean(every) - margin(every) >= TARGET
    yield Figure("Ace against the plain opponent, all mirror fights", told(every), f"at least {TARGET}", met)


def _against_each_other() -> Iterator[Figure]:
    for one, other in combinations(reversed(get_args(Temperament)), 2):
        sample = scores(mirrors(*SQUADS), tempered(one), tempered(other), FIGHTS_EACH)
        yield Figure(f"{one.title()} against {other}, mirror squads", told(sample))


def _standard_fields() -> list[FairyBattle]:
    return [field_of(AGENTS, FAE, apart=apart) for apart in (False, True)]


def _watched(player: Player, counts: Counter[str]) -> Player:
    """Counts the orders, those that show each habit, and those in which a fairy brawls."""

    def watched(field: FairyBattle, name: str, ai_dice: Dice) -> Order:
        order = player(field, name, ai_dice)
        done = {action.verb for action in order.actions}
        counts.update(["orders", *(habit for habit, verbs in HABITS.items() if done & verbs)])
        if name == f"red {FAE.index('fairy')}":
            counts.update({"fairy": 1, "brawls": int(bool(done & HABITS["blows"]))})
        return order

    return watched


def _against_agents() -> Iterator[Figure]:
    players = {"plain": simple_order} | {each: tempered(each) for each in get_args(Temperament)}
    for name, enemies in players.items():
        counts: Counter[str] = Counter()
        for agents in ("plain", "ace"):
            sample = scores(_standard_fields(), players[agents], _watched(enemies, counts), 2 * FIGHTS_EACH)
            yield Figure(f"Four {agents} agents against six {name} enemies", f"{sample.count(1)} wins of {len(sample)}")
        shares = ", ".join(f"{habit} {counts[habit] / counts['orders']:.0%}" for habit in HABITS)
        brawls = f"the fairy brawls in {counts['brawls']} of {counts['fairy']}"
        yield Figure(f"The {counts['orders']} orders of those {name} enemies", f"{shares}; {brawls}")


def _times(player: Player, fields: Sequence[FairyBattle]) -> list[float]:
    """Processor time, so that other work on the machine does not count."""
    seconds = []

    def timed(field: FairyBattle, name: str, ai_dice: Dice) -> Order:
        start = process_time()
        order = player(field, name, ai_dice)
        seconds.append(process_time() - start)
        return order

    scores(fields, timed, timed, 1)
    return seconds


def _speed() -> Iterator[Figure]:
    crowd = [KINDS[number % len(KINDS)] for number in range(30)]
    sizes = {"four against six": _standard_fields() * 3}
    for size, fields in (sizes | {"60 fighters": mirrors(crowd)}).items():
        own, plain = _times(tempered("ace"), fields), _times(simple_order, fields)
        measured = (
            f"mean {fmean(own) * 1000:.1f} ms, 99% within {percentile(own, 0.99) * 1000:.1f} ms, "
            f"slowest {max(own) * 1000:.0f} ms; the plain opponent's mean {fmean(plain) * 1000:.1f} ms"
        )
        yield Figure(f"An ace's choice, {size}", measured, f"under {LIMIT * 1000:.0f} ms", max(own) < LIMIT)


def _whole_fights() -> Iterator[Figure]:
    for name, player in {"plain": simple_order, "cautious": tempered("cautious")}.items():
        fields, start = _standard_fields() * 2 * FIGHTS_EACH, process_time()
        choices = _times(player, fields)
        whole = process_time() - start
        resolving = (whole - sum(choices)) / len(choices)
        measured = (
            f"{whole / len(fields) * 1000:.0f} ms for {len(choices) / len(fields):.0f} orders; each takes "
            f"{fmean(choices) * 1000:.1f} ms to choose and {resolving * 1000:.1f} ms to resolve"
        )
        yield Figure(f"A whole fight of four against six, all {name}", measured)


def run() -> Iterator[Figure]:
    yield from _against_the_plain_opponent()
    yield from _against_each_other()
    yield from _against_agents()
    yield from _speed()
    yield from _whole_fights()
