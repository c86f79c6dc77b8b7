"""A small fight for the tests of the GM's side."""

from bot.narrative.voice import LANGUAGES, Voice
from rules.editing import overrides
from rules.games import GAMES
from rules.labelled_dice import Dice
from rules.questions import Treatment
from rules.system import Arrangement

GAME = GAMES["fairy-crisis"]


def squad(catalog=GAME.catalog, **vera):
    field = GAME.stocked(GAME.start({}), catalog)
    for sheet in (
        {"name": "Vera", "side": "agents", "template": "trooper", "spells": ["ward", "bolt"], **vera},
        {"name": "Boris", "side": "agents"},
        {"name": "Troll", "side": "fae", "separable": False},
    ):
        field = field.joined_by(GAME.fighter(sheet, catalog))
    return field


def set_on(field, *changes, name="Vera"):
    for change in changes:
        key, _, value = change.partition("=")
        field = overrides.override(GAME, field, name, key, value, GAME.catalog)
    return field


def treated(field, deed, value="", name="Vera", pins=None):
    return GAME.treat(field, Treatment(name, deed, value), Dice("seed", pins)).battle


def arranged(field, place, **details):
    return GAME.arrange(field, Arrangement(place, **details), GAME.catalog)


def english(told):
    """The note in English, once it is known to have words in every language."""
    return next(iter([Voice(language).plain(told) for language in LANGUAGES]))
