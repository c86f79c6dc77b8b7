"""Missions and their objectives."""

from bot.chat.slash import slash
from bot.table.missions import browsing

COMMANDS = {
    "mission": [
        slash("list", browsing.listing),
    ],
}
