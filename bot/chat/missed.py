"""Fetching the DMs that were written while the bot was away.

Until a player's DMs are fetched they stand in the line as one very old request, which holds up that player's fights
and no others.
"""

import asyncio
import logging
from collections.abc import Callable, Collection, Coroutine
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, cast

import discord

from bot.chat.network import gate
from bot.chat.network.failures import NETWORK, log_failure
from bot.chat.replies import Host
from bot.chat.wakeup import Wakeup
from bot.table.base.arrivals import ANYBODY, LONG_AGO, Arrival
from bot.table.base.faults import log_fault
from bot.table.base.runner import Table
from bot.table.delivery import correspondents
from bot.table.delivery.correspondents import Correspondent

MAX_MISSED = 100
# Channels are fetched in bursts. Discord allows 50 requests a second, and the answers to these DMs need their share.
BURST = 10
SECONDS_BETWEEN_BURSTS = 0.34
AFTER_FAULT = timedelta(seconds=15)
# After this many failures the player is asked to send their order again, and after so many their fights go on.
FAILURES_TO_ASK = 4
FAILURES_TO_GIVE_UP = 20
# Seconds. discord.py would wait five minutes for an answer.
PATIENCE = 30

log = logging.getLogger(__name__)

# Puts a DM in the line, and gives what reads it after the earlier ones of these users.
Take = Callable[[discord.Message, Collection[int]], Coroutine[Any, Any, None]]


@dataclass(eq=False)
class _Unfetched:
    person: Correspondent
    place: Arrival
    failures: int = 0
    not_before: datetime = LONG_AGO


class MissedDms:
    def __init__(self, client: discord.Client, table: Table, take: Take) -> None:
        self._client = client
        self._table = table
        self._take = take
        self._wakeup = Wakeup(client, "missed_dms", table)
        # Holds up everybody between a new session's start and the list of those who may have written.
        self._unlisted: list[Arrival] = []
        self._waiting: list[_Unfetched] = []

    def look_again(self) -> None:
        self._unlisted.append(self._table.arrivals.open(ANYBODY, LONG_AGO))
        self._wakeup.wake()

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            while True:
                if self._unlisted and not await self._list():
                    await self._wakeup.sleep(self._table.clock() + AFTER_FAULT)
                elif burst := self._next_burst():
                    for unfetched in burst:
                        tasks.create_task(self._fetch(unfetched, tasks))
                    if len(burst) == BURST:
                        await asyncio.sleep(SECONDS_BETWEEN_BURSTS)
                else:
                    await self._wakeup.sleep(min((each.not_before for each in self._waiting), default=None))

    async def _list(self) -> bool:
        arrivals, sessions = self._table.arrivals, list(self._unlisted)
        try:
            people = await self._table.run(correspondents.everybody)
        except Exception as fault:
            log_fault("listing missed DMs", fault)
            for place in sessions:
                _mark_stuck(place)
            return False
        listed = {each.person.user_id for each in self._waiting}
        self._waiting += [
            _Unfetched(person, arrivals.open(person.user_id, LONG_AGO))
            for person in people
            if person.user_id not in listed
        ]
        for place in sessions:
            self._unlisted.remove(place)
            arrivals.close(place)
        return True

    def _next_burst(self) -> list[_Unfetched]:
        """Those whom a DM or a timer is waiting for come first."""
        now = self._table.clock()
        due = (each for each in self._waiting if each.not_before <= now)
        burst = sorted(due, key=lambda each: not each.place.wanted)[:BURST]
        for each in burst:
            self._waiting.remove(each)
        return burst

    async def _fetch(self, unfetched: _Unfetched, tasks: asyncio.TaskGroup) -> None:
        try:
            missed = await self._missed(unfetched.person)
        except (discord.Forbidden, discord.NotFound) as error:
            # A channel that is closed to us will never open.
            log.warning("A player's DMs cannot be read: HTTP %d, code %d", error.status, error.code)
            missed = []
        except Exception as fault:
            report = log_failure if isinstance(fault, NETWORK) else log_fault
            report("reading missed DMs", fault)
            await self._failed(unfetched)
            return
        # Across the table: somebody's second thoughts count if they came before the round's last order.
        for message in sorted(missed, key=lambda each: (written_at(each), each.id)):
            tasks.create_task(_logged(self._take(message, unfetched.person.tablemates)))
        self._table.arrivals.close(unfetched.place)

    async def _missed(self, person: Correspondent) -> list[discord.Message]:
        history = self._client.get_partial_messageable(person.channel_id).history(limit=MAX_MISSED)
        async with gate.time_limit(self._client.http, PATIENCE):
            recent = [each async for each in history if from_player(each) and written_at(each) >= person.since]
        unread = await self._table.run(correspondents.unread, [each.id for each in recent]) if recent else ()
        return [each for each in recent if each.id in unread or each.edited_at]

    async def _failed(self, unfetched: _Unfetched) -> None:
        unfetched.failures += 1
        if unfetched.failures == FAILURES_TO_GIVE_UP:
            log.error("Gave up reading one player's missed DMs. Their fights go on")
            self._table.arrivals.close(unfetched.place)
            return
        _mark_stuck(unfetched.place)
        unfetched.not_before = self._table.clock() + AFTER_FAULT
        self._waiting.append(unfetched)
        self._wakeup.wake()
        if unfetched.failures == FAILURES_TO_ASK:
            await _logged(self._table.run(correspondents.ask_to_resend, unfetched.person.user_id))
            cast(Host, self._client).wake()


def _mark_stuck(place: Arrival) -> None:
    place.stuck = True
    place.passed.set()


async def _logged(work: Coroutine[Any, Any, None]) -> None:
    """A fault in one task would end every other in its group."""
    try:
        await work
    except Exception as fault:
        log_fault("reading missed DMs", fault)


def from_player(message: discord.Message) -> bool:
    return message.guild is None and not message.author.bot and not message.is_system()


def written_at(message: discord.Message) -> datetime:
    return message.edited_at or message.created_at
