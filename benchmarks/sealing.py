"""Sealing a typed order, from its text to the durable commit that also holds its receipt and the new board."""

import asyncio
import itertools
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import aiosqlite

from benchmarks import fights
from benchmarks.figures import Figure, at_most
from bot.store.sqlite import PRAGMAS
from bot.table import inbox
from bot.table.base.caller import Caller
from bot.table.base.runner import Table
from bot.table.inbox import Dm

FIGHTS = 200
# In turns, so that a busy moment of the machine falls on both.
BLOCK = 20

_message_ids = itertools.count(10**12)


async def seal(table: Table, fight: int, seat: int) -> float:
    user = fights.user(fight, seat)
    dm = Dm(next(_message_ids), fights.order(fight, seat), table.clock())
    start = perf_counter()
    apology = await table.answer(Caller(user, user), inbox.receive, dm)
    assert apology is None
    return perf_counter() - start


async def _measure(folder: Path) -> Figure:
    await fights.seed(folder / "bot.db", FIGHTS)
    table = fights.table_at(folder / "bot.db")
    ours, bare = [], []
    async with aiosqlite.connect(folder / "bare.db") as connection:
        for pragma in PRAGMAS:
            await connection.execute(f"PRAGMA {pragma}")
        await connection.execute("CREATE TABLE orders (id INTEGER PRIMARY KEY, body TEXT)")
        # Five of six, so that no round resolves.
        for seat, first in itertools.product(range(5), range(0, FIGHTS, BLOCK)):
            ours += [await seal(table, fight, seat) for fight in range(first, first + BLOCK)]
            for fight in range(first, first + BLOCK):
                start = perf_counter()
                await connection.execute("INSERT INTO orders (body) VALUES (?)", (fights.order(fight, seat),))
                await connection.commit()
                bare.append(perf_counter() - start)
    await table.database.close()
    return at_most(
        "Sealing an order, median of 1,000", median(ours), "a bare aiosqlite insert and commit", median(bare), 10
    )


def run() -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        yield asyncio.run(_measure(Path(folder)))
