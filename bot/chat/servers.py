"""Notices what the bot loses in a server: a member, a channel, or the server itself."""

from collections.abc import Callable

import discord

from bot.table.table import Table


class ServerWatch:
    def __init__(self, client: discord.Client, table: Table, wake: Callable[[], None]) -> None:
        self._client = client
        self._table = table
        self._wake = wake

    async def run(self) -> None:
        """The worker. It starts before the gateway connects."""

    async def ready(self) -> None:
        """The gateway has listed this process's servers."""

    async def joined(self, guild_id: int) -> None:
        """The bot was added to a server."""

    async def removed(self, guild_id: int) -> None:
        """The bot was removed from a server."""

    async def channel_deleted(self, channel_id: int) -> None:
        """A channel or a thread is gone."""
