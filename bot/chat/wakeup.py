"""How the workers sleep: until their next job is due, or until a use case has run."""

from contextlib import suppress
from datetime import datetime

import discord

from bot.table.base.runner import Table

# Another process cannot wake us, so on a shared database its work is looked for this often, in seconds.
POLL = 2.0


class Wakeup:
    def __init__(self, client: discord.Client, event: str, table: Table) -> None:
        self._client = client
        self._event = event
        self._table = table
        self._woken = False

    def wake(self) -> None:
        self._woken = True
        self._client.dispatch(self._event)

    async def sleep(self, until: datetime | None) -> None:
        """Return at once if it was woken while the worker was busy."""
        if not self._woken:
            timeout = max(0.0, (until - self._table.clock()).total_seconds()) if until else None
            if self._table.database.shared:
                timeout = POLL if timeout is None else min(timeout, POLL)
            with suppress(TimeoutError):
                await self._client.wait_for(self._event, timeout=timeout)
        self._woken = False
