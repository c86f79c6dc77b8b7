"""The connection, and the one way to use it: a function in a transaction."""

import asyncio
import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import Connection, event
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import async_sessionmaker, create_async_engine
from sqlalchemy.orm import Session

from bot.store.upgrade import upgrade
from rules.notes import Refusal

T = TypeVar("T")

PRAGMAS = (
    "busy_timeout = 10000",
    "journal_mode = WAL",
    "synchronous = FULL",
    "foreign_keys = ON",
    "secure_delete = ON",
)


class Database:
    def __init__(self, url: str) -> None:
        self.engine = create_async_engine(
            url, hide_parameters=True, json_serializer=partial(json.dumps, ensure_ascii=False)
        )
        self._sessions = async_sessionmaker(self.engine, expire_on_commit=False)
        # SQLite has one writer. Queueing here is fair and quick; its own busy wait is neither.
        self._turn = asyncio.Lock()
        event.listen(self.engine.sync_engine, "connect", _configure)
        event.listen(self.engine.sync_engine, "begin", _begin)

    async def open(self) -> None:
        """Create the database, or bring it up to date."""
        path = Path(self.engine.url.database or "")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            async with self.engine.connect() as connection:
                await connection.run_sync(upgrade)
        except BaseException as failure:
            await self.close()
            if isinstance(failure, DBAPIError | OSError):
                raise Refusal(
                    "database-unusable", path=str(path), cause=str(getattr(failure, "orig", failure))
                ) from None
            raise

    async def transact(self, work: Callable[[Session], T]) -> T:
        """Run `work` and commit. It cannot await, so no network call can happen inside a transaction."""
        async with self._turn, self._sessions.begin() as session:
            return await session.run_sync(work)

    async def close(self) -> None:
        async with self._turn:
            await self.engine.dispose()


def _configure(connection: Any, _: object) -> None:
    # The driver's own BEGIN comes late and skips DDL.
    connection.isolation_level = None
    cursor = connection.cursor()
    for pragma in PRAGMAS:
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _begin(connection: Connection) -> None:
    # A transaction that reads before it takes the write lock fails with "database is locked", whatever the time-out.
    connection.exec_driver_sql("BEGIN IMMEDIATE")
