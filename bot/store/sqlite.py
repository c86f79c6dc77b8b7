"""The SQLite engine: one writer, durable commits, and no needless trips to the driver's thread."""

import sqlite3
from collections.abc import Callable
from functools import partial
from time import perf_counter
from typing import Any

import aiosqlite
from sqlalchemy import Connection, event, make_url
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

PRAGMAS = (
    "busy_timeout = 10000",
    "journal_mode = WAL",
    "synchronous = FULL",
    "foreign_keys = ON",
    "secure_delete = ON",
)
# The longest that a transaction keeps the event loop from everything else, in seconds.
_LONGEST_HOLD = 0.02
_BEGIN = "BEGIN IMMEDIATE"
_QUICK_CALLS = ("cursor", "fetchall")
_QUICK_SQL = ("SELECT", "INSERT", "UPDATE", "DELETE")


class _Connection(aiosqlite.Connection):
    """Runs on the event loop what cannot wait for a lock or a flush.

    A trip to the thread costs several times what an indexed statement does, and SQLAlchemy makes four for each.
    Inside a write transaction the lock is already ours, so only COMMIT has to make it.
    """

    _held_since = 0.0

    async def _execute(self, fn: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        quick = fn.__name__ in _QUICK_CALLS or (fn.__name__ == "close" and isinstance(fn.__self__, sqlite3.Cursor))  # type: ignore[attr-defined]
        if not quick and args and isinstance(args[0], str):
            quick = (
                self.in_transaction
                and args[0].startswith(_QUICK_SQL)
                and perf_counter() - self._held_since < _LONGEST_HOLD
            )
        if quick:
            return fn(*args, **kwargs)
        try:
            return await super()._execute(fn, *args, **kwargs)  # type: ignore[no-untyped-call]
        finally:
            self._held_since = perf_counter()

    def begin_at_once(self) -> bool:
        """Take the write lock if it is free, as it is unless some other program has the file open."""
        self._conn.execute("PRAGMA busy_timeout = 0")
        try:
            self._conn.execute(_BEGIN)
        except sqlite3.OperationalError:
            return False
        finally:
            self._conn.execute(f"PRAGMA {PRAGMAS[0]}")
        self._held_since = perf_counter()
        return True


def sqlite_engine(url: str, **options: Any) -> AsyncEngine:
    # With no isolation level the driver issues no BEGIN of its own, which would come late and skip DDL.
    connector = partial(
        sqlite3.connect, make_url(url).database or ":memory:", isolation_level=None, check_same_thread=False
    )

    async def connect() -> aiosqlite.Connection:
        connection = _Connection(connector, iter_chunk_size=64)
        # A thread that outlives a crash of the loop must not keep the process alive.
        connection._thread.daemon = True
        await connection
        try:
            for pragma in PRAGMAS:
                await connection.execute_fetchall(f"PRAGMA {pragma}")
        except BaseException:
            await connection.close()
            raise
        return connection

    engine = create_async_engine(url, async_creator=connect, pool_reset_on_return=None, **options)
    event.listen(engine.sync_engine, "begin", _begin)
    return engine


def _begin(connection: Connection) -> None:
    # A transaction that reads before it takes the write lock fails with "database is locked", whatever the time-out.
    driver: Any = connection.connection.driver_connection
    if not driver.begin_at_once():
        connection.exec_driver_sql(_BEGIN)
