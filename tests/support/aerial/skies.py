"""Small aerial fights for the rule tests."""

from rules.games import GAMES
from rules.homebrew import checked_catalog

AERIAL = GAMES["aerial"]
PLAIN_ORB = {"throughput": 2, "ceiling": 6}
HOMEBREW = {
    "lance": {"name": {"en": "Ice lance", "ru": "Ледяное копьё"}, "cost": 3, "dice": "2d8", "to_hit": -1, "defence": 1},
    "focus": {"name": {"en": "Eagle's eye", "ru": "Орлиный глаз"}, "cost": 1, "to_hit": 2, "defence": -1},
    "fog": {"name": {"en": "Fog", "ru": "Туман"}, "cost": 1, "gm_resolves": True, "text": "Hides the caster."},
    "hex": {"name": {"en": "Hex", "ru": "Чёрный ветер"}, "cost": 2, "gm_resolves": True, "aimed": True},
}
CATALOG = {**AERIAL.catalog, "spell": AERIAL.catalog["spell"] | checked_catalog(AERIAL, {"spell": HOMEBREW})["spell"]}
SPELLS = tuple(CATALOG["spell"])
LEARNED_ORB = {"throughput": 3, "ceiling": 9, "spells": ["flight", "shield", "artillery", *SPELLS]}


def sky_of(*sheets, **house_rules):
    sky = AERIAL.start(house_rules)
    for sheet in sheets:
        sky = sky.joined_by(AERIAL.fighter(sheet, AERIAL.catalog))
    return AERIAL.stocked(sky, CATALOG)


def duel(**anna):
    return sky_of({"name": "Anna", "side": "blue", **anna}, {"name": "Hans", "side": "red"})
