"""Delivers the outbox: each address in order, and many addresses at once, so that none holds up another."""

import asyncio
from datetime import datetime, timedelta

import discord

from bot.chat.mentions import Mentions
from bot.chat.network import failures, gate
from bot.chat.sending import Sender, may_have_gone
from bot.chat.wakeup import Wakeup
from bot.table.base.faults import log_fault
from bot.table.base.runner import Table
from bot.table.delivery import failures as delivery_failures
from bot.table.delivery import outbox
from bot.table.delivery.outbox import Delivery, Receipt

# A board is redrawn at once this many times in a window; further changes wait for the window's end.
BOARD_WINDOW = timedelta(seconds=2)
BOARD_EDITS = 2
AFTER_FAULT = timedelta(seconds=15)
# discord.py would wait five minutes for an answer. This also covers its own retries and rate-limit waits.
PATIENCE = 90
# With messages waiting and none getting through for this long, the bot is not healthy.
STUCK_AFTER = timedelta(minutes=3)
# Once so many addresses have been written to within the window, passes are spaced out, and each serves many messages.
RUSH_ADDRESSES = 20
RUSH_WINDOW = timedelta(seconds=1)
RUSH_PAUSE = 0.05
# With this many in the window, Discord's limit is near. Receipts and reports come first, and a
# board is edited once in a longer window.
RUSH_BOARDS_FROM = 50
RUSH_BOARD_WINDOW = timedelta(seconds=15)


class Courier:
    def __init__(self, client: discord.Client, table: Table, mentions: Mentions) -> None:
        self.wakeup = Wakeup(client, "outbox", table)
        self._table = table
        self._client = client
        self._sender = Sender(client, mentions)
        self._started = False
        self._started_at = table.clock()
        self._lanes: dict[int, asyncio.Task[None]] = {}
        # Written down together, at the next pass. One lost to a crash is found again in its channel.
        self._receipts: list[Receipt] = []
        # Addresses whose failure could not be written down, and when to try them again.
        self._cooling: dict[int, datetime] = {}
        # By round: when its board's window ends, and the edits made in it.
        self._windows: dict[int, tuple[datetime, int]] = {}
        # When each address last got a lane, within the window of a rush.
        self._recent: dict[int, datetime] = {}
        self._waiting_since: datetime | None = None

    def start(self) -> None:
        """Nothing goes out before the commands' ids are known: a message sent before a crash is known by its look."""
        self._started = True
        self.wakeup.wake()

    @property
    def stuck(self) -> bool:
        return self._waiting_since is not None and self._table.clock() - self._waiting_since > STUCK_AFTER

    async def run(self) -> None:
        self._started_at = self._table.clock()
        try:
            while True:
                try:
                    wake_at = await self._dispatch() if self._started else None
                except Exception as fault:
                    log_fault("reading the outbox", fault)
                    self._waiting_since = self._waiting_since or self._table.clock()
                    wake_at = self._table.clock() + AFTER_FAULT
                if len(self._recent) >= RUSH_ADDRESSES:
                    await asyncio.sleep(RUSH_PAUSE)
                await self.wakeup.sleep(wake_at)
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
        self._recent = {address: at for address, at in self._recent.items() if now - at < RUSH_WINDOW}
        resting = {played: until for played, (until, edits) in self._windows.items() if edits >= BOARD_EDITS}
        # Taken together: an address is free only if all its receipts are among these.
        receipts, busy = list(self._receipts), {*self._lanes, *self._cooling}
        if table.database.shared:
            if receipts:
                await table.run_read_committed(outbox.delivered, receipts)
            mail = await table.run_read_committed(outbox.exchange_shared, busy, resting)
        else:
            mail = await table.run(outbox.exchange, receipts, busy, resting)
        del self._receipts[: len(receipts)]
        for address, deliveries in mail.lanes.items():
            self._lanes[address] = asyncio.create_task(self._drive(address, deliveries))
            self._recent[address] = now
        waiting = self._lanes or self._cooling or mail.retry_at
        self._waiting_since = (self._waiting_since or now) if waiting else None
        return min(filter(None, (mail.retry_at, *resting.values(), *self._cooling.values())), default=None)

    async def _drive(self, address: int, deliveries: list[Delivery]) -> None:
        try:
            await self._deliver(deliveries)
        except Exception as fault:
            log_fault("delivering a message", fault)
            self._cooling[address] = self._table.clock() + AFTER_FAULT
        del self._lanes[address]
        self.wakeup.wake()

    async def _deliver(self, deliveries: list[Delivery]) -> None:
        channel, last_id = None, deliveries[0].after_id
        for delivery in deliveries:
            try:
                async with gate.time_limit(self._client.http, PATIENCE):
                    channel = channel or await self._sender.channel_for(delivery)
                    channel, message_id = await self._reach(channel, delivery, last_id)
            except failures.NETWORK as error:
                await self._failed(delivery, error)
                return
            self._receipts.append(Receipt(delivery, channel.id, message_id))
            self._waiting_since = None
            last_id = max(last_id, message_id)

    async def _reach(
        self, channel: discord.PartialMessageable, delivery: Delivery, last_id: int
    ) -> tuple[discord.PartialMessageable, int]:
        try:
            return channel, await self._place(channel, delivery, last_id)
        except discord.HTTPException as error:
            if other := await self._sender.other_dm_channel(delivery, error):
                return other, await self._place(other, delivery, last_id)
            raise

    async def _place(self, channel: discord.PartialMessageable, delivery: Delivery, last_id: int) -> int:
        sender, now = self._sender, self._table.clock()
        if delivery.takes_down:
            await self._take_down(channel, delivery, last_id)
            return last_id
        if delivery.board_of and delivery.message_id:
            until, edits = self._windows.get(delivery.board_of, (now + BOARD_WINDOW, 0))
            if len(self._recent) >= RUSH_BOARDS_FROM:
                until, edits = now + RUSH_BOARD_WINDOW, BOARD_EDITS
            self._windows[delivery.board_of] = (until, edits + 1)
            if await sender.edit(channel, delivery.message_id, delivery.post):
                return delivery.message_id
        if may_have_gone(delivery, self._started_at, now):
            found = await sender.find(channel, delivery, last_id)
            if found and (not delivery.board_of or await sender.edit(channel, found, delivery.post)):
                return found
        return await sender.send(channel, delivery)

    async def _take_down(self, channel: discord.PartialMessageable, delivery: Delivery, last_id: int) -> None:
        """A post that was still in the outbox is never sent, but an earlier try may have left it in the channel."""
        message_id = delivery.message_id
        if not message_id and delivery.post.text and may_have_gone(delivery, self._started_at, self._table.clock()):
            message_id = await self._sender.find(channel, delivery, last_id)
        if message_id:
            await self._sender.delete(channel, message_id)

    async def _failed(self, delivery: Delivery, error: Exception) -> None:
        failures.log_failure(f"sending to {'user' if delivery.private else 'channel'} {delivery.address}", error)
        run, code, cause = self._table.run, failures.code_of(error), failures.cause_of(error)
        if code == failures.QUARANTINED and delivery.private:
            await run(delivery_failures.dms_suspended, delivery, cause)
        elif failures.is_passing(error):
            await run(delivery_failures.postpone, delivery, cause)
        elif delivery.private and code in failures.DMS_CLOSED:
            await run(delivery_failures.dms_closed, delivery.address)
        elif not delivery.private and code in failures.CHANNEL_CLOSED:
            await run(delivery_failures.hold, delivery, cause)
        else:
            await run(delivery_failures.give_up, delivery, cause)
