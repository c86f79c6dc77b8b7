"""Fairy Crisis's temperaments, as a table would notice them."""

from dataclasses import replace

from rules.games import GAMES
from rules.labelled_dice import Dice

GAME = GAMES["fairy-crisis"]


def field_with(numbers, metres_left, **secrets):
    field = GAME.start({})
    for sheet in (
        {"name": "Vera", "side": "a", "place": "yard", "items": [{"base": "rifle"}], "might": 10},
        {"name": "Troll", "side": "b", "place": "bridge", "numbers": numbers},
        {"name": "Imp", "side": "b", "place": "bridge", "numbers": numbers},
    ):
        field = field.joined_by(GAME.fighter(sheet, GAME.catalog))
    imp = replace(field["Imp"], heading="tower", halted=True, metres_left=metres_left, **secrets)
    troll = replace(field["Troll"], heading="tower", halted=True, metres_left=5)
    return replace(field, places=(*field.places, "tower")).changed(imp, troll)


def choices(field):
    return [GAME.choose(field, "Vera", "ace", Dice(str(whim))) for whim in range(6)]


def test_a_veiled_foe_s_numbers_and_progress_along_a_road_change_no_choice():
    assert choices(field_with("none", 1, body_damage=40)) == choices(field_with("none", 9))
    assert choices(field_with("all", 1)) != choices(field_with("all", 9))
