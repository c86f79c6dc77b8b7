import asyncio
import shutil
import sqlite3
from contextlib import closing
from importlib.resources import files

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text
from sqlalchemy.ext.asyncio import create_async_engine

from bot.store.database import Database
from bot.store.models import Base
from bot.store.upgrade import MIGRATION_LOCK, alembic_config, revisions
from rules.notes import Refusal
from tests.support.released.load import DUMPS, everything, load, rows


def differences(session):
    return compare_metadata(MigrationContext.configure(session.connection()), Base.metadata)


async def test_the_migrations_build_exactly_the_models(tmp_path):
    database = Database(f"sqlite+aiosqlite:///{tmp_path / 'new' / 'orders.db'}")
    await database.open()
    assert await database.transact(differences) == []
    await database.close()


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
async def test_a_released_database_ends_up_with_the_schema_of_a_new_one(tmp_path, dump):
    database = Database(f"sqlite+aiosqlite:///{load(tmp_path / 'orders.db', dump)}")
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


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Adds a migration after the latest, as a later version would."""
    folder = shutil.copytree(str(files("migrations")), tmp_path / "migrations")
    monkeypatch.setattr("bot.store.upgrade.files", lambda package: folder)

    def add(name, *statements):
        body = "".join(f"    op.execute({each!r})\n" for each in (f"CREATE TABLE {name} (id INTEGER)", *statements))
        head = f"from alembic import op\nrevision = {name!r}\ndown_revision = {revisions()[0]!r}\n"
        (folder / "versions" / f"{name}.py").write_text(f"{head}def upgrade():\n{body}")

    return add


async def start(place):
    database = Database(place if isinstance(place, str) else f"sqlite+aiosqlite:///{place}")
    await database.open()
    await database.close()


def copies(path):
    return sorted(each.name.removeprefix("orders.db.revision-") for each in path.parent.glob("orders.db.*"))


async def test_a_database_is_copied_before_it_is_migrated_and_at_no_other_start(tmp_path, release):
    path = tmp_path / "orders.db"
    await start(path)
    await start(path)
    assert copies(path) == []
    rows(path, "INSERT INTO memos VALUES ('kept', 'yes')")
    before, revision = everything(path), revisions()[0]
    release("later", "DELETE FROM memos")
    await start(path)
    assert copies(path) == [revision]
    assert everything(tmp_path / f"orders.db.revision-{revision}") == before
    assert rows(path, "SELECT * FROM alembic_version") == [("later",)]


async def test_with_no_backup_there_is_no_migration(tmp_path, release):
    path = load(tmp_path / "orders.db")
    before = everything(path)
    release("later")
    (tmp_path / f"orders.db.revision-{DUMPS[0].stem}").mkdir()
    with pytest.raises(Refusal, match="upgrade-no-backup"):
        await start(path)
    assert everything(path) == before
    assert copies(path) == [DUMPS[0].stem]


async def test_three_copies_are_kept_however_often_a_migration_fails(tmp_path, release):
    path = tmp_path / "orders.db"
    await start(path)
    for name in ("v1", "v2", "v3", "v4"):
        release(name)
        await start(path)
    (tmp_path / "orders.db.revision-v4.killed.partial").touch()
    release("v5", "DELETE FROM nowhere")
    before = everything(path)
    for _ in range(3):
        with pytest.raises(Refusal, match="database-unusable"):
            await start(path)
    assert copies(path) == ["v2", "v3", "v4"]
    assert everything(path) == before


async def test_a_migration_that_orphans_rows_is_undone(tmp_path, release):
    path = load(tmp_path / "orders.db")
    before = everything(path)
    release("later", "DELETE FROM campaigns")
    with pytest.raises(Refusal, match="database-inconsistent"):
        await start(path)
    assert everything(path) == before


async def test_on_postgresql_the_migrations_build_exactly_the_models(postgres_url):
    database = Database(postgres_url)
    await database.open()
    assert await database.transact(differences) == []
    await database.close()


async def test_on_postgresql_a_start_waits_for_another_process_to_migrate(postgres_url):
    other = create_async_engine(postgres_url)
    async with other.begin() as connection:
        await connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
        starting = asyncio.create_task(start(postgres_url))
        waiting = text(f"SELECT count(*) FROM pg_locks WHERE NOT granted AND classid = {MIGRATION_LOCK >> 32}")
        while not await connection.scalar(waiting):
            assert not starting.done()
        await connection.run_sync(lambda each: command.upgrade(alembic_config(each), "head"))
    await starting
    async with other.connect() as connection:
        assert (await connection.exec_driver_sql("SELECT * FROM alembic_version")).all() == [(revisions()[0],)]
    await other.dispose()
