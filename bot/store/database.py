"""The connection, and the one way to use it: a function in a transaction."""

import asyncio
import random
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from pydantic_core import from_json, to_json
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import create_async_engine
from sqlalchemy.orm import Session
from sqlalchemy.util import greenlet_spawn

from bot.store.sqlite import sqlite_engine
from bot.store.upgrade import upgrade
from rules.notes import Refusal

T = TypeVar("T")

# PostgreSQL's codes for a transaction that lost a race: serialization failure, deadlock, and a key just taken.
_LOST_RACE = ("40001", "40P01", "23505")
_TRIES = 12


class Database:
    def __init__(self, url: str) -> None:
        # Whether other processes may be working on it too.
        self.shared = not url.startswith("sqlite")
        options: dict[str, Any] = {"hide_parameters": True, "json_serializer": _json, "json_deserializer": from_json}
        if self.shared:
            # One connection, because the claims on addresses belong to it.
            pool = {"pool_size": 1, "max_overflow": 0, "pool_pre_ping": True}
            self.engine = create_async_engine(url, isolation_level="SERIALIZABLE", **pool, **options)
        else:
            self.engine = sqlite_engine(url, **options)
        self._loose = self.engine.execution_options(isolation_level="READ COMMITTED") if self.shared else self.engine
        # One transaction at a time keeps a player's DMs in order. SQLite's own busy wait is neither fair nor quick.
        self._turn = asyncio.Lock()

    async def open(self) -> None:
        """Create the database, or bring it up to date."""
        url = self.engine.url
        place = url.render_as_string() if self.shared else url.database or ""
        try:
            if not self.shared:
                Path(place).parent.mkdir(parents=True, exist_ok=True)
            async with self._loose.connect() as connection:
                await connection.run_sync(upgrade)
        except BaseException as failure:
            await self.close()
            # asyncpg's errors at connecting arrive unwrapped.
            if isinstance(failure, DBAPIError | OSError) or hasattr(failure, "sqlstate"):
                cause = str(getattr(failure, "orig", failure)).partition("\n")[0]
                raise Refusal("database-unusable", path=place, cause=cause) from None
            raise

    async def transact(self, work: Callable[[Session], T], *, loose: bool = False) -> T:
        """Run `work` and commit. It cannot await, so no network call can happen inside a transaction.

        It sees the database as if no other process ran, and is run again if one got there first.
        A `loose` one sees each commit as it comes instead.
        """
        engine = (self._loose if loose else self.engine).sync_engine

        def attempt() -> T:
            with Session(engine, expire_on_commit=False) as session, session.begin():
                return work(session)

        async with self._turn:
            for tries in range(1, _TRIES):
                try:
                    return await _to_its_end(attempt)
                except DBAPIError as error:
                    if getattr(error.orig, "sqlstate", None) not in _LOST_RACE:
                        raise
                await asyncio.sleep(random.uniform(0, 0.01 * tries))
            return await _to_its_end(attempt)

    async def close(self) -> None:
        async with self._turn:
            await self.engine.dispose()


def _json(value: Any) -> str:
    """Several times faster than the standard library, and a round's state is read for every order."""
    return to_json(value).decode()


async def _to_its_end(attempt: Callable[[], T]) -> T:
    """A shutdown cancels every task, but waits for the transaction in progress."""
    running = asyncio.ensure_future(greenlet_spawn(attempt))
    try:
        return await asyncio.shield(running)
    except asyncio.CancelledError:
        await asyncio.gather(running, return_exceptions=True)
        raise
