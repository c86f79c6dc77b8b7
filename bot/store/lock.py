"""One writing process for a SQLite file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.store.backup import beside, cause_of
from rules.notes import Refusal

LOCK = ".lock"


@contextmanager
def sole_writer(path: Path) -> Iterator[None]:
    """The lock is the operating system's, so it goes with the process however that ends."""
    # Resolved, so that two names of one file share a lock.
    lock = FileLock(beside(path.resolve(), LOCK))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except Timeout:
        raise Refusal("database-in-use", path=str(path)) from None
    except OSError as failure:
        raise Refusal("database-unusable", path=str(path), cause=cause_of(failure)) from None
    try:
        yield
    finally:
        lock.release()
