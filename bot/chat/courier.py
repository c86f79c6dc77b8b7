"""Delivers the outbox: each address in order, and all addresses at once, so that none holds up another."""

import asyncio
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

import aiohttp
import discord

from bot.chat import drawing
from bot.chat.bell import Bell
from bot.pictures.draw import draw
from bot.table import outbox
from bot.table.outbox import Delivery
from bot.table.posts import File, Post
from bot.table.table import Table, log_fault

# A board is redrawn at once this many times in a window; further changes wait for the window's end.
BOARD_WINDOW = timedelta(seconds=2)
BOARD_EDITS = 2
AFTER_FAULT = timedelta(seconds=15)

_DMS_CLOSED = {50007, 50278, 10013}
_CHANNEL_CLOSED = {10003, 50001, 50013, 50083, 160005}
_NOT_EDITABLE = {10008, 50083}
_OPENING_DMS_TOO_FAST = 40003


class Courier:
    def __init__(self, client: discord.Client, table: Table) -> None:
        self._client = client
        self._table = table
        self.bell = Bell(client, "outbox", table.clock)
        self._lanes: dict[int, asyncio.Task[None]] = {}
        # Addresses whose state could not be written down, and when to try them again.
        self._cooling: dict[int, datetime] = {}
        # By round: when its board's window ends, and the edits made in it.
        self._windows: dict[int, tuple[datetime, int]] = {}

    async def run(self) -> None:
        try:
            while True:
                try:
                    wake_at = await self._dispatch()
                except Exception as fault:
                    log_fault("reading the outbox", fault)
                    wake_at = self._table.clock() + AFTER_FAULT
                await self.bell.sleep(wake_at)
        finally:
            for lane in self._lanes.values():
                lane.cancel()
            await asyncio.gather(*self._lanes.values(), return_exceptions=True)

    async def _dispatch(self) -> datetime | None:
        """Start a lane for every address with something due, and say when more will be."""
        now = self._table.clock()
        self._cooling = {address: until for address, until in self._cooling.items() if until > now}
        self._windows = {played: window for played, window in self._windows.items() if window[0] > now}
        resting = {played: until for played, (until, edits) in self._windows.items() if edits >= BOARD_EDITS}
        mail = await self._table.run(outbox.due, {*self._lanes, *self._cooling}, resting)
        for address, deliveries in mail.lanes.items():
            self._lanes[address] = asyncio.create_task(self._drive(address, deliveries))
        return min(filter(None, (mail.retry_at, *resting.values(), *self._cooling.values())), default=None)

    async def _drive(self, address: int, deliveries: list[Delivery]) -> None:
        try:
            for delivery in deliveries:
                if not await self._attempt(delivery):
                    break
        except Exception as fault:
            log_fault("delivering a message", fault)
            self._cooling[address] = self._table.clock() + AFTER_FAULT
        del self._lanes[address]
        self.bell.ring()

    async def _attempt(self, delivery: Delivery) -> bool:
        run = self._table.run
        try:
            channel_id, message_id = await self._send(delivery)
        except discord.HTTPException as error:
            if delivery.private and error.code in _DMS_CLOSED:
                await run(outbox.dms_closed, delivery.address)
            elif error.status >= 500 or error.status in (401, 429) or error.code == _OPENING_DMS_TOO_FAST:
                await run(outbox.postpone, delivery)
            else:
                await run(outbox.give_up, delivery, "channel" if error.code in _CHANNEL_CLOSED else "refused")
            return False
        except (aiohttp.ClientError, OSError):
            await run(outbox.postpone, delivery)
            return False
        await run(outbox.delivered, delivery, channel_id, message_id)
        return True

    async def _send(self, delivery: Delivery) -> tuple[int, int]:
        # By id throughout: the cache is empty after a restart, and holds no archived thread.
        channel_id = delivery.channel_id or (await self._client.create_dm(discord.Object(delivery.address))).id
        channel = self._client.get_partial_messageable(channel_id)
        if delivery.board_of and delivery.message_id:
            until, edits = self._windows.get(delivery.board_of, (self._table.clock() + BOARD_WINDOW, 0))
            self._windows[delivery.board_of] = (until, edits + 1)
            try:
                await channel.get_partial_message(delivery.message_id).edit(**drawing.message(delivery.post))
                return channel_id, delivery.message_id
            except discord.HTTPException as error:
                if error.code not in _NOT_EDITABLE:
                    raise
        post = await _illustrated(delivery.post)
        sending: dict[str, Any] = drawing.message(post) | {"nonce": delivery.nonce, "suppress_embeds": True}
        try:
            return channel_id, (await channel.send(**sending, files=drawing.files(post))).id
        except discord.HTTPException as error:
            # The channel may forbid files, or a filter dislike one. The words matter more.
            if not post.files or error.status not in (400, 403, 413):
                raise
            return channel_id, (await channel.send(**sending)).id


async def _illustrated(post: Post) -> Post:
    if post.picture is None:
        return post
    try:
        picture, alt = await asyncio.to_thread(draw, post.picture)
    except Exception as fault:
        log_fault("drawing a picture", fault)
        return post
    return replace(post, files=(File("fight.png", picture, alt),))
