"""`sealed-orders demo`: a duel against the computer, with the terminal standing in for Discord."""

import asyncio
import itertools
import secrets
import sys
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from bot import files
from bot.cli.demo.screen import Screen
from bot.games.checks import check_games
from bot.narrative.voice import Language, Voice
from bot.store.database import Database
from bot.table import buttons, inbox
from bot.table.base import access
from bot.table.base.caller import Caller
from bot.table.base.posts import Post
from bot.table.base.runner import Table
from bot.table.campaign import characters
from bot.table.delivery import outbox
from bot.table.delivery.outbox import Receipt
from bot.table.fight import lookup
from bot.table.inbox import Dm
from bot.table.play import autoplay, fights, help_pages
from rules.games import GAMES
from rules.labelled_dice import commitment
from rules.scenario.file import game_named
from rules.system import require_part

PLAYER, COMPUTER, CHANNEL, SERVER = 1, 2, 10, 20


def demo(language: Language, system: str = "aerial", seed: str | None = None) -> None:
    check_games(shipped=False)
    require_part(game_named(system), "opponent")
    with TemporaryDirectory() as folder, asyncio.Runner() as runner:
        database = Database(f"sqlite+aiosqlite:///{Path(folder) / 'demo.db'}")
        duel = _Duel(database, Voice(language), seed or secrets.token_hex(16))
        try:
            runner.run(duel.begin(system))
            # Input is read between runs of the loop, where Ctrl-C stops it at once.
            typed = files.lines(sys.stdin.buffer)
            while (line := duel.screen.ask(typed)) is not None and runner.run(duel.take(line)):
                pass
        except KeyboardInterrupt:
            pass
        finally:
            runner.run(database.close())
        duel.screen.note("demo-goodbye")


class _Duel:
    def __init__(self, database: Database, voice: Voice, seed: str) -> None:
        self.voice = voice
        self.screen = Screen(voice)
        self._ids: Iterator[int] = itertools.count(100)
        # Hashed, or the seed under one report would give away the next.
        seeds = (commitment(f"{seed}/{number}")[:32] for number in itertools.count(1))
        self._table = Table(database, lambda: datetime.now(UTC), seeds.__next__, seeds.__next__)

    async def begin(self, system: str) -> None:
        label = self.voice.label
        await self._table.database.open()
        self.screen.note("demo-welcome")
        await self._command(COMPUTER, access.create, label("demo-title"), system, self.voice.language)
        await self._command(COMPUTER, fights.open_fight, None)
        own, theirs = GAMES[system].demo_templates
        for user, role, template in ((PLAYER, "player", own), (COMPUTER, "computer", theirs)):
            await self._command(user, characters.create, label(f"demo-{role}"), None, template)
            await self._command(user, fights.join, None, label(f"demo-{role}-side"))
        await self._command(COMPUTER, fights.begin)
        await self._catch_up()

    async def take(self, line: str) -> bool:
        """Act on a typed line, and say whether to go on."""
        command, _, rest = line.strip().casefold().partition(" ")
        if command in ("/quit", "/exit", "/выход"):
            return False
        if command in ("/rules", "/правила"):
            self.screen.show(await self._command(PLAYER, help_pages.rules, rest or None), private=True)
        elif command in ("/help", "/помощь"):
            self.screen.note("demo-welcome")
        elif tapped := self.screen.tapped(line):
            self.screen.show(await self._table.answer(Caller(PLAYER, PLAYER), buttons.tap, *tapped), private=True)
        elif line.strip():
            dm = Dm(next(self._ids), line, self._table.clock())
            if apology := await self._table.answer(Caller(PLAYER, PLAYER), inbox.receive, dm):
                self.screen.show(apology, private=True)
        await self._catch_up()
        return True

    async def _command(self, user: int, use_case: Callable[..., Post], *arguments: Any) -> Post:
        return await self._table.answer(Caller(user, CHANNEL, SERVER, manages_server=True), use_case, *arguments)

    async def _catch_up(self) -> None:
        """Let the computer declare, and show what the outbox holds."""
        while await self._table.answer(Caller(COMPUTER, COMPUTER), autoplay.declare) is True:
            pass
        mail = await self._table.run(outbox.exchange, ())
        for delivery in sorted(itertools.chain(*mail.lanes.values()), key=lambda each: each.outbox_ids[0]):
            # A terminal cannot edit, so a board is shown only as it is first posted, and only with orders to take.
            stale_board = delivery.board_of and (delivery.message_id or not delivery.post.buttons)
            if delivery.address != COMPUTER and not stale_board:
                self.screen.show(delivery.post, private=delivery.private)
            await self._table.run(outbox.delivered, [Receipt(delivery, delivery.address, next(self._ids))])
        if not await self._table.answer(Caller(PLAYER, PLAYER), lookup.places):
            self.screen.note("demo-over")
