"""Notices what the bot loses in a server: a member, a channel, or the server itself.

Without a privileged intent Discord says nothing when a member leaves, so it is asked, over the gateway.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from datetime import datetime, timedelta

import discord

from bot.chat.network.failures import NETWORK, log_failure
from bot.chat.wakeup import Wakeup
from bot.table.base.faults import log_fault
from bot.table.base.runner import Table
from bot.table.server import channels, membership, removal
from bot.table.server.membership import Server

# With one try lost, a member who has gone is still noticed within a quarter of an hour.
BETWEEN_VISITS = timedelta(minutes=12)
BETWEEN_SWEEPS = timedelta(minutes=1)
# A shard may send 120 events a minute, its heartbeats among them.
QUERIES_IN_A_SWEEP = 90
USERS_IN_A_QUERY = 100
_UNKNOWN_CHANNEL = 10003

log = logging.getLogger(__name__)


class ServerWatch:
    def __init__(self, client: discord.Client, table: Table, wake: Callable[[], None]) -> None:
        self._client = client
        self._table = table
        self._wake = wake
        self._wakeup = Wakeup(client, "servers", table)
        self._servers: dict[int, Server] = {}
        # Ends when a use case has run, after which `_servers` may be out of date. An idle bot reads nothing.
        self._activity: asyncio.Future[None] | None = None
        # None while there is nothing to watch.
        self._sweep_at: datetime | None = None
        self._due: dict[int, datetime] = {}
        # The servers that the bot has been removed from.
        self._left: set[int] = set()
        # By server, whom the database has as absent.
        self._absent: dict[int, set[int]] = {}
        # Channels that the cache lacks and Discord still has, such as archived threads. Their deletion sends an event.
        self._uncached: set[int] = set()

    async def run(self) -> None:
        """The worker. It starts before the gateway connects."""
        returns = asyncio.create_task(self._await_returns())
        try:
            while True:
                # As a task, because SimCord waits 50 ms after any step in which none ends, and a day has 120 steps.
                await asyncio.create_task(self._sweep_when_due())
        finally:
            returns.cancel()
            if self._activity:
                self._activity.cancel()

    async def _await_returns(self) -> None:
        """A server that the bot is back in may be announced as available, and not as joined."""
        while True:
            guild = await self._client.wait_for("guild_available", check=lambda guild: guild.id in self._left)
            await self.joined(guild.id)

    async def _sweep_when_due(self) -> None:
        while self._sweep_at is None or self._table.clock() < self._sweep_at:
            await self._wakeup.sleep(self._sweep_at)
        self._sweep_at = None
        try:
            due = await self._sweep()
        except Exception as fault:
            log_fault("looking over the servers", fault)
            due = self._table.clock()
        if due:
            self._sweep_by(max(due, self._table.clock() + BETWEEN_SWEEPS))

    def _sweep_by(self, moment: datetime) -> None:
        if self._sweep_at is None or moment < self._sweep_at:
            self._sweep_at = moment
            self._wakeup.wake()

    async def ready(self) -> None:
        """The gateway has listed this process's servers. One that is down for the moment is still on the list."""
        for server in (await self._table.run(membership.servers)).values():
            if self._is_ours(server.id) and self._client.get_guild(server.id) is None:
                self._left.add(server.id)
                if not server.removed_at:
                    await self.removed(server.id)
        self._due.clear()
        self._uncached.clear()
        self._wake()
        self._sweep_by(self._table.clock())

    async def joined(self, guild_id: int) -> None:
        """The bot was added to a server."""
        if guild_id in self._left:
            self._left.discard(guild_id)
            self._due.pop(guild_id, None)
            self._wake()
            self._sweep_by(self._table.clock())

    async def removed(self, guild_id: int) -> None:
        """The bot was removed from a server."""
        self._left.add(guild_id)
        await self._table.run(removal.removed, guild_id)
        self._wake()

    async def channel_deleted(self, channel_id: int) -> None:
        """A channel or a thread is gone."""
        await self._table.run(channels.lost, channel_id)
        self._wake()

    def _shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % (self._client.shard_count or 1)

    def _is_ours(self, guild_id: int) -> bool:
        client = self._client
        return not isinstance(client, discord.AutoShardedClient) or self._shard_of(guild_id) in client.shards

    async def _await_activity(self) -> None:
        # Every use case ends by waking the courier.
        await self._client.wait_for("outbox")
        self._sweep_by(self._table.clock() + BETWEEN_VISITS)

    async def _sweep(self) -> datetime | None:
        """Visit the servers that are due, as many as the gateway allows. Gives the time when the next is."""
        if self._activity is None or self._activity.done():
            await self._read_servers()
        now = self._table.clock()
        due = [server for server in self._servers.values() if self._due.get(server.id, now) <= now]
        queries: Counter[int] = Counter()
        visits = []
        for server in sorted(due, key=lambda each: (not each.fighting, self._due.get(each.id, now))):
            if queries[self._shard_of(server.id)] < QUERIES_IN_A_SWEEP:
                queries[self._shard_of(server.id)] += 1 + len(server.user_ids) // USERS_IN_A_QUERY
                visits.append(self._visit(server))
        await asyncio.gather(*visits)
        return min((self._due.get(guild_id, now) for guild_id in self._servers), default=None)

    async def _read_servers(self) -> None:
        # It listens first, so that nothing committed during the read is missed.
        self._activity = asyncio.ensure_future(self._await_activity())
        try:
            servers = await self._table.run(membership.servers)
        except Exception:
            self._activity.cancel()
            raise
        self._servers = {guild_id: server for guild_id, server in servers.items() if self._is_ours(guild_id)}
        self._absent.clear()

    async def _visit(self, server: Server) -> None:
        now, guild = self._table.clock(), self._client.get_guild(server.id)
        self._due[server.id] = now + BETWEEN_VISITS
        try:
            if guild is None:
                await self._wait_out(server)
            elif not guild.unavailable:
                await self._check_channels(guild, server)
                if server.removed_at:
                    await self._table.run(removal.returned, server.id)
                    self._wake()
                await self._check_members(guild, server)
        except TimeoutError:
            # No answer is not an answer that everybody has left.
            log.warning("Discord did not say who is in server %d, and will be asked again", server.id)
            self._due[server.id] = now
        except Exception as fault:
            report = log_failure if isinstance(fault, NETWORK) else log_fault
            report(f"looking over server {server.id}", fault)
            self._due[server.id] = now

    async def _wait_out(self, server: Server) -> None:
        if server.removed_at is None:
            return
        self._due[server.id] = server.removed_at + removal.RETENTION
        if self._due[server.id] <= self._table.clock():
            await self._table.run(removal.expire, server.id)
            self._wake()

    async def _check_members(self, guild: discord.Guild, server: Server) -> None:
        present: set[int] = set()
        for user_ids in discord.utils.as_chunks(sorted(server.user_ids), USERS_IN_A_QUERY):
            members = await guild.query_members(user_ids=user_ids, limit=USERS_IN_A_QUERY, cache=False)
            if self._client.get_guild(server.id) is not guild:
                # A new session has rebuilt the cache, and discord.py ends a waiting query with an empty list.
                raise TimeoutError
            present.update(member.id for member in members)
        absent = server.user_ids - present
        if absent != self._absent.get(server.id) and await self._table.run(
            membership.update_members, server.id, present, absent
        ):
            self._wake()
        self._absent[server.id] = absent

    async def _check_channels(self, guild: discord.Guild, server: Server) -> None:
        """Finds what was deleted while the bot was away. Only Discord's own word for it counts."""
        for channel_id in sorted(server.channel_ids - self._uncached):
            if guild.get_channel_or_thread(channel_id):
                continue
            try:
                await self._client.fetch_channel(channel_id)
            except discord.HTTPException as error:
                if error.code == _UNKNOWN_CHANNEL:
                    await self.channel_deleted(channel_id)
                elif not isinstance(error, discord.Forbidden | discord.NotFound):
                    continue
            self._uncached.add(channel_id)
