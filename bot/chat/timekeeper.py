"""Runs out the rounds' timers. A round that has to wait for a DM, or for the computer's choices, holds up no other."""

import asyncio
from collections.abc import Callable
from datetime import datetime, timedelta

import discord

from bot.chat.direct_messages import DirectMessages
from bot.chat.wakeup import Wakeup
from bot.table.base.faults import log_fault
from bot.table.base.runner import Table
from bot.table.rounds import deadlines, due_rounds

AFTER_FAULT = timedelta(seconds=15)
ROUNDS_AT_ONCE = 10


class Timekeeper:
    def __init__(
        self, client: discord.Client, table: Table, direct_messages: DirectMessages, posted: Callable[[], None]
    ) -> None:
        self.wakeup = Wakeup(client, "timers", table)
        self._table = table
        self._direct_messages = direct_messages
        self._posted = posted
        # Rounds whose timer is being acted on, and those that wait for a request which came in time.
        self._running: set[int] = set()
        self._held: set[int] = set()
        # Rounds whose fault could not be written down, and when to try them again.
        self._cooling: dict[int, datetime] = {}

    @property
    def connected(self) -> bool:
        """While the gateway is down an order may be waiting on Discord's side, so no timer runs."""
        return self._table.arrivals.listening_since is not None

    @connected.setter
    def connected(self, connected: bool) -> None:
        self._table.arrivals.listening_since = self._table.clock() if connected else None

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._direct_messages.run())
            while True:
                try:
                    wake_at = await self._start_due(tasks) if self.connected else None
                except Exception as fault:
                    log_fault("keeping time", fault)
                    wake_at = self._table.clock() + AFTER_FAULT
                await self.wakeup.sleep(wake_at)

    async def _start_due(self, tasks: asyncio.TaskGroup) -> datetime | None:
        """Start on the rounds that are due, and say when the next will be."""
        table = self._table
        table.timer_moved = False
        self._cooling = {round_id: until for round_id, until in self._cooling.items() if until > table.clock()}
        room, busy = ROUNDS_AT_ONCE - len(self._running), {*self._running, *self._held, *self._cooling}
        later = list(self._cooling.values())
        for round_id, due in await table.run(due_rounds.upcoming, room, busy):
            if due > table.clock():
                later.append(due)
            elif self.connected:
                self._running.add(round_id)
                tasks.create_task(self._run_out(round_id))
        return min(later, default=None)

    async def _run_out(self, round_id: int) -> None:
        try:
            ahead = await self._table.run(due_rounds.run_out, round_id)
            if ahead and self._table.arrivals.is_open(ahead):
                self._held.add(round_id)
                ahead.on_close.append(lambda: self._release(round_id))
        except Exception as fault:
            log_fault("ending a round on time", fault)
            await self._put_off(round_id)
        self._running.discard(round_id)
        self._posted()
        self.wakeup.wake()

    def _release(self, round_id: int) -> None:
        self._held.discard(round_id)
        self.wakeup.wake()

    async def _put_off(self, round_id: int) -> None:
        try:
            await self._table.run(deadlines.snooze, round_id)
        except Exception as fault:
            log_fault("keeping time", fault)
            self._cooling[round_id] = self._table.clock() + AFTER_FAULT
