"""Reads the environment and wires the bot together."""

import discord

from bot.chat.client import SealedOrders
from bot.settings import load_settings
from bot.store.database import Database
from bot.table.table import Table


def create_bot() -> SealedOrders:
    """The configured bot, not yet connected. Its database opens, and is migrated, as it logs in."""
    # Looked up at every reading, so that a simulated clock is seen.
    return SealedOrders(Table(Database(load_settings().database_url), lambda: discord.utils.utcnow()))
