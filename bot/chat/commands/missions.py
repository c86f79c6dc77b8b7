"""Missions and their objectives."""

from bot.chat.slash import slash
from bot.table.missions import browsing, forecast, library

COMMANDS = {
    "mission": [
        slash("forecast", forecast.forecast, mission=library.titles),
        slash("list", browsing.listing),
    ],
}
