"""Quiet hours, and what waits for a player."""

from bot.chat.slash import Slash, slash
from bot.table.attention import quiet, waiting
from bot.table.campaign import settings

COMMANDS: dict[str, list[Slash]] = {
    "": [slash("quiet", quiet.set_hours, timezone=settings.zone_choices), slash("waiting", waiting.listing)],
}
