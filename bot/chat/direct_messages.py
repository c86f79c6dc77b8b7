"""Reading DMs, as they arrive and when they are edited. Each takes its place in the line before anything is awaited."""

import asyncio
from collections.abc import Collection, Coroutine
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any, cast

import discord

from bot import files
from bot.chat.missed import MissedDms, written_at
from bot.chat.network.failures import log_failure
from bot.chat.replies import NETWORK, Host, download, too_fast
from bot.chat.skew import Skew
from bot.table import inbox
from bot.table.base.arrivals import Arrival
from bot.table.base.caller import Caller
from bot.table.base.runner import Table
from bot.table.inbox import Dm
from rules.notes import Refusal, note

MAX_PASTE = 16 * 1024
# Seconds after which a player whose order waits for the computer's choices is shown that the bot is typing.
TYPING_AFTER = 1.5


class DirectMessages:
    def __init__(self, client: discord.Client, table: Table) -> None:
        self._client = client
        self._table = table
        self._missed = MissedDms(client, table, self._take_missed)
        self._skew = Skew()
        # Missed DMs are fetched over some time, and keep their order only if all are shifted alike.
        self._skew_at_login = self._skew.estimate

    async def run(self) -> None:
        await self._missed.run()

    def reconnected(self) -> None:
        """A new session starts with no memory of what was sent meanwhile. A resumed one replays it."""
        self._skew_at_login = self._skew.estimate
        self._missed.look_again()

    async def arrived(self, message: discord.Message, excess: int = 0) -> None:
        """`excess` is how far over the limit on requests its author is. They are told once."""
        if excess == 1:
            await self._reply(message, too_fast(None).text)
        if excess:
            return
        self._skew.observe(self._table.clock() - written_at(message))
        arrival = self._table.arrivals.open(message.author.id, self._by_our_clock(message, self._skew.estimate))
        await self._read(message, arrival, [message.author.id])

    def _take_missed(self, message: discord.Message, after: Collection[int]) -> Coroutine[Any, Any, None]:
        written = self._by_our_clock(message, self._skew_at_login)
        arrival = self._table.arrivals.open(message.author.id, written, message.id)
        return self._read(message, arrival, after)

    def _by_our_clock(self, message: discord.Message, skew: timedelta) -> datetime:
        return min(written_at(message) + skew, self._table.clock())

    async def _read(self, message: discord.Message, arrival: Arrival, after: Collection[int]) -> None:
        """Read a DM once all that the users in `after` wrote earlier has been read."""
        table = self._table
        try:
            dm = Dm(message.id, message.content, arrival.written_at, bool(message.edited_at))
            dm = await _with_paste(dm, message)
            await table.arrivals.let_pass(arrival, after)
            arrival.on_long_work = lambda: self._show_typing(message, arrival)
            apology = await table.answer_dm(arrival, Caller(message.author.id, message.channel.id), inbox.receive, dm)
        finally:
            table.arrivals.close(arrival)
        cast(Host, self._client).wake()
        if apology:
            # The outbox is in the database, which has just failed.
            await self._reply(message, apology.text)

    async def _show_typing(self, message: discord.Message, arrival: Arrival) -> None:
        await asyncio.sleep(TYPING_AFTER)
        with suppress(*NETWORK):
            async with message.channel.typing():
                await arrival.passed.wait()

    async def _reply(self, message: discord.Message, text: str) -> None:
        try:
            await message.channel.send(text)
        except NETWORK as fault:
            log_failure("answering a DM", fault)


async def _with_paste(dm: Dm, message: discord.Message) -> Dm:
    """Discord turns a long paste into message.txt."""
    paste = next((each for each in message.attachments if each.filename.casefold().endswith(".txt")), None)
    if paste is None:
        return dm if dm.text.strip() else replace(dm, unreadable=note("dm-no-text"))
    try:
        return replace(dm, text=f"{dm.text}\n{files.decode(await download(paste, MAX_PASTE))}".strip())
    except Refusal as refusal:
        return replace(dm, unreadable=refusal.note)
