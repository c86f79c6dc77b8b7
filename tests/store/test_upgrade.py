import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from bot.store.database import Database
from bot.store.models import Base
from rules.notes import Refusal


def differences(session):
    return compare_metadata(MigrationContext.configure(session.connection()), Base.metadata)


async def test_the_migrations_build_exactly_the_models(tmp_path):
    database = Database(f"sqlite+aiosqlite:///{tmp_path / 'new' / 'orders.db'}")
    await database.open()
    assert await database.transact(differences) == []
    await database.close()


async def test_a_database_from_a_later_version_is_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "orders.db")) as connection:
        connection.executescript("CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('x')")
    with pytest.raises(Refusal, match="database-newer"):
        await Database(f"sqlite+aiosqlite:///{tmp_path / 'orders.db'}").open()


async def test_a_file_that_is_no_database_is_named(tmp_path):
    (tmp_path / "orders.db").write_text("not a database, but long enough to be read as one" * 10)
    with pytest.raises(Refusal, match="database-unusable"):
        await Database(f"sqlite+aiosqlite:///{tmp_path / 'orders.db'}").open()
