"""Dice outside a round."""

from bot.chat.slash import slash
from bot.table.play import roll

COMMANDS = {"": [slash("roll", roll.roll)]}
