"""The SQLite engine: one writer, durable commits, and no needless trips to the driver's thread.

A trip to the thread costs several times what an indexed statement does, and SQLAlchemy makes four for each.
Inside a write transaction the lock is already ours and nothing is flushed, so only COMMIT has to make it.
"""

import sqlite3
from functools import partial
from time import perf_counter
from typing import Any

import aiosqlite
from sqlalchemy import make_url
from sqlalchemy.dialects import registry
from sqlalchemy.dialects.sqlite.aiosqlite import SQLiteDialect_aiosqlite, SQLiteExecutionContext_aiosqlite
from sqlalchemy.engine.cursor import FullyBufferedCursorFetchStrategy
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
# A transaction that reads before it takes the write lock fails with "database is locked", whatever the time-out.
_BEGIN = "BEGIN IMMEDIATE"


class _Connection(aiosqlite.Connection):
    _held_since = 0.0

    def begin_at_once(self) -> bool:
        """Take the write lock if it is free, as it is unless some other program has the file open."""
        self._held_since = perf_counter()
        self._conn.execute("PRAGMA busy_timeout = 0")
        try:
            self._conn.execute(_BEGIN)
        except sqlite3.OperationalError:
            return False
        finally:
            self._conn.execute(f"PRAGMA {PRAGMAS[0]}")
        return True

    def quick_cursor(self) -> sqlite3.Cursor | None:
        """A cursor that works on the event loop, unless it might wait there or the loop is owed a turn."""
        if self.in_transaction and perf_counter() - self._held_since < _LONGEST_HOLD:
            return self._conn.cursor()
        self._held_since = perf_counter()
        return None


class _Statement(SQLiteExecutionContext_aiosqlite):
    def create_default_cursor(self) -> Any:
        driver: Any = self._dbapi_connection.driver_connection
        quick = driver.quick_cursor() if self.compiled is not None and not self.isddl else None
        return quick or super().create_default_cursor()

    def post_exec(self) -> None:
        # Read to the end, as aiosqlite's cursors are, so that a later write cannot change the rows.
        if isinstance(self.cursor, sqlite3.Cursor) and self.cursor.description and not self.is_crud:
            self.cursor_fetch_strategy = FullyBufferedCursorFetchStrategy(self.cursor)


class Dialect(SQLiteDialect_aiosqlite):
    supports_statement_cache = True
    execution_ctx_cls = _Statement

    def do_begin(self, dbapi_connection: Any) -> None:
        if not dbapi_connection.driver_connection.begin_at_once():
            dbapi_connection.cursor().execute(_BEGIN)


registry.register("sqlite.sealed_orders", __name__, Dialect.__name__)


def sqlite_engine(url: str, **options: Any) -> AsyncEngine:
    address = make_url(url).set(drivername="sqlite+sealed_orders")
    # With no isolation level the driver issues no BEGIN of its own, which would come late and skip DDL.
    connector = partial(sqlite3.connect, address.database or ":memory:", isolation_level=None, check_same_thread=False)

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

    return create_async_engine(address, async_creator=connect, pool_reset_on_return=None, **options)
