"""Reading the database as of one instant from a worker process, without holding up the bot's writes."""

import asyncio
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from pydantic_core import from_json
from sqlalchemy import Connection, NullPool, create_engine, make_url
from sqlalchemy.ext.asyncio import create_async_engine
from sqlalchemy.orm import Session

from bot.store.backup import reader

T = TypeVar("T")

_OPTIONS = {"hide_parameters": True, "json_deserializer": from_json, "poolclass": NullPool}


def read(url: str, work: Callable[[Session], T]) -> T:
    """Run `work` in a read-only transaction. What it changes in its rows stays in memory."""
    address = make_url(url)
    if address.get_backend_name() != "sqlite":
        return asyncio.run(_read_postgres(url, work))
    engine = create_engine("sqlite://", creator=partial(reader, Path(address.database or "")), **_OPTIONS)
    with engine.connect() as connection:
        # The driver begins a transaction only before a write.
        connection.exec_driver_sql("BEGIN")
        return _in_session(connection, work)


async def _read_postgres(url: str, work: Callable[[Session], T]) -> T:
    engine = create_async_engine(url, isolation_level="REPEATABLE READ", **_OPTIONS)
    async with engine.execution_options(postgresql_readonly=True).connect() as connection:
        return await connection.run_sync(_in_session, work)


def _in_session(connection: Connection, work: Callable[[Session], T]) -> T:
    with Session(connection, autoflush=False) as session:
        return work(session)
