"""/help: a page for players and a page for GMs."""

from collections.abc import Collection, Mapping, Sequence

from bot.narrative.voice import Voice
from bot.table.base.actions import action
from bot.table.base.posts import Button, Post, lines, paragraphs
from rules.system import Game, Part, provides

# A page's sections, each a heading and its lines. The wording of each is `help-KEY`.
_FOR_PLAYERS = (
    ("learn", "practice", "rules", "odds"),
    ("between", "sheet", "portrait", "heal", "journal"),
    ("time", "waiting", "away", "quiet", "more"),
)
_FOR_GMS = (
    ("prepare", "mission-create", "forecast", "catalog", "settings"),
    ("fighting", "npc", "resolve", "rerun", "undo"),
    ("afterwards", "rest", "refit", "award", "log", "gm-more"),
)
# The optional part of a game that a line speaks of.
_NEEDS: Mapping[str, Part] = {
    "practice": "opponent",
    "odds": "odds",
    "heal": "errands",
    "mission-create": "enemies",
    "forecast": "opponent",
    "catalog": "homebrew",
    "npc": "enemies",
    "rest": "downtime",
    "refit": "downtime",
}


def page(voice: Voice, games: Collection[Game], *, for_gm: bool) -> Post:
    def has(part: Part) -> int:
        return int(any(provides(game, part) for game in games))

    def section(keys: Sequence[str]) -> str:
        return lines(*(voice(f"help-{key}") for key in keys if key not in _NEEDS or has(_NEEDS[key])))

    if for_gm:
        missions = int(any(game.missions for game in games))
        opening = voice("help-running", missions=missions, enemies=has("enemies"))
    else:
        opening = paragraphs(voice("help-playing", form=has("form")), voice("help-orders"))
    other = Button(voice.label("button-help-player" if for_gm else "button-help-gm"), action("help", int(not for_gm)))
    return Post(paragraphs(opening, *map(section, _FOR_GMS if for_gm else _FOR_PLAYERS)), (other,))
