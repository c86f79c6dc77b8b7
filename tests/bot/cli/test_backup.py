"""`sealed-orders backup` and `restore`."""

import asyncio
import os
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest
from sqlalchemy import create_engine, select, text

from bot.store.database import Database
from bot.store.lock import sole_writer
from bot.store.models import Base
from bot.table import buttons, inbox
from bot.table.base.actions import action
from bot.table.base.caller import Caller
from bot.table.base.runner import Table
from rules.labelled_dice import commitment
from tests.support.released.load import everything, load, rows

LIVE, COPY = Path("sealed-orders.db"), Path("copy #1.db")


@pytest.fixture(autouse=True)
def _database(_clean_host):
    load(LIVE)


def use(work, url=f"sqlite+aiosqlite:///{LIVE}"):
    async def opened():
        table = Table(Database(url), lambda: datetime.now(UTC))
        await table.database.open()
        try:
            return await work(table)
        finally:
            await table.database.close()

    return asyncio.run(opened())


def scribble(path):
    """Overwrite the root page of the rounds."""
    ((page,),) = rows(path, "SELECT rootpage FROM sqlite_master WHERE name = 'rounds'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


def test_a_backup_holds_what_is_committed_while_a_bot_writes(cli):
    with sole_writer(LIVE), closing(sqlite3.connect(LIVE, isolation_level=None)) as bot:
        bot.execute("INSERT INTO memos VALUES ('only in the log', '')")
        committed = everything(LIVE)
        bot.execute("BEGIN IMMEDIATE")
        bot.execute("DELETE FROM orders")
        assert cli("backup", COPY).status == 0
        bot.execute("COMMIT")
    assert list(Path().glob("copy*")) == [COPY]
    assert everything(COPY) == committed
    assert os.name != "posix" or COPY.stat().st_mode & 0o777 == 0o600


def test_backups_with_no_name_never_overwrite_each_other(cli):
    Path("safe").mkdir()
    assert [cli("backup", *where).status for where in ([], [], ["safe"])] == [0, 0, 0]
    assert [len(list(Path(folder).glob("sealed-orders.db.backup-*"))) for folder in (".", "safe")] == [2, 1]


@pytest.mark.parametrize(("name", "status"), [(LIVE, 2), (f"{LIVE}-wal", 2), ("missing/copy.db", 1)])
def test_a_bad_name_is_refused_and_nothing_is_written(cli, name, status):
    before = LIVE.read_bytes()
    result = cli("backup", name, "--lang", "ru")
    assert (result.status, result.err.count("\n")) == (status, 1)
    assert (list(Path().iterdir()), LIVE.read_bytes()) == ([LIVE], before)


def test_a_damaged_or_missing_database_gives_no_backup(cli):
    scribble(LIVE)
    assert cli("backup", COPY).status == 1
    LIVE.unlink()
    assert cli("backup", COPY).status == 2
    assert list(Path().iterdir()) == []


def test_a_restore_keeps_what_it_replaces_and_plays_no_stale_log(cli):
    cli("backup", COPY)
    with closing(sqlite3.connect(load(Path("killed.db")), isolation_level=None)) as bot:
        bot.execute("DELETE FROM orders")
        later = everything("killed.db")
        for suffix in ("", "-wal", "-shm"):
            shutil.copy(f"killed.db{suffix}", f"{LIVE}{suffix}")
    result = cli("restore", COPY, "--as-is")
    (kept,) = Path().glob("sealed-orders.db.replaced-*")
    assert (result.status, kept.name in result.out) == (0, True)
    assert list(Path().glob("sealed-orders.db-*")) == list(Path().glob("*.partial")) == []
    assert (everything(LIVE), everything(kept)) == (everything(COPY), later)


@pytest.mark.parametrize("harm", [scribble, lambda path: path.write_bytes(b"noise" * 999)])
def test_a_damaged_database_is_replaced_and_kept_byte_for_byte(cli, harm):
    cli("backup", COPY)
    harm(LIVE)
    damaged = LIVE.read_bytes()
    assert cli("restore", COPY).status == 0
    assert [each.read_bytes() for each in Path().glob("sealed-orders.db.replaced-*")] == [damaged]
    assert rows(LIVE, "PRAGMA integrity_check") == [("ok",)]


@pytest.mark.parametrize(
    "harm",
    [
        scribble,
        Path.unlink,
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(path.read_bytes()[:50_000]),
        lambda path: rows(path, "DELETE FROM fights"),
        lambda path: rows(path, "DELETE FROM alembic_version"),
        lambda path: rows(path, "UPDATE alembic_version SET version_num = 'future'"),
    ],
)
def test_an_unsound_backup_is_refused(cli, harm):
    cli("backup", COPY)
    harm(COPY)
    before = LIVE.read_bytes()
    result = cli("restore", COPY, "--lang", "ru")
    assert (result.status, result.err.count("\n"), LIVE.read_bytes()) == (2, 1, before)


@pytest.mark.parametrize("arguments", [[], [LIVE], [LIVE, "--in-place"], ["--in-place", "--as-is"]])
def test_a_restore_needs_one_source(cli, arguments):
    assert (cli("restore", *arguments).status, list(Path().iterdir())) == (2, [LIVE])


def test_a_restore_is_refused_while_a_bot_runs(cli):
    cli("backup", COPY)
    before = LIVE.read_bytes()
    with sole_writer(LIVE):
        result = cli("restore", COPY)
    assert (result.status, LIVE.read_bytes()) == (1, before)
    assert "already running" in result.err


@pytest.mark.parametrize("source", [COPY, "--in-place"])
def test_restored_fights_wait_with_new_dice_and_nothing_is_sent_twice(cli, source):
    rows(LIVE, "UPDATE outbox SET held = 0")
    cli("backup", COPY)
    saved = COPY.read_bytes()
    assert cli("restore", source).status == 0
    assert COPY.read_bytes() == saved

    # The copy has an older schema, so its own columns are what a restore must keep.
    columns = ", ".join(name for (name,) in rows(COPY, "SELECT name FROM pragma_table_info('orders')"))
    for unchanged in (f"SELECT {columns} FROM orders", "SELECT id, seed FROM rounds WHERE phase != 'open'"):
        assert rows(LIVE, unchanged) == rows(COPY, unchanged)
    for renewed in ("SELECT seed FROM rounds WHERE phase = 'open'", "SELECT nonce FROM outbox"):
        assert set(rows(LIVE, renewed)).isdisjoint(rows(COPY, renewed))
    assert rows(LIVE, "SELECT paused FROM fights WHERE NOT over") == [(1,)] * 3
    assert rows(LIVE, "SELECT id FROM rounds WHERE wake_at IS NOT NULL") == []
    public = [post for (post,) in rows(LIVE, "SELECT post ->> 'text' FROM outbox WHERE NOT private")]
    assert sum(post.startswith("⏪") for post in public) == 3
    for (seed,) in rows(LIVE, "SELECT seed FROM rounds WHERE phase = 'open'"):
        assert commitment(seed) in str(public)
        assert seed not in str(public)
    assert "SEALEDMARK" not in str(public)


def test_a_restored_fight_ignores_the_lost_days_and_then_plays_on(cli):
    cli("backup", COPY)
    rows(LIVE, "UPDATE sqlite_sequence SET seq = 5000000 WHERE name = 'rounds'")
    meanwhile = datetime.now(UTC)
    cli("restore", COPY)
    ((fight_id, round_id, channel_id),) = rows(
        LIVE, "SELECT id, round_id, channel_id FROM fights WHERE title LIKE 'Sec%'"
    )
    gm = Caller(*rows(LIVE, "SELECT user_id, ?, guild_id FROM game_masters, campaigns", channel_id)[0])
    hans = Caller(
        *rows(LIVE, "SELECT user_id, dm_channel_id FROM players JOIN seats USING (user_id) WHERE name = 'Hans'")[0]
    )
    latest = f"SELECT round_id FROM fights WHERE id = {fight_id}"

    use(lambda table: table.answer(gm, buttons.tap, action("resume", round_id), []))
    use(lambda table: table.answer(hans, inbox.receive, inbox.Dm(1, "evade 2", meanwhile)))
    assert rows(LIVE, latest) == [(round_id,)]
    assert rows(LIVE, "SELECT deadline > datetime('now', '+23 hours') FROM rounds WHERE id = ?", round_id) == [(1,)]
    use(lambda table: table.answer(hans, inbox.receive, inbox.Dm(2, "evade 2", table.clock())))
    # The next round's id is on no button of the lost days.
    assert rows(LIVE, latest) == [(5000001,)]


def test_a_held_message_and_the_other_fights_outlast_a_broken_one(cli):
    rows(LIVE, "UPDATE rounds SET start = '[]' WHERE phase = 'locked'")
    cli("backup", COPY)
    LIVE.unlink()
    result = cli("restore", COPY)
    assert (result.status, result.out.count("does not load")) == (0, 1)
    assert rows(LIVE, "SELECT nonce FROM outbox WHERE held") == rows(COPY, "SELECT nonce FROM outbox WHERE held")


def test_postgresql_is_left_to_its_own_tools_and_then_rewound_in_place(cli, postgres_url, monkeypatch):
    def fill(session):
        with create_engine(f"sqlite:///{LIVE}").connect() as source:
            for table in Base.metadata.sorted_tables:
                if found := source.execute(select(table)).mappings().all():
                    session.execute(table.insert(), found)

    async def beside_a_bot(table):
        return await asyncio.to_thread(cli, "restore", "--in-place")

    def seeds(session):
        return session.execute(text("SELECT seed FROM rounds WHERE phase = 'open'")).all()

    use(lambda table: asyncio.sleep(0))
    use(lambda table: table.database.transact(fill), postgres_url)
    monkeypatch.setenv("DATABASE_URL", postgres_url)
    assert all("pg_dump" in cli(command, LIVE).err for command in ("backup", "restore"))
    assert "Stop every bot" in use(beside_a_bot, postgres_url).err
    assert "resume them: 3" in cli("restore", "--in-place").out
    assert set(use(lambda table: table.database.transact(seeds), postgres_url)).isdisjoint(
        rows(LIVE, "SELECT seed FROM rounds")
    )
    assert "Running fights: 3. All of them load" in cli("doctor").out
