"""What holds of an enemy's order in any state: it is legal, it risks no friend, and no secret bears on it."""

from dataclasses import replace
from random import Random
from typing import get_args

import pytest

from rules.fairy_crisis.model.battle import Charge
from rules.games import GAMES
from rules.labelled_dice import Dice
from rules.system import Temperament
from tests.support.fairy_crisis.skirmish import CATALOG, agent, item

GAME = GAMES["fairy-crisis"]
TEMPERAMENTS = get_args(Temperament)
PLACES = ("gate", "yard", "bridge", "ford", "mill")
ROADS = {"gate": {"yard": 12}, "yard": {"bridge": 10, "ford": 25}, "mill": {"bridge": 12, "ford": 25}}
ODD_GEAR = (
    {"base": "rifle", "key": "lance", "performance": 40, "deals": "energy", "magazine": 0, "spare": 0},
    {"base": "pistol", "key": "relic", "ammo": 0, "spare": 0},
    {"base": "wand", "key": "rod", "area": True},
    {"base": "grenade", "key": "flask", "fuse": 0},
    {"base": "hammer", "key": "anvil", "weight": 30},
)


def fighter(rng, name, side, places):
    gear = [*(key for key, entry in CATALOG["item"].items() if entry["kind"] != "plot"), *ODD_GEAR]
    return agent(
        name,
        side,
        template=rng.choice(list(CATALOG["template"])),
        items=rng.sample(gear, rng.choice([0, 2, 5])),
        spells=rng.sample(list(CATALOG["spell"]), rng.choice([0, 0, 4])),
        place=rng.choice(places),
        **rng.choice([{}, {}, {}, {"ap": 0}, {"ap": 60}, {"speed": 0}, {"might": 0}, {"life_force": 3}]),
        body_damage=rng.choice([0, 0, 60, 160]),
        aura_critical=rng.choice([0, 0, 0, 25]),
        status=rng.choice(["active"] * 9 + ["disembodied"]),
        hidden=rng.random() < 0.15,
        numbers=rng.choice(["all", "all", "rough", "none"]),
    )


def states(seed, size, rounds):
    """Each state of a fight between enemies of any temperament, with who chose what in it."""
    rng = Random(seed)
    places = rng.choice([PLACES, PLACES[:2], PLACES[:1]])
    charges = tuple(
        Charge(item=item("mine"), place=rng.choice(places), side=side, hidden=rng.random() < 0.5) for side in "ab"
    )
    field = replace(GAME.start({}), places=places, roads=ROADS if places == PLACES else {}, charges=charges)
    field = replace(field, revised=seed % 5 != 4)
    for number in range(size):
        field = field.joined_by(fighter(rng, f"F{number}", "abc"[number % (2 + seed % 2)], places))
    field = GAME.stocked(field, CATALOG)
    for number in range(rounds):
        ai_dice = Dice(f"{seed}/choices/{number}")
        temperaments = {each.name: rng.choice(TEMPERAMENTS) for each in field.standing}
        orders = {name: GAME.choose(field, name, each, ai_dice) for name, each in temperaments.items()}
        yield field, temperaments, ai_dice, orders
        field = GAME.resolve(field, orders, Dice(f"{seed}/{number}")).battle


@pytest.mark.parametrize(("seed", "size", "rounds"), [*((seed, 6, 5) for seed in range(20)), (20, 60, 2)])
def test_every_order_is_legal_and_needs_no_confirmation(seed, size, rounds):
    for field, _, _, orders in states(seed, size, rounds):
        for name, order in orders.items():
            assert GAME.validate(order, field, name) == order
            assert GAME.risks(order, field, name) == []


def with_other_secrets(field, side, rng):
    def altered(foe):
        if foe.hidden:
            return replace(foe, place=rng.choice(field.places), heading="", route=(), body_damage=0, items=(), hand="")
        if foe.numbers == "all":
            return foe
        held = tuple(replace(each, damage=999, range=1, ammo=0) for each in foe.items if each.key == foe.hand)
        foe = replace(foe, mobility=5, perception=500, ap=1, speed=50, mana=0, fatigue=7, items=held, spells=())
        grappling = foe.held_by or any(each.held_by == foe.name for each in field.fighters)
        foe = replace(foe, metres_left=1) if foe.heading and not grappling else foe
        return replace(foe, body_damage=1, aura_damage=2) if foe.numbers == "none" else foe

    mates = [each for each in field.fighters if each.side == side]
    known = [each for each in field.charges if any(map(each.known_to, mates))]
    unknown = [Charge(item=item("mine"), place=place, side="z", hidden=True) for place in field.places]
    field = field.changed(*(altered(each) for each in field.fighters if each.side != side))
    return replace(field.joined_by(agent("Lurker", "z", hidden=True)), charges=(*known, *unknown))


@pytest.mark.parametrize("seed", range(100, 112))
def test_hidden_foes_unknown_mines_and_veiled_numbers_change_no_order(seed):
    for field, temperaments, ai_dice, orders in states(seed, 6, 4):
        for name, order in orders.items():
            other = with_other_secrets(field, field[name].side, Random(seed))
            assert GAME.choose(other, name, temperaments[name], ai_dice) == order


@pytest.mark.parametrize("seed", range(200, 204))
def test_an_order_is_the_same_whoever_chose_before(seed):
    """A side shares its survey of a field, and a copy of the field gets a fresh one."""
    for field, temperaments, ai_dice, orders in states(seed, 6, 3):
        for name, order in orders.items():
            assert GAME.choose(replace(field), name, temperaments[name], ai_dice) == order
