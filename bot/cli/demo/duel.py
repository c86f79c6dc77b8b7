"""`sealed-orders demo`: a duel against the computer, with the terminal standing in for Discord."""

import asyncio
import itertools
import json
import secrets
import sys
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from bot import files
from bot.cli.demo import coaching
from bot.cli.demo.screen import Screen
from bot.games.checks import check_games
from bot.narrative.voice import Language, Voice
from bot.store.database import Database
from bot.table import buttons, inbox
from bot.table.base import access
from bot.table.base.actions import action
from bot.table.base.caller import Caller
from bot.table.base.posts import Post
from bot.table.base.runner import Table
from bot.table.delivery import outbox
from bot.table.delivery.outbox import Receipt
from bot.table.fight import lookup
from bot.table.inbox import Dm
from bot.table.messages import practice_tips
from bot.table.play import autoplay, fights, help_pages, odds
from rules.games import GAMES
from rules.labelled_dice import commitment
from rules.notes import note
from rules.practice.levels import LEVELS, Level, level_named, sheets_at
from rules.scenario.file import game_named
from rules.system import require_part

PLAYER, COMPUTER, CHANNEL, SERVER = 1, 2, 10, 20


def demo(language: Language, system: str = "aerial", seed: str | None = None, temperament: str | None = None) -> None:
    check_games(shipped=False)
    require_part(game_named(system), "opponent")
    level = level_named(temperament)
    with TemporaryDirectory() as folder, asyncio.Runner() as runner:
        database = Database(f"sqlite+aiosqlite:///{Path(folder) / 'demo.db'}")
        duel = _Duel(database, Voice(language), system, seed or secrets.token_hex(16))
        try:
            runner.run(duel.begin(level))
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
    def __init__(self, database: Database, voice: Voice, system: str, seed: str) -> None:
        self._game = GAMES[system]
        self._level = LEVELS[0]
        self._duels = 0
        self.voice = voice
        self.screen = Screen(voice)
        self._ids: Iterator[int] = itertools.count(100)
        # Hashed, or the seed under one report would give away the next.
        seeds = (commitment(f"{seed}/{number}")[:32] for number in itertools.count(1))
        self._table = Table(database, lambda: datetime.now(UTC), seeds.__next__, seeds.__next__)

    async def begin(self, level: Level) -> None:
        await self._table.database.open()
        self.screen.note("demo-welcome")
        await self._start(level)
        await self._catch_up()

    async def _start(self, level: Level) -> None:
        """Each duel has a campaign of its own, so that no wound is carried over."""
        label = self.voice.label
        self._level, self._duels = level, self._duels + 1
        self.screen.note("demo-opponent", temperament=note(f"temperament-{level}"))
        if level == "sparring":
            self.screen.note("practice-sparring")
        await self._command(COMPUTER, access.create, label("demo-title"), self._game.key, self.voice.language)
        await self._command(COMPUTER, fights.open_fight, None)
        own, theirs = sheets_at(self._game, level)
        for user, role, sheet in ((PLAYER, "player", own), (COMPUTER, "computer", theirs)):
            await self._command(user, coaching.enrol, label(f"demo-{role}"), sheet)
            await self._command(user, fights.join, None, label(f"demo-{role}-side"))
        await self._command(COMPUTER, fights.begin)

    async def take(self, line: str) -> bool:
        """Act on a typed line, and say whether to go on."""
        command, _, rest = line.strip().casefold().partition(" ")
        if command in ("/quit", "/exit", "/выход"):
            return False
        if command in ("/rules", "/правила"):
            self.screen.show(await self._command(PLAYER, help_pages.rules, rest or None), private=True)
        elif command in ("/odds", "/шансы"):
            self.screen.show(await self._command(PLAYER, odds.ask, rest), private=True)
        elif command in ("/help", "/помощь"):
            self.screen.note("demo-welcome")
        elif tapped := self.screen.tapped(line):
            await self._tap(*tapped)
        elif line.strip():
            dm = Dm(next(self._ids), line, self._table.clock())
            if apology := await self._ask(inbox.receive, dm):
                self.screen.show(apology, private=True)
        await self._catch_up()
        return True

    async def _tap(self, tapped: str, values: list[str]) -> None:
        verb, *arguments = json.loads(tapped)
        if verb != "rematch":
            self.screen.show(await self._ask(buttons.tap, tapped, values), private=True)
        elif arguments[0] == self._duels:
            await self._start(arguments[1])
        else:
            self.screen.note("demo-rematch-stale")

    async def _command(self, user: int, use_case: Callable[..., Post], *arguments: Any) -> Post:
        caller = Caller(user, CHANNEL + self._duels, SERVER + self._duels, manages_server=True)
        return await self._table.answer(caller, use_case, *arguments)

    async def _ask(self, use_case: Callable[..., Any], *arguments: Any) -> Any:
        """Run a use case as the player, from their DMs."""
        return await self._table.answer(Caller(PLAYER, PLAYER), use_case, *arguments)

    async def _catch_up(self) -> None:
        """Let the computer declare, and show what the outbox holds."""
        while await self._table.answer(Caller(COMPUTER, COMPUTER), autoplay.declare, self._level) is True:
            pass
        mail = await self._table.run(outbox.exchange, ())
        for delivery in sorted(itertools.chain(*mail.lanes.values()), key=lambda each: each.outbox_ids[0]):
            # A terminal cannot edit, so a board is shown only as it is first posted, and only with orders to take.
            stale_board = delivery.board_of and (delivery.message_id or not delivery.post.buttons)
            if delivery.address != COMPUTER and not stale_board:
                self.screen.show(delivery.post, private=delivery.private)
                await self._coach(delivery.post, is_board=bool(delivery.board_of))
            await self._table.run(outbox.delivered, [Receipt(delivery, delivery.address, next(self._ids))])
        if not self.screen.awaits_text and not await self._ask(lookup.places):
            offers = practice_tips.rematch_buttons(
                self.voice, self._level, lambda level: action("rematch", self._duels, level)
            )
            self.screen.coach(Post(self.voice("demo-over"), offers))

    async def _coach(self, shown: Post, *, is_board: bool) -> None:
        """Follow a board with its round's lesson, and a report, known by its Rolls button, with the explanation."""
        if is_board:
            self.screen.coach(await self._ask(coaching.lesson))
        for verb, *arguments in (json.loads(each.action) for each in shown.buttons if each.style != "link"):
            if verb == "rolls":
                self.screen.coach(await self._ask(coaching.explanation, *arguments))
