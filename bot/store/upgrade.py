"""Alembic at start-up: every pending migration in one transaction, or none."""

import logging
from contextlib import suppress
from importlib.resources import files
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from bot.store.backup import PARTIAL, beside, snapshot
from rules.notes import Refusal

BACKUPS_KEPT = 3
# "SealMigr" in ASCII, to stay clear of the advisory locks that anything else takes.
MIGRATION_LOCK = 0x5365616C4D696772

log = logging.getLogger(__name__)


def alembic_config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(files("migrations")).replace("%", "%%"))
    return config


def revisions() -> list[str]:
    """Those that this version knows, the latest first."""
    return [script.revision for script in ScriptDirectory.from_config(alembic_config()).walk_revisions()]


def revision_of(connection: Connection) -> str | None:
    """None for an empty database. One from a later version is refused."""
    current = MigrationContext.configure(connection).get_current_revision()
    if current and current not in revisions():
        raise Refusal("database-newer", revision=current)
    return current


def upgrade(connection: Connection) -> None:
    if connection.dialect.name == "sqlite":
        _upgrade_sqlite(connection)
        return
    with connection.begin():
        # Whoever waited here must then see what the other process committed, whatever the server's default.
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL READ COMMITTED")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
        if revision_of(connection) != revisions()[0]:
            command.upgrade(alembic_config(connection), "head")


def _upgrade_sqlite(connection: Connection) -> None:
    with connection.begin():
        current = revision_of(connection)
        file = connection.exec_driver_sql("PRAGMA database_list").all()[0].file
    if current == revisions()[0]:
        return
    if current and file:
        _back_up(Path(file), current)
    # Rebuilding a table would cascade deletes into its children, and the switch works only outside a transaction.
    _foreign_keys(connection, "OFF")
    try:
        with connection.begin():
            command.upgrade(alembic_config(connection), "head")
            if broken := connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                raise Refusal("database-inconsistent", table=broken[0])
    finally:
        _foreign_keys(connection, "ON")


def _back_up(path: Path, revision: str) -> None:
    # One name a revision, so that a migration which fails at every start cannot push the older copies out.
    prefix = beside(path, ".revision-").name
    target = path.with_name(prefix + revision)
    earlier = [each for each in path.parent.iterdir() if each.name.startswith(prefix) and each != target]
    for leftover in (each for each in earlier if PARTIAL in each.name.removeprefix(prefix)):
        leftover.unlink()
    try:
        snapshot(path, target)
    except Refusal as refusal:
        raise Refusal("upgrade-no-backup", cause=refusal.note) from None
    log.info("Saved the database as %s before migrating it", target)
    older = [copy for each in revisions() if (copy := path.with_name(prefix + each)) in earlier]
    for copy in older[BACKUPS_KEPT - 1 :]:
        with suppress(OSError):
            copy.unlink()


def _foreign_keys(connection: Connection, state: str) -> None:
    cursor = connection.connection.cursor()
    cursor.execute(f"PRAGMA foreign_keys = {state}")
    cursor.close()
