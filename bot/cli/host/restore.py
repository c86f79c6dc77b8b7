"""`sealed-orders restore`. The copy is checked and made ready apart, and takes the database's place in one step."""

import asyncio
import os
import sqlite3
import sys
import tempfile
from collections.abc import Mapping
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import text
from sqlalchemy.exc import SQLAlchemyError

from bot.cli.host.backup import dated
from bot.cli.terminal import FAILED, complain, show
from bot.narrative.voice import Voice
from bot.settings import load_settings
from bot.store import backup
from bot.store.database import Database
from bot.store.lock import LOCK, sole_writer
from bot.store.upgrade import revisions
from bot.table.base.runner import Table
from bot.table.base.transaction import Tx
from bot.table.records import after_restore
from rules.notes import Note, Refusal, note


def restore(source: Path | None, voice: Voice, *, as_is: bool) -> int:
    """With no source, the database has been put back by other means, and only its fights need seeing to."""
    settings = load_settings()
    path = settings.sqlite_path
    if source and not path:
        raise Refusal("backup-postgres")
    if source and path:
        _check(source, path)
    elif path and not path.is_file():
        raise Refusal("backup-no-database", path=str(path))
    try:
        if path is None:
            told = asyncio.run(_rewind(settings.database_url, {}))
        else:
            with sole_writer(path):
                told = _replace(source or path, path.resolve(), as_is=as_is)
    except Refusal as refusal:
        complain(voice, refusal.note)
        return FAILED
    except (SQLAlchemyError, sqlite3.Error, OSError) as failure:
        complain(voice, note("restore-failed", cause=settings.censor(backup.cause_of(failure))))
        return FAILED
    show("\n".join(map(voice.plain, [note("restore-done"), *told])))
    return 0


def _check(source: Path, path: Path) -> None:
    if not source.is_file():
        raise Refusal("file-in", path=str(source), cause=note("file-missing"))
    if path.exists() and source.samefile(path):
        raise Refusal("restore-itself")
    try:
        with closing(backup.reader(source)) as connection:
            revision = connection.execute("SELECT version_num FROM alembic_version").fetchone()
            orphan = connection.execute("PRAGMA foreign_key_check").fetchone()
            cause = backup.damage(connection) or (orphan and note("doctor-orphans", table=orphan[0]))
    except sqlite3.Error as failure:
        revision, cause = None, backup.cause_of(failure)
    if cause or not revision:
        raise Refusal("restore-unfit", path=str(source), cause=cause or note("doctor-empty"))
    if revision[0] not in revisions():
        raise Refusal("database-newer", revision=str(revision[0]))


def _replace(source: Path, path: Path, *, as_is: bool) -> list[Note]:
    told: list[Note] = []
    owner = (path if path.exists() else path.parent).stat()
    _hand_over(backup.beside(path, LOCK), owner)
    with tempfile.TemporaryDirectory(backup.PARTIAL, f"{path.name}.", path.parent) as folder:
        staged, ready = Path(folder, "staged"), Path(folder, "ready")
        backup.snapshot(source, staged)
        if not as_is:
            told += asyncio.run(_rewind(f"sqlite+aiosqlite:///{staged}", _ids_given(path)))
        backup.snapshot(staged, ready)
        _hand_over(ready, owner)
        if path.exists():
            kept = dated(path, "replaced")
            backup.set_aside(path, kept)
            told.append(note("restore-kept", path=str(kept)))
        backup.swap_in(ready, path)
    return told


def _hand_over(file: Path, owner: os.stat_result) -> None:
    """A private file made under sudo would shut the bot's own user out."""
    if sys.platform != "win32" and os.geteuid() == 0:
        os.chown(file, owner.st_uid, owner.st_gid, follow_symlinks=False)


def _ids_given(path: Path) -> dict[str, int]:
    """The last id of each table in the database being replaced, if it can still be read."""
    with suppress(sqlite3.Error), closing(backup.reader(path)) as connection:
        return dict(connection.execute("SELECT name, seq FROM sqlite_sequence"))
    return {}


async def _rewind(url: str, ids_given: Mapping[str, int]) -> list[Note]:
    table = Table(Database(url), lambda: datetime.now(UTC))
    await table.database.open()
    try:
        await table.run(_require_solitude)
        fights, dropped = await table.run(after_restore.cut_off, ids_given)
        told = [note("restore-rewound", fights=len(fights), messages=dropped)]
        for fight_id in fights:
            try:
                await table.run(after_restore.tell, fight_id)
            except (ValueError, LookupError):
                # One fight that does not load must not keep the others from coming back.
                told.append(note("doctor-fight-broken", fight=fight_id))
        return told
    finally:
        await table.database.close()


def _require_solitude(tx: Tx) -> None:
    """Bots on PostgreSQL hold no lock file, but they keep their connections open."""
    others = (
        "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
        " AND backend_type = 'client backend'"
    )
    if tx.session.get_bind().dialect.name == "postgresql" and tx.session.scalar(text(others)):
        raise Refusal("restore-connected")
