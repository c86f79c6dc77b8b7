"""The games that can be played."""

from rules.aerial.game import Aerial
from rules.fairy_crisis.game import FairyCrisis
from rules.system import Game

GAMES: dict[str, Game] = {game.key: game for game in (Aerial(), FairyCrisis())}
