"""Real fights to tell: seeded, with every kind of legal order."""

import random
from dataclasses import replace

from bot.narrative.voice import Voice
from rules.aerial.model.order import Approach, Attack, Cast, Order
from rules.games import GAMES
from rules.labelled_dice import Dice
from tests.support.aerial.skies import CATALOG, SPELLS

GAME = GAMES["aerial"]
NAMES = {
    "en": ["Anna", "Hans", "Boris", "Greta", "Red Baron", "Victor", "Tanya", "Erich"],
    "ru": ["Анна", "Ганс", "Борис", "Грета", "Рыжий", "Виктор", "Таня", "Эрих"],
}
GUN = {"throughput": 3, "ceiling": 6, "spells": ["artillery"]}


def sky_of(*sheets):
    """Fighters take turns to join the sides, unless a sheet says otherwise."""
    sky = GAME.start({})
    for index, sheet in enumerate(sheets):
        fields = {"name": sheet} if isinstance(sheet, str) else sheet
        sky = sky.joined_by(GAME.fighter({"side": ("North", "South")[index % 2], **fields}, GAME.catalog))
    return GAME.stocked(sky, CATALOG)


def roster(language, size):
    names = NAMES[language]
    return [names[n] if size <= len(names) else f"{names[n % len(names)]} {10 + n}" for n in range(size)]


def voice_of(language, sky):
    return Voice(language, sky.fighters)


def random_order(sky, name, chance):
    targets = [foe.name for foe in sky.targets(name)]
    for _ in range(50):
        aimed = [Attack(chance.choice(targets), chance.randint(0, 3)) for _ in range(chance.randint(0, 3)) if targets]
        order = Order(evade=chance.choice((0, 1, 2, 2)), shield=chance.randint(0, 2), attacks=tuple(aimed))
        if targets and (known := [key for key in SPELLS if key in sky[name].orb.spells]):
            order = replace(order, casts=(Cast(spell=chance.choice(known), target=chance.choice(targets)),))
        move = chance.random()
        if move < 0.2:
            order = replace(order, retreat=chance.randint(1, 3))
        elif move < 0.35 and targets:
            order = replace(order, approach=Approach(chance.choice(targets), chance.randint(1, 3)))
        if GAME.is_legal(order, sky, name):
            return GAME.validate(order, sky, name)
    return GAME.blank(sky, name)


def play(sky, orders, pins=None, seed="seed"):
    """One round in which everybody without an order does nothing."""
    legal = {each.name: GAME.validate(orders.get(each.name, Order()), sky, each.name) for each in sky.standing}
    return GAME.resolve(sky, legal, Dice(seed, pins))


def rounds(sky, seed, limit=10, ordering=random_order):
    """Each round's number, starting state, orders and outcome."""
    chance = random.Random(seed)
    for number in range(1, limit + 1):
        if sky.over:
            return
        orders = {each.name: ordering(sky, each.name, chance) for each in sky.standing}
        outcome = play(sky, orders, seed=f"{seed}/{number}")
        yield number, sky, orders, outcome
        sky = outcome.battle
