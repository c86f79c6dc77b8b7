"""A stand-in holds only what is listed as visible, so a field that a fighter gains later stays secret."""

from dataclasses import field, make_dataclass, replace

import pytest

from rules.aerial.ai.sight import as_seen
from rules.games import GAMES

SECRET = "swordfish"


def with_new_field(value):
    """The same fighter or orb, as a later version with one more field would hold it."""
    added = [("password", str, field(default=""))]
    later = make_dataclass("Later", added, bases=(type(value),), frozen=True, kw_only=True)
    return later(**vars(value), password=SECRET)


def duel(game, **veil):
    battle = game.start({})
    for name, side in (("Anna", "blue"), ("Hans", "red")):
        battle = battle.joined_by(game.fighter({"name": name, "side": side}, game.catalog))
    return battle.changed(with_new_field(replace(battle["Hans"], **veil)))


def for_the_odds(game, battle):
    return game.as_known(battle, "Anna", game.catalog)


def for_the_computer(game, battle):
    return as_seen(battle, "Anna")


@pytest.mark.parametrize(
    ("system", "known"), [("aerial", for_the_odds), ("aerial", for_the_computer), ("fairy-crisis", for_the_odds)]
)
@pytest.mark.parametrize(
    ("veil", "shown"),
    [
        ({"numbers": "all"}, True),
        ({"numbers": "rough"}, False),
        ({"numbers": "none"}, False),
        ({"numbers": "rough", "status": "dead"}, False),
        ({"hidden": True}, False),
    ],
)
def test_a_new_field_shows_only_on_a_fighter_who_is_not_veiled(system, known, veil, shown):
    game = GAMES[system]
    assert (SECRET in repr(known(game, duel(game, **veil)))) == shown


@pytest.mark.parametrize("known", [for_the_odds, for_the_computer])
@pytest.mark.parametrize("status", ["active", "dying"])
def test_a_new_field_of_a_veiled_orb_stays_secret(known, status):
    game = GAMES["aerial"]
    battle = duel(game, numbers="rough", status=status)
    battle = battle.changed(replace(battle["Hans"], orb=with_new_field(battle["Hans"].orb)))
    assert SECRET not in repr(known(game, battle))


@pytest.mark.parametrize(
    ("numbers", "shield", "guess"),
    [("rough", 8, 8), ("rough", 7, 6), ("rough", 4, 2), ("rough", 0, 0), ("none", 0, 8)],
)
def test_the_odds_and_the_computer_see_the_same_shield_and_wounds(numbers, shield, guess):
    game = GAMES["aerial"]
    battle = duel(game, numbers=numbers, shield=shield, wounds=("scratch", "serious"))
    for known in (for_the_odds, for_the_computer):
        seen = known(game, battle)["Hans"]
        assert (seen.shield, seen.wounds) == (guess, ("serious",))
