"""Reads the environment and wires the bot together."""

import discord

from bot.chat.client import SealedOrders, ShardedOrders
from bot.settings import load_settings
from bot.store.database import Database
from bot.table.base.runner import Table


def create_bot() -> SealedOrders:
    """The configured bot, not yet connected. Its database opens, and is migrated, as it logs in."""
    settings = load_settings()
    # Looked up at every reading, so that a simulated clock is seen.
    table = Table(Database(settings.database_url), lambda: discord.utils.utcnow())
    if settings.shard_count is None:
        return SealedOrders(table, proxy_url=settings.discord_proxy)
    return ShardedOrders(
        table,
        proxy_url=settings.discord_proxy,
        shard_count=settings.shard_count,
        shard_ids=settings.shard_ids and list(settings.shard_ids),
    )
