"""Copies of a SQLite file: whole, checked, private, and either there or not."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from rules.notes import Refusal

PARTIAL = ".partial"
# What SQLite keeps beside a database. Left beside another one, they would be played into it.
SIDECARS = ("-wal", "-shm", "-journal")


def beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def reader(path: Path) -> sqlite3.Connection:
    """A connection that changes nothing, whether or not the bot is running."""
    # Read-only never checkpoints the bot's log, but where there is no log it would leave an empty one behind.
    mode = "ro" if beside(path, "-wal").exists() else "rw"
    connection = sqlite3.connect(f"{path.resolve().as_uri()}?mode={mode}", uri=True, timeout=10)
    connection.execute("PRAGMA query_only = ON")
    return connection


def damage(connection: sqlite3.Connection) -> str | None:
    """The first thing wrong with the file's pages and indexes."""
    (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    return None if verdict == "ok" else " ".join(verdict.split())


def snapshot(source: Path, target: Path) -> None:
    """Copy the database as of one instant, into one file. A writer is not held up."""
    try:
        with _atomically(target) as partial, closing(reader(source)) as live, closing(sqlite3.connect(partial)) as copy:
            # In one step, which is one read transaction. Smaller steps start again at every write.
            live.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
            if found := damage(copy):
                raise sqlite3.DatabaseError(found)
    except (sqlite3.Error, OSError) as failure:
        raise Refusal("backup-failed", source=str(source), target=str(target), cause=cause_of(failure)) from None


def set_aside(path: Path, kept: Path) -> None:
    """Copy a database that nobody is writing. A damaged one is copied byte for byte, with its log."""
    try:
        snapshot(path, kept)
    except Refusal:
        for suffix in ("", *SIDECARS):
            if beside(path, suffix).exists():
                with _atomically(beside(kept, suffix)) as partial:
                    shutil.copyfile(beside(path, suffix), partial)


def swap_in(ready: Path, path: Path) -> None:
    """Put a closed database from the same disk in the place of one that nobody has open."""
    if path.exists():
        # With its log folded in, the old file is whole if the power fails before the new one is in place.
        with suppress(sqlite3.Error), closing(sqlite3.connect(path)) as old:
            old.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    for suffix in SIDECARS:
        beside(path, suffix).unlink(missing_ok=True)
    _rename(ready, path)


def cause_of(failure: BaseException) -> str:
    """One line from the system or the driver. SQLAlchemy's own text would quote the statement."""
    failure = getattr(failure, "orig", None) or failure
    return str(getattr(failure, "strerror", None) or failure).partition("\n")[0] or type(failure).__name__


@contextmanager
def _atomically(target: Path) -> Iterator[Path]:
    # mkstemp makes the file readable by its owner alone.
    handle, name = tempfile.mkstemp(PARTIAL, f"{target.name}.", target.parent)
    os.close(handle)
    partial = Path(name)
    try:
        yield partial
        _rename(partial, target)
    finally:
        for suffix in ("", *SIDECARS):
            beside(partial, suffix).unlink(missing_ok=True)


def _rename(ready: Path, target: Path) -> None:
    with ready.open("r+b") as file:
        os.fsync(file.fileno())
    ready.replace(target)
    # Windows and some network disks cannot sync a folder.
    with suppress(OSError):
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
