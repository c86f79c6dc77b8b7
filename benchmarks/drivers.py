"""The store's SQLite dialect against stock aiosqlite, in the real process, offered more orders than either can hold."""

import asyncio
import time
from collections.abc import Iterator
from typing import Any

from sqlalchemy import event
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from benchmarks import load
from benchmarks.figures import Figure
from benchmarks.stage import staged
from bot.store import database
from bot.store.sqlite import PRAGMAS
from tests.support.standin.cast import reports
from tests.support.standin.tweaks import tweak

FIGHTS, RATE = 200, 300
WORTH_IT = 1.3


def _stock_engine(url: str, **options: Any) -> AsyncEngine:
    engine = create_async_engine(url, connect_args={"isolation_level": None}, pool_reset_on_return=None, **options)

    @event.listens_for(engine.sync_engine, "connect")
    def set_pragmas(connection: Any, _: Any) -> None:
        for pragma in PRAGMAS:
            connection.cursor().execute(f"PRAGMA {pragma}")

    event.listen(engine.sync_engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN IMMEDIATE"))
    return engine


def use_stock_driver() -> None:
    database.sqlite_engine = _stock_engine


async def _rate_held(*tweaks: tuple) -> float:
    orders = load.schedule(0, FIGHTS)
    async with staged(FIGHTS, tweaks=tweaks) as stage:
        start = time.time()
        await load.send(stage, orders, RATE)
        return len(orders) / (max(each.at for channel in stage.channels for _, each in reports(channel.posts)) - start)


def run() -> Iterator[Figure]:
    ours, stock = asyncio.run(_rate_held()), asyncio.run(_rate_held(tweak(use_stock_driver)))
    measured = f"{ours:.0f} a second; stock aiosqlite {stock:.0f}, which is {ours / stock:.2f}x slower"
    yield Figure("Orders held", measured, f"the dialect stays while over {WORTH_IT}x", ours / stock > WORTH_IT)
