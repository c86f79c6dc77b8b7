"""Dice outside a round."""

from bot.chat.slash import slash
from bot.table import rolling

COMMANDS = {"": [slash("roll", rolling.roll)]}
