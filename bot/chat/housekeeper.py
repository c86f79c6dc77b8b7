"""Does the table's chores as they come due."""

from collections.abc import Callable
from datetime import datetime, timedelta

import discord

from bot.chat.bell import Bell
from bot.table.chores import CHORES
from bot.table.table import Table, Tx, log_fault

AFTER_FAULT = timedelta(minutes=1)


class Housekeeper:
    def __init__(self, client: discord.Client, table: Table, posted: Callable[[], None]) -> None:
        self.bell = Bell(client, "chores", table)
        self._table = table
        self._posted = posted

    async def run(self) -> None:
        while True:
            self._table.chores_changed = False
            due = [await self._do(chore) for chore in CHORES]
            due.append(self._table.uploads.expire(self._table.clock()))
            self._posted()
            await self.bell.sleep(min(filter(None, due), default=None))

    async def _do(self, chore: Callable[[Tx], datetime | None]) -> datetime | None:
        try:
            return await self._table.run(chore)
        except Exception as fault:
            log_fault("doing a chore", fault)
            return self._table.clock() + AFTER_FAULT
