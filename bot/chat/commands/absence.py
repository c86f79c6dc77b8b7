"""Going away."""

from typing import get_args

from bot.chat.slash import Slash, slash
from bot.table.ahead import absence
from bot.table.fight.default_orders import STANDING
from rules.system import Temperament

_STAND_INS = {STANDING: "stand-in-standing"} | {each: f"stand-in-{each}" for each in get_args(Temperament)}

COMMANDS: dict[str, list[Slash]] = {"": [slash("away", absence.away, stand_in=_STAND_INS)]}
