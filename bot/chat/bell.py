"""How the workers sleep: until their next job is due, or until a use case has run."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

import discord


class Bell:
    def __init__(self, client: discord.Client, event: str, clock: Callable[[], datetime]) -> None:
        self._client = client
        self._event = event
        self._clock = clock
        self._rung = False

    def ring(self) -> None:
        self._rung = True
        self._client.dispatch(self._event)

    async def sleep(self, until: datetime | None) -> None:
        """Return at once if the bell rang while the worker was busy."""
        if not self._rung:
            timeout = max(0.0, (until - self._clock()).total_seconds()) if until else None
            with suppress(TimeoutError):
                await self._client.wait_for(self._event, timeout=timeout)
        self._rung = False
