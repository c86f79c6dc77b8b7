"""The requests that have reached the bot and are not yet dealt with, so that no round closes ahead of one."""

import asyncio
import itertools
from collections.abc import Callable, Coroutine, Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

# Stands for every user, while it is not yet known who may have written.
ANYBODY = 0
# The time of DMs that may be waiting on Discord's side.
LONG_AGO = datetime.min.replace(tzinfo=UTC)
_PAST_ANY_ID = 2**64


@dataclass(eq=False)
class Arrival:
    user_id: int
    written_at: datetime
    # Orders those written in the same instant.
    number: int
    # Its use case has run, and only the commit is left. Whatever runs next sees what it did.
    served: bool = False
    # Discord keeps failing to hand it over. Timers wait for it, and people do not.
    stuck: bool = False
    # Something is held up by it, so it should be fetched before others.
    wanted: bool = False
    # Set once it is dealt with, or stuck.
    passed: asyncio.Event = field(default_factory=asyncio.Event)
    on_close: list[Callable[[], None]] = field(default_factory=list)
    # Runs beside long work that is done for it, and is cancelled with that work's end.
    on_long_work: Callable[[], Coroutine[Any, Any, None]] | None = None

    def precedes(self, other: "Arrival") -> bool:
        return (self.written_at, self.number) < (other.written_at, other.number)


class Arrivals:
    def __init__(self) -> None:
        # Since when DMs have been reaching us without a break. None while the gateway is down.
        self.listening_since: datetime | None = None
        self._numbers = itertools.count()
        self._by_user: dict[int, list[Arrival]] = {}

    def moment(self, at: datetime) -> Arrival:
        """A place in the line that holds nobody up, such as a deadline's."""
        return Arrival(ANYBODY, at, next(self._numbers))

    def open(self, user_id: int, written_at: datetime, message_id: int | None = None) -> Arrival:
        """DMs that are fetched come in any order, so they give their `message_id`. They precede those that arrive."""
        number = next(self._numbers) if message_id is None else message_id - _PAST_ANY_ID
        arrival = Arrival(user_id, written_at, number)
        self._by_user.setdefault(user_id, []).append(arrival)
        return arrival

    def is_open(self, arrival: Arrival) -> bool:
        return arrival in self._by_user.get(arrival.user_id, ())

    def close(self, arrival: Arrival) -> None:
        if not self.is_open(arrival):
            return
        waiting = self._by_user[arrival.user_id]
        waiting.remove(arrival)
        if not waiting:
            del self._by_user[arrival.user_id]
        arrival.passed.set()
        for callback in arrival.on_close:
            callback()

    def ahead_of(self, arrival: Arrival, user_ids: Iterable[int]) -> list[Arrival]:
        """What these users sent earlier that is still waiting. It counts as wanted from now on."""
        ahead = [
            other
            for user_id in {ANYBODY, *user_ids}
            for other in self._by_user.get(user_id, ())
            if other.precedes(arrival) and not other.served
        ]
        for other in ahead:
            other.wanted = True
        return ahead

    def blocking(self, arrival: Arrival, user_ids: Iterable[int]) -> list[Arrival]:
        return [other for other in self.ahead_of(arrival, user_ids) if not other.stuck]

    async def let_pass(self, arrival: Arrival, user_ids: Iterable[int]) -> None:
        """Wait for what these users sent earlier. Each waits only for earlier ones, so none waits for good."""
        people = list(user_ids)
        while ahead := self.blocking(arrival, people):
            await ahead[0].passed.wait()
