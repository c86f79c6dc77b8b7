"""Delivers the outbox: each address in order, and many addresses at once, so that none holds up another."""

import asyncio
from datetime import datetime, timedelta

import aiohttp
import discord

from bot.chat.bell import Bell
from bot.chat.sending import Sender, may_have_gone
from bot.table import outbox, undelivered
from bot.table.outbox import Delivery, Receipt
from bot.table.table import Table, log_fault

# A board is redrawn at once this many times in a window; further changes wait for the window's end.
BOARD_WINDOW = timedelta(seconds=2)
BOARD_EDITS = 2
AFTER_FAULT = timedelta(seconds=15)
# discord.py would wait five minutes for an answer. This also covers its own retries and rate-limit waits.
PATIENCE = 90

_DMS_CLOSED = {50007, 50278, 10013}
_CHANNEL_CLOSED = {10003, 50001, 50013, 50083, 160005}
_OPENING_DMS_TOO_FAST = 40003


class Courier:
    def __init__(self, client: discord.Client, table: Table) -> None:
        self.bell = Bell(client, "outbox", table)
        self._table = table
        self._sender = Sender(client)
        self._started_at = table.clock()
        self._lanes: dict[int, asyncio.Task[None]] = {}
        # Written down together, at the next pass. One lost to a crash is found again in its channel.
        self._receipts: list[Receipt] = []
        # Addresses whose failure could not be written down, and when to try them again.
        self._cooling: dict[int, datetime] = {}
        # By round: when its board's window ends, and the edits made in it.
        self._windows: dict[int, tuple[datetime, int]] = {}

    async def run(self) -> None:
        self._started_at = self._table.clock()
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
            self._sender.close()

    async def _dispatch(self) -> datetime | None:
        """Start a lane for every address with something due, and say when more will be."""
        table, now = self._table, self._table.clock()
        self._cooling = {address: until for address, until in self._cooling.items() if until > now}
        self._windows = {played: window for played, window in self._windows.items() if window[0] > now}
        resting = {played: until for played, (until, edits) in self._windows.items() if edits >= BOARD_EDITS}
        # Taken together: an address is free only if all its receipts are among these.
        receipts, busy = list(self._receipts), {*self._lanes, *self._cooling}
        if table.database.shared:
            await table.run_loosely(outbox.delivered, receipts)
            mail = await table.run_loosely(outbox.exchange_shared, busy, resting)
        else:
            mail = await table.run(outbox.exchange, receipts, busy, resting)
        del self._receipts[: len(receipts)]
        for address, deliveries in mail.lanes.items():
            self._lanes[address] = asyncio.create_task(self._drive(address, deliveries))
        return min(filter(None, (mail.retry_at, *resting.values(), *self._cooling.values())), default=None)

    async def _drive(self, address: int, deliveries: list[Delivery]) -> None:
        try:
            await self._deliver(deliveries)
        except Exception as fault:
            log_fault("delivering a message", fault)
            self._cooling[address] = self._table.clock() + AFTER_FAULT
        del self._lanes[address]
        self.bell.ring()

    async def _deliver(self, deliveries: list[Delivery]) -> None:
        channel, last_id = None, deliveries[0].after_id
        for delivery in deliveries:
            try:
                async with asyncio.timeout(PATIENCE):
                    channel = channel or await self._sender.channel_for(delivery)
                    message_id = await self._place(channel, delivery, last_id)
            except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
                await self._failed(delivery, error)
                return
            self._receipts.append(Receipt(delivery, channel.id, message_id))
            last_id = max(last_id, message_id)

    async def _place(self, channel: discord.PartialMessageable, delivery: Delivery, last_id: int) -> int:
        sender, now = self._sender, self._table.clock()
        if delivery.board_of and delivery.message_id:
            until, edits = self._windows.get(delivery.board_of, (now + BOARD_WINDOW, 0))
            self._windows[delivery.board_of] = (until, edits + 1)
            if await sender.edit(channel, delivery.message_id, delivery.post):
                return delivery.message_id
        if may_have_gone(delivery, self._started_at, now):
            found = await sender.find(channel, delivery, last_id)
            if found and (not delivery.board_of or await sender.edit(channel, found, delivery.post)):
                return found
        return await sender.send(channel, delivery)

    async def _failed(self, delivery: Delivery, error: Exception) -> None:
        run = self._table.run
        passing = not isinstance(error, discord.HTTPException) or error.status >= 500 or error.status in (401, 429)
        code = getattr(error, "code", 0)
        if passing or code == _OPENING_DMS_TOO_FAST:
            await run(undelivered.postpone, delivery)
        elif delivery.private and code in _DMS_CLOSED:
            await run(undelivered.dms_closed, delivery.address)
        else:
            await run(undelivered.give_up, delivery, "channel" if code in _CHANNEL_CLOSED else "refused")
