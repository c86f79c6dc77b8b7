"""Reads the environment and wires the bot together."""

import logging

import discord

from bot.chat.client import SealedOrders, ShardedOrders
from bot.games.checks import check_games
from bot.narrative.voice import Voice
from bot.settings import load_settings
from bot.store.database import Database
from bot.table.base.runner import Table

log = logging.getLogger(__name__)


def create_bot() -> SealedOrders:
    """The configured bot, not yet connected. Its database opens, and is migrated, as it logs in."""
    settings = load_settings()
    for problem in check_games():
        log.warning("%s", Voice("en").plain(problem))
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
