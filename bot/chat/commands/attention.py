"""Quiet hours, and what waits for a player."""

from bot.chat.slash import Slash

COMMANDS: dict[str, list[Slash]] = {}
