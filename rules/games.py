"""The games that can be played: the shipped ones, and those that installed packages register."""

import re
from importlib.metadata import EntryPoint, entry_points

from rules.notes import Note, Refusal, note
from rules.system import Game, System

GROUP = "sealed_orders.games"
# The entry points of pyproject.toml once more, since a checkout that is updated keeps its old install's metadata.
SHIPPED = {"aerial": "rules.aerial.game:Aerial", "fairy-crisis": "rules.fairy_crisis.game:FairyCrisis"}

_LONGEST_KEY = 32
_KEY = re.compile(rf"[a-z][a-z0-9-]{{0,{_LONGEST_KEY - 1}}}")


class GameUnavailable(Refusal, KeyError):
    """What was stored, or is asked for, needs a game that is disabled or not installed."""


class _Games(dict[str, Game]):
    def __missing__(self, key: str) -> Game:
        raise GameUnavailable("game-unavailable", name=key)


GAMES: dict[str, Game] = _Games()
# Why a registered game was left out, by its key.
DISABLED: dict[str, Note] = {}

_registered: dict[str, Game] = {}


def disable(key: str, cause: Note) -> None:
    del GAMES[key]
    DISABLED[key] = cause


def is_added_by_hand(game: Game) -> bool:
    """Whether a program put the game into `GAMES` itself. No other process can find such a game."""
    return _registered.get(game.key) is not game


def _load(point: EntryPoint) -> Game:
    if not _KEY.fullmatch(point.name):
        raise ValueError(f"a game's key is up to {_LONGEST_KEY} lower-case Latin letters, digits and hyphens")
    game = point.load()()
    if not isinstance(game, System):
        raise TypeError(f"{point.value} is not a subclass of rules.System")
    if game.key != point.name:
        raise ValueError(f"the entry point is named {point.name}, but the game's key is {game.key}")
    return game


def _register() -> None:
    places = dict(SHIPPED)
    for key, place in SHIPPED.items():
        GAMES[key] = _load(EntryPoint(key, place, GROUP))
    for point in sorted(entry_points(group=GROUP), key=lambda point: (point.name, point.value)):
        if point.name not in places:
            places[point.name] = point.value
            try:
                GAMES[point.name] = _load(point)
            # A plug-in is anybody's code, and can fail in any way.
            except (Exception, SystemExit) as fault:
                DISABLED[point.name] = note("game-load-failed", cause=f"{type(fault).__name__}: {fault}")
        elif point.value != places[point.name]:
            clash = note("game-key-taken", key=point.name, first=places[point.name], second=point.value)
            # A shipped game keeps its key. Of two plug-ins, nothing says whose the stored campaigns are.
            if point.name in GAMES and point.name not in SHIPPED:
                disable(point.name, clash)
            else:
                DISABLED[point.value] = clash
    _registered.update(GAMES)


_register()
