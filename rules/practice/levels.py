"""How hard the computer fights. A level sets its sheet and its choices, and never touches a die."""

from typing import Any, Literal, get_args

from rules.battle import Battle, Declaration
from rules.labelled_dice import Dice
from rules.notes import Refusal
from rules.system import Game, Json, Temperament

Level = Literal["sparring", Temperament]
# The gentlest comes first.
LEVELS: tuple[Level, ...] = get_args(Level)
# A rookie's wild fire puts a newcomer out sooner than a cautious opponent does, so it is no step on the way up.
_HARDER: dict[Level, Level] = {"sparring": "cautious", "rookie": "ace", "cautious": "ace", "reckless": "ace"}


def level_named(name: str | None) -> Level:
    """With no name, the gentlest."""
    for level in LEVELS:
        if not name or level == name.casefold():
            return level
    raise Refusal("practice-no-such-level", name=name or "", known=LEVELS)


def harder(level: Level) -> Level | None:
    return _HARDER.get(level)


def sheets_at(game: Game, level: Level) -> tuple[Json, Json]:
    """The player's sheet and the computer's, with no name or side yet."""
    own, theirs = (game.new_sheet(template, game.catalog) for template in game.demo_templates)
    return own, game.coach.sparring_sheet(theirs) if level == "sparring" else theirs


def choose_at(game: Game, battle: Battle[Any], name: str, level: Level, ai_dice: Dice) -> Declaration:
    if level != "sparring":
        return game.choose(battle, name, level, ai_dice)
    return game.coach.sparring_order(battle, name, ai_dice) or game.choose(battle, name, "rookie", ai_dice)
