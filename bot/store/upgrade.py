"""Alembic at start-up: every pending migration in one transaction, or none."""

from importlib.resources import files

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from rules.notes import Refusal


def alembic_config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(files("migrations")).replace("%", "%%"))
    return config


def upgrade(connection: Connection) -> None:
    config = alembic_config(connection)
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    with connection.begin():
        current = MigrationContext.configure(connection).get_current_revision()
    if current == known[0]:
        return
    if current and current not in known:
        raise Refusal("database-newer", revision=current)
    # Rebuilding a table would cascade deletes into its children, and the switch works only outside a transaction.
    _foreign_keys(connection, "OFF")
    try:
        with connection.begin():
            command.upgrade(config, "head")
            if broken := connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                raise Refusal("database-inconsistent", table=broken[0])
    finally:
        _foreign_keys(connection, "ON")


def _foreign_keys(connection: Connection, state: str) -> None:
    cursor = connection.connection.cursor()
    cursor.execute(f"PRAGMA foreign_keys = {state}")
    cursor.close()
