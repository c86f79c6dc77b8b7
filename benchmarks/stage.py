"""The real bot process on a seeded database, against the tests' stand-in for Discord."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import fights
from tests.support.standin.cast import DATABASE, rows
from tests.support.standin.launcher import Launcher, Life
from tests.support.standin.server import StandIn
from tests.support.standin.tweaks import assign, tweak
from tests.support.standin.world import BOT_ID, Channel, Message

# The stand-in limits no rate, and at the real pace the start would take minutes.
_UNPACED = tweak(assign, "bot.chat.missed:SECONDS_BETWEEN_BURSTS", 0.02)


@dataclass
class Stage:
    discord: StandIn
    bot: Life
    channels: list[Channel]
    database: Path

    async def quiet(self, seconds: float = 1.0) -> None:
        """Wait until the bot has nothing to send, and has made no call for a while."""
        while True:
            calls = self.discord.calls.total()
            await asyncio.sleep(seconds)
            if calls == self.discord.calls.total() and not rows(self.database, "SELECT 1 FROM outbox LIMIT 1"):
                return


@asynccontextmanager
async def staged(
    count: int,
    *,
    pictures: bool = False,
    tweaks: Sequence[tuple] = (),
    more: Callable[[Path, StandIn], Awaitable[None]] | None = None,
) -> AsyncIterator[Stage]:
    """`more` adds to the database and the stand-in before the bot starts."""
    with TemporaryDirectory() as folder, Launcher() as launcher:
        database = Path(folder) / DATABASE
        await fights.seed(database, count, history=1, pictures=pictures)
        async with StandIn(keep_files=more is not None) as discord:
            channels = [discord.add_channel() for _ in range(count)]
            _connect(database, discord, channels)
            if more:
                await more(database, discord)
            stage = Stage(discord, launcher.start(discord, folder, tweaks=[_UNPACED, *tweaks]), channels, database)
            # The bot starts by reading every player's DMs.
            await discord.until(lambda: discord.calls["history"] >= count * len(fights.NAMES), patience=600)
            await stage.quiet()
            yield stage
            await stage.bot.stop()


def _connect(database: Path, discord: StandIn, channels: list[Channel]) -> None:
    """Give the seeded fights the stand-in's channels, with a board in each."""
    with closing(sqlite3.connect(database)) as connection, connection:
        for fight, channel in enumerate(channels):
            board = discord.publish(Message(discord.new_id(), channel, BOT_ID, "board"))
            ids = {"channel": channel.id, "guild": channel.guild_id, "board": board.id, "id": 1 + fight * fights.STRIDE}
            connection.execute("UPDATE campaigns SET channel_id = :channel, guild_id = :guild WHERE id = :id", ids)
            connection.execute("UPDATE fights SET channel_id = :channel WHERE id = :id", ids)
            connection.execute("UPDATE rounds SET board_id = :board WHERE fight_id = :id AND phase = 'open'", ids)
        for (user,) in connection.execute("SELECT user_id FROM players").fetchall():
            connection.execute("UPDATE players SET dm_channel_id = ? WHERE user_id = ?", (discord.dms(user).id, user))
