"""The games that can be played."""

from typing import cast

from rules.aerial.game import Aerial
from rules.fairy_crisis.game import FairyCrisis
from rules.system import Game

GAMES = {game.key: cast(Game, game) for game in (Aerial(), FairyCrisis())}
