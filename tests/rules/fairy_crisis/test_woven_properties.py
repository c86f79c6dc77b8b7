"""What holds in fights full of random woven spells."""

from random import Random

import pytest

from rules.battle import TABLE
from rules.events import heard_by, named_in
from rules.fairy_crisis.mechanics.spells.weaving import key_of
from rules.fairy_crisis.model.order import Action
from rules.games import GAMES
from rules.labelled_dice import Dice
from tests.support.fairy_crisis.skirmish import CATALOG, PLACES, agent, do, field_of, mine, move, refusal

GAME = GAMES["fairy-crisis"]


def wish(rng, field, me):
    elements = tuple(rng.choices([*CATALOG["element"], *["reach", "burst", "root"] * 4], k=rng.randint(1, 4)))
    key, aim = key_of(elements), rng.choice([{}, {"target": rng.choice("ABCD")}, {"place": rng.choice(PLACES)}])
    casting = Action("weave", item=key, elements=elements), Action("fill", item=key), Action("launch", item=key, **aim)
    releases = [(Action("release", item=each.key),) for each in me.sustained[:1]]
    return rng.choice([casting] * 6 + [(move(rng.choice(PLACES)),), *releases])


def legal_order(rng, field, me):
    actions = ()
    for _ in range(8):
        if not refusal(field, do(*(longer := actions + wish(rng, field, me))), me.name):
            actions = longer
    return do(*actions)


def rounds(seed):
    rng, sheet = Random(seed), {"template": "mage", "performance": 220, "max_mana": 900}
    fighters = [agent(name, side, place=rng.choice(PLACES), **sheet) for name, side in zip("ABC", "xxy", strict=True)]
    field = field_of(*fighters, agent("D", "y", hidden=True), luck=True, revised=True, charges=(mine(side="y"),))
    field = GAME.stocked(field, CATALOG)
    for number in range(5):
        orders = {each.name: do() if each.hidden else legal_order(rng, field, each) for each in field.standing}
        outcome = GAME.resolve(field, orders, Dice(f"{seed}/{number}"))
        yield field, orders, f"{seed}/{number}", outcome
        field = outcome.battle


@pytest.mark.parametrize("seed", range(12))
def test_it_replays_is_stored_keeps_secrets_and_leaves_no_hold_on_a_sheet(seed):
    for field, orders, dice, outcome in rounds(seed):
        stored = GAME.battles.validate_python(GAME.dump(field))
        assert stored == field
        assert GAME.resolve(stored, dict(reversed(orders.items())), Dice(dice)) == outcome
        if outcome.battle["D"].hidden:
            assert "D" not in named_in(tuple(heard_by(TABLE, outcome.events)))
        for each in outcome.battle.fighters:
            again = agent(**GAME.sheet(each))
            assert (GAME.sheet(again), again.holds) == (GAME.sheet(each), ())
            assert not any(spell.effect and (spell.effect.holds or spell.hostile) for spell in again.sustained)
