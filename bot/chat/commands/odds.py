"""The chances of an order."""

from bot.chat.slash import slash
from bot.table.play import odds

COMMANDS = {"": [slash("odds", odds.ask)]}
