"""Runs out the rounds' timers, but never before the DMs sent while the bot was away have been read."""

from collections.abc import Callable
from datetime import datetime, timedelta

import discord

from bot.chat.bell import Bell
from bot.chat.letters import Letters
from bot.table import deadlines
from bot.table.table import Table, log_fault

AFTER_FAULT = timedelta(seconds=15)
SOON = timedelta(seconds=1)


class Timekeeper:
    def __init__(self, client: discord.Client, table: Table, letters: Letters, posted: Callable[[], None]) -> None:
        self.bell = Bell(client, "timers", table)
        # While the gateway is down, an order may be waiting on Discord's side.
        self.connected = False
        self._table = table
        self._letters = letters
        self._posted = posted

    async def run(self) -> None:
        while True:
            try:
                wake_at = await self._tick() if self.connected else None
            except Exception as fault:
                log_fault("keeping time", fault)
                wake_at = self._table.clock() + AFTER_FAULT
            await self.bell.sleep(wake_at)

    async def _tick(self) -> datetime | None:
        self._table.timer_moved = False
        if self._letters.busy:
            await self._letters.catch_up()
            self._posted()
        if self._letters.behind:
            return self._table.clock() + AFTER_FAULT
        while self.connected and not self._letters.busy and (timer := await self._table.run(deadlines.earliest)):
            round_id, due = timer
            if due > self._table.clock():
                return due
            try:
                await self._table.run(deadlines.ring, round_id)
            except Exception as fault:
                log_fault("ending a round on time", fault)
                await self._table.run(deadlines.snooze, round_id)
            self._posted()
        return self._table.clock() + SOON if self.connected and self._letters.busy else None
