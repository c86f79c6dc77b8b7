"""A database of many open fights of six: one is played through the use cases, and its rows are copied."""

import itertools
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from bot.store.database import Database
from bot.store.models import Base
from bot.table import inbox
from bot.table.base import access
from bot.table.base.caller import Caller
from bot.table.base.runner import Table
from bot.table.campaign import characters, settings
from bot.table.inbox import Dm
from bot.table.play import fights

NAMES = ("Anna", "Boris", "Vera", "Hans", "Greta", "Kurt")
GM, CHANNEL = 100, 200
# Every id in the nth copy is this many times n higher.
STRIDE = 10_000


def table_at(path: Path) -> Table:
    return Table(Database(f"sqlite+aiosqlite:///{path}"), lambda: datetime.now(UTC))


def user(fight: int, seat: int) -> int:
    """Also the id of their DM channel."""
    return fight * STRIDE + seat + 1


def order(fight: int, seat: int) -> str:
    """An ordinary order. Its speech is its own, so that no cache has seen the text."""
    foe = NAMES[(seat + 3 + fight % 3) % 3 + 3 * (seat < 3)]
    return f'evade 2, shield {1 + fight % 2}, attack {foe} 2 "Stay close, {fight}-{seat}!"'


async def seed(path: Path, count: int, history: int = 0, *, pictures: bool = False) -> None:
    """`count` fights, each with `history` rounds played and the next one open."""
    table, ids = table_at(path), itertools.count(1)
    await table.database.open()
    gm = Caller(GM, CHANNEL, CHANNEL, manages_server=True)
    await table.answer(gm, access.create, "Rhine", "aerial", "en")
    options = dict.fromkeys(settings.change.__annotations__.keys() - {"call", "return"})
    await table.answer(gm, settings.change, **options | {"pictures": pictures})
    await table.answer(gm, fights.open_fight, None)
    for seat, name in enumerate(NAMES):
        player = Caller(user(0, seat), CHANNEL, CHANNEL)
        await table.answer(player, characters.create, name, None, None)
        await table.answer(player, fights.join, None, "Blue" if seat < 3 else "Red")
    await table.answer(gm, fights.begin)
    for _, seat in itertools.product(range(history), range(len(NAMES))):
        dm = Dm(next(ids), "evade 2, shield 2, shoot #1", table.clock())
        await table.answer(Caller(user(0, seat), user(0, seat)), inbox.receive, dm)
    await table.database.close()
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("DELETE FROM outbox")
        connection.execute("UPDATE players SET dm_channel_id = user_id")
        _copy(connection, count)


def _copy(connection: sqlite3.Connection, count: int) -> None:
    for table in Base.metadata.sorted_tables:
        names = [column.name for column in table.columns]
        shifted = ", ".join(
            f'"{name}" + n * {STRIDE}' if name.split("_")[-1] == "id" else f'"{name}"' for name in names
        )
        columns = ", ".join(f'"{name}"' for name in names)
        connection.execute(
            f"WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {count - 1}) "
            f"INSERT INTO {table.name} ({columns}) SELECT {shifted} FROM copies, {table.name}"
        )
