"""The odds of a revised round: exact, or plain about what they leave out."""

from fractions import Fraction

import pytest

from bot.narrative.voice import LANGUAGES, Voice
from rules.fairy_crisis.model.order import Action, Order
from rules.fairy_crisis.odds.rolls import opposed
from rules.notes import Refusal
from tests.support.fairy_crisis.deeds import revised
from tests.support.fairy_crisis.skirmish import CATALOG, OPEN, after, agent, cast, do, fae, mine, move, shoot
from tests.support.fairy_crisis.skirmishes import GAME
from tests.support.frequencies import check, facts

BEAM = {"key": "beam", "name": {"en": "beam", "ru": "луч"}, "damage": 25, "range": 40, "upkeep": 20, "mana": 5}
THROUGH_YARD = Action("move", place="tower", via=("yard",))
WATCH, SEIZE = Action("overwatch"), Action("grapple", "Troll")


def forecast(field, **orders):
    return GAME.forecast(field, {each.name: orders.get(each.name, OPEN) for each in field.standing}, {})


def observed(before, outcome):
    hits = facts(outcome, "fc-roll-damage", who=before)
    return {
        "hits": len(hits),
        "damage": sum(each["taken"] for each in hits),
        "status": outcome.battle[before.name].status,
    }


def test_a_mine_on_the_way_counts_unless_it_is_stepped_round():
    field = revised(agent(speed=20), fae(), charges=(mine(spotted_by=("Vera",)),))
    running = do(THROUGH_YARD, self_interrupts=0)
    assert forecast(field, Vera=running).fighters["Vera"]["damage"] == {120: 1}
    assert forecast(field, Vera=do(Action("avoid"), THROUGH_YARD)).fighters["Vera"]["damage"] == {0: 1}


def test_the_resolver_keeps_to_the_odds_of_a_squads_round():
    field = revised(
        agent(items=["rifle"]),
        agent("Boris", items=["knife", "vest", {"base": "grenade", "fuse": 0}]),
        agent("Anna", spells=[BEAM]),
        fae(body_damage=120, separable=False, held_by="Anna"),
        fae("Imp", speed=20, body_damage=100),
        fae("Lurker", hidden=True, items=["bow"], place="tower"),
        luck=True,
    )
    field = after(field, Anna=do(*cast("beam", "Imp")))
    orders = {
        "Vera": do(WATCH, WATCH),
        "Boris": do(Action("throw", "Troll", "knife"), Action("throw", item="grenade", place="yard")),
        "Anna": Order(),
        "Troll": do(Action("break_free")),
        "Imp": do(THROUGH_YARD, defence=2),
        "Lurker": do(shoot("Boris")),
    }
    orders = {name: GAME.validate(order, field, name) for name, order in orders.items()}
    found = check(GAME, field, orders, observed, 150)
    assert [(each.who, each.target) for each in found.attempts if each.target] == [
        ("Vera", "Imp"),
        ("Vera", "Lurker"),
        ("Boris", "Troll"),
        ("Anna", "Imp"),
        ("Troll", "Anna"),
        ("Lurker", "Boris"),
    ]


def test_a_grapple_has_the_chance_of_its_roll():
    assert forecast(revised(agent(might=110), fae()), Vera=do(SEIZE)).attempts[0].chances == {"won": opposed(110, 100)}


def test_shifted_fire_is_refused_only_when_it_may_happen():
    order = do(shoot(), shoot(), shift_fire=("",))
    sturdy, dying = (revised(agent(items=["rifle"]), fae(body_damage=hurt), fae("Imp")) for hurt in (0, 200))
    assert forecast(sturdy, Vera=order).fighters["Troll"]["damage"] == {80: Fraction(1)}
    with pytest.raises(Refusal, match="odds-fc-unfollowed"):
        forecast(dying, Vera=order)


@pytest.mark.parametrize("order", [do(Action("look"), Action("avoid"), move("yard")), do(Action("disarm"))])
def test_scouting_that_decides_a_blast_is_refused(order):
    field = revised(agent(), fae(), charges=(mine(), mine("gate", hidden=False)))
    with pytest.raises(Refusal, match="odds-fc-unfollowed"):
        forecast(field, Vera=order)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_player_is_told_these_chances_and_what_is_left_out(language):
    field = GAME.as_known(revised(agent(items=["rifle"]), fae(numbers="rough")), "Vera", CATALOG)
    lines = GAME.prospects(do(SEIZE, shoot(), WATCH, shift_fire=("",)), field, "Vera")
    assert {"odds-fc-grapple", "odds-fc-watch", "odds-fc-no-shift", "odds-fc-no-watch"} <= {each.key for each in lines}
    assert "{" not in Voice(language).lines(lines)
