"""The Discord client: it starts the bot's parts and hands each event to one of them."""

import asyncio
import hashlib
import itertools
import json
import logging
import sys
from typing import Any

import discord
from discord import app_commands

from bot.chat import render
from bot.chat.commands import commands
from bot.chat.courier import Courier
from bot.chat.direct_messages import DirectMessages
from bot.chat.housekeeper import Housekeeper
from bot.chat.mentions import Mentions
from bot.chat.missed import from_player
from bot.chat.network import gate, proxy
from bot.chat.network.failures import NETWORK, cause_for_host, is_passing
from bot.chat.replies import respond
from bot.chat.servers import ServerWatch
from bot.chat.slash import Russian
from bot.chat.throttle import Throttle
from bot.chat.timekeeper import Timekeeper
from bot.narrative.voice import LANGUAGES, Voice
from bot.table import buttons
from bot.table.base import bot_state
from bot.table.base.faults import log_fault
from bot.table.base.runner import Table
from rules.notes import Refusal

# View channels, send messages there and in threads, embed links, attach files, read history.
PERMISSIONS = discord.Permissions(274878024704)

DM_SHARD = 0

log = logging.getLogger(__name__)


class _Tree(app_commands.CommandTree):
    async def on_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError, /) -> None:
        # The library's own handler would log the error's text, which may quote an option.
        log_fault("running a command", error.__cause__ or error)


def _sweep_rarely(http: Any) -> None:
    """discord.py looks through all its rate-limit buckets for each new one, and every DM channel makes one."""
    sweep, news = http._try_clear_expired_ratelimits, itertools.count(1)
    http._try_clear_expired_ratelimits = lambda: next(news) % 500 or sweep()


class SealedOrders(discord.Client):
    def __init__(self, table: Table, *, proxy_url: str | None = None, **sharding: Any) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **sharding,
        )
        _sweep_rarely(self.http)
        gate.reopen_on_cancel(self.http)
        self._proxy_url = proxy_url
        self.table = table
        self.mentions = Mentions()
        self.throttle = Throttle()
        self.tree = _Tree(self)
        for command in commands():
            self.tree.add_command(command)
        self._courier = Courier(self, table, self.mentions)
        self._direct_messages = DirectMessages(self, table)
        self._timekeeper = Timekeeper(self, table, self._direct_messages, self._courier.wakeup.wake)
        self._housekeeper = Housekeeper(self, table, self.wake)
        self._servers = ServerWatch(self, table, self.wake)
        self._worker: asyncio.Task[None] | None = None

    def wake(self) -> None:
        self._courier.wakeup.wake()
        if self.table.timer_moved:
            self._timekeeper.wakeup.wake()
        if self.table.chores_changed:
            self._housekeeper.wakeup.wake()

    @property
    def healthy(self) -> bool:
        """Whether the gateway is up, the workers run and messages get through."""
        working = self._worker is not None and not self._worker.done()
        return self._connected and working and not self._courier.stuck

    @property
    def _connected(self) -> bool:
        return self._timekeeper.connected

    @property
    def invite(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    async def login(self, token: str) -> None:
        if self._proxy_url:
            self.http.connector = proxy.connector(self._proxy_url)
        await super().login(token)

    async def connect(self, *, reconnect: bool = True) -> None:
        try:
            await super().connect(reconnect=reconnect)
        except AttributeError as fault:
            # When its first connection fails, discord.py trips over the session that it does not yet have.
            if self.ws is None and isinstance(fault.__context__, NETWORK):
                raise Refusal("run-no-gateway", cause=cause_for_host(fault.__context__)) from None
            raise

    async def setup_hook(self) -> None:
        await self.table.database.open()
        self._worker = asyncio.create_task(self._work())
        await self._sync_commands()
        # In both languages and whatever the log level: nothing says yet which of them the host reads.
        invites = (Voice(language).label("invite", link=self.invite) for language in LANGUAGES)
        print(*invites, sep="\n", flush=True)  # noqa: T201

    async def _work(self) -> None:
        try:
            async with asyncio.TaskGroup() as workers:
                workers.create_task(self._courier.run())
                workers.create_task(self._timekeeper.run())
                workers.create_task(self._housekeeper.run())
                workers.create_task(self._servers.run())
        finally:
            # An open engine's thread keeps the process from exiting.
            await self.table.database.close()

    async def _sync_commands(self) -> None:
        """Discord limits syncs by the day, so a restart with the same commands makes none."""
        translator = Russian()
        await self.tree.set_translator(translator)
        payload = [await each.get_translated_payload(self.tree, translator) for each in self.tree.get_commands()]
        digest = hashlib.sha256(json.dumps([self.application_id, payload], sort_keys=True).encode()).hexdigest()
        stored_ids = await self.table.run(bot_state.recall, "command ids")
        ids = json.loads(stored_ids or "{}")
        if not ids or digest != await self.table.run(bot_state.recall, "commands"):
            ids = await self._register_commands()
            await self.table.run(bot_state.remember, "command ids", json.dumps(ids))
            await self.table.run(bot_state.remember, "commands", digest)
            log.info("Synced %d commands", len(payload))
        self.mentions.learn(payload, ids)
        self._courier.start()

    async def _register_commands(self) -> dict[str, int]:
        try:
            return {command.name: command.id for command in await self.tree.sync()}
        except discord.HTTPException as error:
            # Here Discord's text can quote nothing but our own commands, and it names the faulty one.
            said = " ".join(error.text.split()) if error.code else ""
            key = "run-sync-failed" if is_passing(error) or not said else "run-sync-refused"
            raise Refusal(key, cause=cause_for_host(error), said=said) from None

    async def close(self) -> None:
        if self._worker:
            self._worker.cancel()
            await asyncio.gather(self._worker, return_exceptions=True)
        await super().close()

    async def on_connect(self) -> None:
        self._direct_messages.reconnected()

    async def on_ready(self) -> None:
        await self.on_resumed()
        await self._servers.ready()

    async def on_resumed(self) -> None:
        self._timekeeper.connected = True
        self._timekeeper.wakeup.wake()
        self.wake()

    async def on_disconnect(self) -> None:
        self._timekeeper.connected = False

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._servers.joined(guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._servers.removed(guild.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._servers.channel_deleted(channel.id)

    async def on_raw_thread_delete(self, payload: discord.RawThreadDeleteEvent) -> None:
        await self._servers.channel_deleted(payload.thread_id)

    async def on_message(self, message: discord.Message) -> None:
        if from_player(message):
            await self._direct_messages.arrived(message, self.throttle.excess(message.author.id))
            self.wake()

    async def on_raw_message_edit(self, payload: discord.RawMessageUpdateEvent) -> None:
        # A link preview also fires an edit, and leaves no time of editing.
        if payload.message.edited_at:
            await self.on_message(payload.message)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            data: Any = interaction.data
            await respond(interaction, buttons.tap, data["custom_id"], render.entered(data))

    async def on_error(self, event_method: str, /, *args: Any, **kwargs: Any) -> None:
        if fault := sys.exception():
            log_fault(f"handling {event_method}", fault)


class ShardedOrders(SealedOrders, discord.AutoShardedClient):
    """One process's share of a bot's shards. DMs reach shard 0 alone, so its process alone keeps time."""

    @property
    def _connected(self) -> bool:
        return self.is_ready() and not any(shard.is_closed() for shard in self.shards.values())

    # These four do not say which shard they are about.
    async def on_connect(self) -> None:
        pass

    async def on_ready(self) -> None:
        self.wake()
        await self._servers.ready()

    async def on_resumed(self) -> None:
        self.wake()

    async def on_disconnect(self) -> None:
        pass

    async def on_shard_connect(self, shard_id: int) -> None:
        if shard_id == DM_SHARD:
            self._direct_messages.reconnected()

    async def on_shard_ready(self, shard_id: int) -> None:
        if shard_id == DM_SHARD:
            await super().on_resumed()

    async def on_shard_resumed(self, shard_id: int) -> None:
        if shard_id == DM_SHARD:
            await super().on_resumed()

    async def on_shard_disconnect(self, shard_id: int) -> None:
        if shard_id == DM_SHARD:
            await super().on_disconnect()
