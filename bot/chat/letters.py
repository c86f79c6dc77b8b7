"""Reading DMs: as they arrive, when they are edited, and those that came while the bot was away."""

import asyncio
from collections import deque
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import chain

import discord

from bot import files
from bot.chat.replies import NETWORK, download, too_fast
from bot.table import inbox
from bot.table.inbox import Dm
from bot.table.table import Caller, Table, log_fault
from rules.notes import Refusal, note

MAX_PASTE = 16 * 1024
MAX_MISSED = 100
# DM channels read at once.
READERS = 8
# DMs that may wait for the database together. Receipts, commands and timers never queue behind more, even in a flood.
DMS_AT_ONCE = 10


class Letters:
    def __init__(self, client: discord.Client, table: Table) -> None:
        self._client = client
        self._table = table
        # Whether DMs may have been missed.
        self.behind = self._new_session = True
        self._catching_up = asyncio.Lock()
        self._queue = asyncio.Semaphore(DMS_AT_ONCE)
        # Our clock less Discord's, as recent DMs showed it. The least is the skew; the rest is delay.
        self._lags: deque[timedelta] = deque(maxlen=20)

    async def arrived(self, message: discord.Message, excess: int = 0) -> None:
        """`excess` is how far over the limit on requests its author is. They are told once."""
        if excess == 1:
            await self._reply(message, too_fast(None).text)
        if excess:
            return
        self._lags.append(self._table.clock() - _written(message))
        # Missed DMs were written first, so they are read first.
        async with self._catching_up:
            if self._new_session:
                await self._catch_up()
        async with self._queue:
            await self._read(message)

    @property
    def busy(self) -> bool:
        return self.behind or self._catching_up.locked()

    def reconnected(self) -> None:
        """A new session starts with no memory of what was sent meanwhile. A resumed one replays it."""
        self.behind = self._new_session = True

    async def catch_up(self) -> None:
        async with self._catching_up:
            if self.behind:
                await self._catch_up()

    async def _catch_up(self) -> None:
        self.behind = self._new_session = False
        try:
            channels = await self._table.run(inbox.correspondents)
            turns = asyncio.Semaphore(READERS)
            missed = await asyncio.gather(*(self._missed(*channel, turns) for channel in channels))
        except BaseException:
            self.behind = True
            raise
        # Across all players: somebody's second thoughts count if they came before the round's last order.
        for message in sorted(chain(*missed), key=lambda each: (_written(each), each.id)):
            await self._read(message)

    async def _missed(self, channel_id: int, since: datetime, turns: asyncio.Semaphore) -> list[discord.Message]:
        async with turns:
            history = self._client.get_partial_messageable(channel_id).history(limit=MAX_MISSED)
            try:
                recent = [each async for each in history if from_player(each) and _written(each) >= since]
            except NETWORK as fault:
                log_fault("reading missed DMs", fault)
                # A channel that is closed to us will never open.
                self.behind |= not isinstance(fault, discord.Forbidden | discord.NotFound)
                return []
            unread = await self._table.run(inbox.unread, [each.id for each in recent]) if recent else ()
            return [each for each in recent if each.id in unread or each.edited_at]

    async def _read(self, message: discord.Message) -> None:
        written_at = min(_written(message) + min(self._lags, default=timedelta()), self._table.clock())
        dm = await _with_paste(Dm(message.id, message.content, written_at, bool(message.edited_at)), message)
        apology = await self._table.answer(Caller(message.author.id, message.channel.id), inbox.receive, dm)
        if apology:
            # The outbox is in the database, which has just failed.
            await self._reply(message, apology.text)

    async def _reply(self, message: discord.Message, text: str) -> None:
        try:
            await message.channel.send(text)
        except NETWORK as fault:
            log_fault("answering a DM", fault)


def from_player(message: discord.Message) -> bool:
    return message.guild is None and not message.author.bot and not message.is_system()


def _written(message: discord.Message) -> datetime:
    return message.edited_at or message.created_at


async def _with_paste(dm: Dm, message: discord.Message) -> Dm:
    """Discord turns a long paste into message.txt."""
    paste = next((each for each in message.attachments if each.filename.casefold().endswith(".txt")), None)
    if paste is None:
        return dm if dm.text.strip() else replace(dm, unreadable=note("dm-no-text"))
    try:
        return replace(dm, text=f"{dm.text}\n{files.decode(await download(paste, MAX_PASTE))}".strip())
    except Refusal as refusal:
        return replace(dm, unreadable=refusal.note)
