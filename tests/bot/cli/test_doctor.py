"""`sealed-orders doctor`."""

import asyncio
import base64
import os
from pathlib import Path
from types import SimpleNamespace

import pytest
from sqlalchemy import make_url

from bot.store.database import Database
from bot.store.upgrade import revisions
from tests.support.released.load import load, rows

LIVE = Path("sealed-orders.db")
TOKEN = f"{base64.b64encode(b'1234567890123456789').decode().rstrip('=')}.madeup.{'x' * 38}"


@pytest.fixture(autouse=True)
def _sound(_clean_host, monkeypatch):
    async def migrate():
        database = Database(f"sqlite+aiosqlite:///{load(LIVE)}")
        await database.open()
        await database.close()

    asyncio.run(migrate())
    LIVE.chmod(0o600)
    rows(LIVE, "UPDATE outbox SET held = 0, created_at = datetime('now')")
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=2**30))


def findings(cli):
    """The exit status and whatever is not in order. It is asked in both languages, and must change nothing."""
    before = {each: each.read_bytes() for each in Path().iterdir()}
    english, russian = cli("doctor"), cli("doctor", "--lang", "ru")
    assert {each: each.read_bytes() for each in Path().iterdir()} == before
    assert (english.status, english.out.count("\n")) == (russian.status, russian.out.count("\n"))
    assert [each for each in (TOKEN, "SEALEDMARK") if each in english.out + russian.out] == []
    return english.status, "\n".join(line for line in english.out.splitlines() if not line.startswith("[ok]"))


def test_a_sound_host_passes(cli):
    assert findings(cli) == (0, "")
    assert "Running fights: 3. All of them load" in cli("doctor").out


@pytest.mark.parametrize(
    ("harm", "status", "named"),
    [
        ("UPDATE rounds SET start = '{}' WHERE phase = 'locked'", 1, "does not load"),
        ("UPDATE rounds SET start = '{' WHERE phase = 'locked'", 1, "does not load"),
        ("UPDATE orders SET body = '[\"SEALEDMARK\"]'", 1, "does not load"),
        ("UPDATE fights SET round_id = 999", 1, "does not load"),
        ("DELETE FROM characters", 1, "refers to rows that are missing"),
        ("UPDATE campaigns SET system = 'chess'", 0, "wait for the game “chess”"),
        ("UPDATE alembic_version SET version_num = 'future'", 1, "newer Sealed Orders"),
        ("DROP TABLE alembic_version", 0, "not been set up"),
        ("UPDATE outbox SET held = 1", 0, "held for channel"),
        ("UPDATE outbox SET created_at = datetime('now', '-2 hours')", 0, "over an hour"),
    ],
)
def test_a_fault_in_the_rows_is_named(cli, harm, status, named):
    rows(LIVE, harm)
    found, text = findings(cli)
    assert (found, named in text) == (status, True)


@pytest.mark.parametrize(
    ("name", "value"),
    [("DISCORD_TOKEN", ""), ("DISCORD_TOKEN", "a" * 32), ("DISCORD_TOKEN", f"z{TOKEN[1:]}"), ("SHARD_IDS", "0")],
)
def test_a_bad_setting_fails(cli, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    status, text = findings(cli)
    assert (status, name in text) == (1, True)


def test_a_damaged_file_fails_and_a_missing_one_is_not_created(cli):
    LIVE.write_bytes(LIVE.read_bytes()[:8192] + b"\xff" * 8192 + LIVE.read_bytes()[16384:])
    status, text = findings(cli)
    assert (status, "cannot be read" in text) == (1, True)
    LIVE.unlink()
    status, text = findings(cli)
    assert (status, "no database" in text) == (0, True)


def test_an_older_schema_is_reported_and_not_migrated(cli, monkeypatch):
    monkeypatch.setattr("bot.cli.host.doctor_database.revisions", lambda: ["later", *revisions()])
    status, text = findings(cli)
    assert (status, "upgrade it to later" in text) == (0, True)


@pytest.mark.parametrize(("megabytes", "status"), [(5, 1), (50, 0)])
def test_a_filling_disk_warns_and_then_fails(cli, monkeypatch, megabytes, status):
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=megabytes * 2**20))
    found, text = findings(cli)
    assert (found, f"nearly full: {megabytes} MB" in text) == (status, True)


@pytest.mark.skipif(os.name != "posix", reason="Windows has no file modes")
def test_files_that_others_can_read_are_pointed_out(cli):
    Path(".env").touch()
    for file in (LIVE, Path(".env")):
        file.chmod(0o644)
    status, text = findings(cli)
    assert (status, text.count("chmod 600")) == (0, 2)


def test_postgresql_is_not_set_up_by_it_and_its_password_is_not_shown(cli, postgres_url, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", postgres_url)
    assert findings(cli) == (0, "[warning] The database has not been set up by the bot yet.")
    wrong = make_url(postgres_url).set(password="hunter2", database="hunter2")
    monkeypatch.setenv("DATABASE_URL", wrong.render_as_string(hide_password=False))
    status, text = findings(cli)
    assert (status, "cannot be read" in text, "hunter2" in text) == (1, True, False)
