"""Does the table's chores as they come due."""

from collections.abc import Callable
from datetime import datetime, timedelta

import discord

from bot.chat.wakeup import Wakeup
from bot.table.base.faults import log_fault
from bot.table.base.runner import Table
from bot.table.base.transaction import Tx
from bot.table.chores import CHORES

AFTER_FAULT = timedelta(minutes=1)


class Housekeeper:
    def __init__(self, client: discord.Client, table: Table, posted: Callable[[], None]) -> None:
        self.wakeup = Wakeup(client, "chores", table)
        self._table = table
        self._posted = posted

    async def run(self) -> None:
        while True:
            self._table.chores_changed = False
            due = [await self._do(chore) for chore in CHORES]
            due.append(self._table.uploads.expire(self._table.clock()))
            self._posted()
            await self.wakeup.sleep(min(filter(None, due), default=None))

    async def _do(self, chore: Callable[[Tx], datetime | None]) -> datetime | None:
        try:
            return await self._table.run(chore)
        except Exception as fault:
            log_fault("doing a chore", fault)
            return self._table.clock() + AFTER_FAULT
