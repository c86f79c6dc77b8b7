"""Checks from the sheet, and whispers."""

from bot.chat.slash import slash
from bot.table.checks import command, suggestions
from bot.table.whispers import command as whispers

COMMANDS = {
    "": [
        slash("check", command.check, text=suggestions.suggest),
        slash("whisper", whispers.whisper, to=whispers.addressees),
    ]
}
