"""Where long work is done: outside any transaction, off the event loop, and in turns that are fair between servers.

Work of a second or so, such as odds, goes to a thread. Work that grows with a campaign goes to a process, where it
shares neither the interpreter's lock nor the collector with orders, and gives its memory back.
"""

import asyncio
import os
import signal
import traceback
from collections import Counter
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from loky import ProcessPoolExecutor

from rules.games import GAMES, is_added_by_hand
from rules.notes import Refusal

T = TypeVar("T")

# Long jobs that may be running or waiting at once.
MAX_JOBS_OF_USER = 3
MAX_JOBS_OF_SERVER = 10
THREADS = 4
PROCESSES = 3
# Seconds after which a process with nothing to do exits.
IDLE_EXIT = 60
_NICENESS = 10

# They hold nothing of any table, so all tables share them. Each executor has one process, started when it is needed.
_threads = ThreadPoolExecutor(THREADS, "long-work")
_idle_executors: list[Any] = []


class WorkerFault(Exception):
    """A fault in a worker process: its type and where it happened, without its text, which may quote a secret."""


class Workers:
    def __init__(self) -> None:
        self._jobs_of_user: Counter[int] = Counter()
        self._jobs_of_server: Counter[int] = Counter()
        self._turns: WeakValueDictionary[tuple[str, int], asyncio.Lock] = WeakValueDictionary()
        self._processes = asyncio.Semaphore(PROCESSES)

    @asynccontextmanager
    async def admitted(self, user_id: int, server_id: int) -> AsyncIterator[None]:
        """A place in the user's queue and in the server's, or a refusal."""
        if self._jobs_of_user[user_id] >= MAX_JOBS_OF_USER:
            raise Refusal("busy-user", limit=MAX_JOBS_OF_USER)
        if self._jobs_of_server[server_id] >= MAX_JOBS_OF_SERVER:
            raise Refusal("busy-server", limit=MAX_JOBS_OF_SERVER)
        user, server = Counter([user_id]), Counter([server_id])
        self._jobs_of_user += user
        self._jobs_of_server += server
        try:
            yield
        finally:
            self._jobs_of_user -= user
            self._jobs_of_server -= server

    async def in_thread(self, server_id: int, work: Callable[..., T], *arguments: Any) -> T:
        async with self._turn("thread", server_id):
            return await asyncio.wrap_future(_threads.submit(work, *arguments))

    async def in_process(self, server_id: int, work: Callable[..., T], *arguments: Any) -> T:
        """The function, its arguments and its result are pickled."""
        if any(map(is_added_by_hand, GAMES.values())):
            # A new process finds only the games that packages register.
            return await self.in_thread(server_id, work, *arguments)
        async with self._turn("process", server_id), self._processes:
            executor = _idle_executors.pop() if _idle_executors else _new_executor()
            try:
                # Submitting starts the process, which is too slow for the event loop.
                running = await asyncio.to_thread(executor.submit, _guarded, work, arguments)
                result, failure = await asyncio.wrap_future(running)
            except BaseException:
                # The bot is stopping, or the process has died.
                executor.shutdown(wait=False, kill_workers=True)
                raise
            _idle_executors.append(executor)
        if failure:
            raise failure
        return result  # type: ignore[no-any-return]

    def _turn(self, kind: str, server_id: int) -> asyncio.Lock:
        """One server has one job of a kind running, so it cannot take every worker."""
        return self._turns.setdefault((kind, server_id), asyncio.Lock())


def _new_executor() -> Any:
    # Unlike the standard library's, it does not run the host program's main module again.
    return ProcessPoolExecutor(1, timeout=IDLE_EXIT, initializer=_step_back)


def _step_back() -> None:
    # Ctrl-C reaches every process of the terminal, and the bot stops its own workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(_NICENESS)


def _guarded(work: Callable[..., T], arguments: tuple[Any, ...]) -> tuple[T | None, Exception | None]:
    try:
        return work(*arguments), None
    except Refusal as refusal:
        return None, refusal
    except Exception as fault:
        return None, WorkerFault(f"{type(fault).__name__}\n{''.join(traceback.format_tb(fault.__traceback__))}")
