"""Resolving an aerial duel round, against the d20 library rolling that round's dice and nothing else."""

from collections.abc import Iterator
from statistics import median
from time import perf_counter

import d20

from benchmarks.figures import Figure, at_most
from rules.games import GAMES
from rules.labelled_dice import Dice

ROUNDS, PASSES = 500, 9
ORDERS = {
    "Anna": "evade 1, attack Hans 2, attack Hans 2, shield 1",
    "Hans": "hover, attack Anna 2, attack Anna 1, shield 2",
}


def run() -> Iterator[Figure]:
    game = GAMES["aerial"]
    sky = game.start({})
    for name in ORDERS:
        sky = sky.joined_by(game.fighter({"name": name, "side": name}, game.catalog))
    sky = game.stocked(sky, game.catalog)
    orders = {name: game.validate(game.parse(text, sky, name), sky, name) for name, text in ORDERS.items()}
    expressions = []
    for number in range(ROUNDS):
        game.resolve(sky, orders, dice := Dice(str(number)))
        for label, faces in dice.rolled.items():
            name, _, purpose = label.partition("/")
            expressions.append(f"{len(faces)}d{game.dice_of(sky, name)[purpose]}")
    ours, theirs = [], []
    for _ in range(PASSES):
        start = perf_counter()
        for number in range(ROUNDS):
            game.resolve(sky, orders, Dice(str(number)))
        middle = perf_counter()
        for expression in expressions:
            d20.roll(expression).total  # noqa: B018 (it is computed when asked for)
        ours.append((middle - start) / ROUNDS)
        theirs.append((perf_counter() - middle) / ROUNDS)
    yield at_most("Resolving a duel round", median(ours), "d20 rolling its dice", median(theirs), 2)
