"""The connection, and the one way to use it: a function in a transaction."""

import asyncio
import random
from collections import deque
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter
from typing import Any, TypeVar, cast

from pydantic_core import from_json, to_json
from sqlalchemy import Connection, text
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
# Seconds after which a shared commit takes no more jobs, since the first of them is waiting for it.
_LONGEST_BATCH = 0.02
_SAVEPOINT, _UNDO, _RELEASE = text("SAVEPOINT job"), text("ROLLBACK TO job"), text("RELEASE job")


@dataclass(eq=False)
class _Job:
    work: Callable[[Session], Any]
    loose: bool
    # Once true, the job is committed or has failed.
    finished: bool = False
    result: Any = None
    failure: Exception | None = None

    def run(self, connection: Connection) -> None:
        self.failure = None
        with Session(connection, join_transaction_mode="rollback_only") as session:
            self.result = self.work(session)
            session.flush()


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
        self._waiting: deque[_Job] = deque()
        # For `snapshots.read`, in a process that may have another working directory. None if it is held in memory.
        self.snapshot_url: str | None = url
        if not self.shared:
            file = self.engine.url.database
            self.snapshot_url = None if file in (None, "", ":memory:") else f"sqlite:///{Path(file or '').resolve()}"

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
        job = _Job(work, loose)
        self._waiting.append(job)
        try:
            async with self._turn:
                # It may have shared the commit of a job that had its turn earlier.
                if not job.finished:
                    await _to_its_end(self._run_waiting())
        finally:
            if job in self._waiting:
                self._waiting.remove(job)
        if job.failure:
            raise job.failure
        return cast(T, job.result)

    async def _run_waiting(self) -> None:
        jobs = [self._waiting.popleft()]
        # On PostgreSQL a longer transaction would lose more races to other processes.
        if self._waiting and not self.shared:
            try:
                await greenlet_spawn(self._run_together, jobs)
            except Exception:
                # Nothing was committed. Run alone, each finds out whether the fault is its own.
                for job in jobs:
                    await self._run_alone(job)
        else:
            await self._run_alone(jobs[0])
        for job in jobs:
            job.finished = True

    def _run_together(self, jobs: list[_Job]) -> None:
        """One commit for the first job and those waiting behind it. Each has a savepoint, and so fails alone."""
        until = perf_counter() + _LONGEST_BATCH
        with self.engine.sync_engine.begin() as connection:
            while True:
                connection.execute(_SAVEPOINT)
                try:
                    jobs[-1].run(connection)
                except DBAPIError:
                    # SQLite may have rolled back the whole transaction, as it does when the disk is full.
                    raise
                except Exception as failure:
                    if not connection.in_transaction():
                        # A failed flush ends the whole transaction.
                        raise
                    jobs[-1].failure = failure
                    connection.execute(_UNDO)
                connection.execute(_RELEASE)
                if not self._waiting or perf_counter() > until:
                    return
                jobs.append(self._waiting.popleft())

    async def _run_alone(self, job: _Job) -> None:
        engine = (self._loose if job.loose else self.engine).sync_engine

        def attempt() -> None:
            with engine.begin() as connection:
                job.run(connection)

        for tries in range(1, _TRIES + 1):
            try:
                await greenlet_spawn(attempt)
                return
            except Exception as failure:
                job.failure = failure
                if getattr(getattr(failure, "orig", None), "sqlstate", None) not in _LOST_RACE:
                    return
            await asyncio.sleep(random.uniform(0, 0.01 * tries))

    async def close(self) -> None:
        async with self._turn:
            await self.engine.dispose()


class Serialized(str):
    """A JSON column's value that is text already, so that the event loop need not write it out."""

    @classmethod
    def of(cls, value: Any) -> "Serialized":
        return cls(_json(value))


def _json(value: Any) -> str:
    """Several times faster than the standard library, and a round's state is read for every order."""
    return str(value) if isinstance(value, Serialized) else to_json(value).decode()


async def _to_its_end(work: Coroutine[Any, Any, None]) -> None:
    """A shutdown cancels every task, but waits for the transaction in progress."""
    running = asyncio.ensure_future(work)
    try:
        await asyncio.shield(running)
    except asyncio.CancelledError:
        await asyncio.gather(running, return_exceptions=True)
        raise
