"""Small aerial fights for the rule tests."""

from rules.games import GAMES

AERIAL = GAMES["aerial"]
PLAIN_ORB = {"throughput": 2, "ceiling": 6}


def sky_of(*sheets, **house_rules):
    sky = AERIAL.start(house_rules)
    for sheet in sheets:
        sky = sky.joined_by(AERIAL.fighter(sheet, AERIAL.catalog))
    return sky


def duel(**anna):
    return sky_of({"name": "Anna", "side": "blue", **anna}, {"name": "Hans", "side": "red"})
