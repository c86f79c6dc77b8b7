"""`sealed-orders run`, with a client that never reaches the network."""

import asyncio
import logging
import os
import signal
import sqlite3
import subprocess
import sys
import threading
import warnings
from pathlib import Path
from types import SimpleNamespace

import aiohttp
import discord
import pytest
from sqlalchemy.exc import OperationalError

from bot.app import create_bot
from bot.cli.host.backoff import LONGEST_WAIT, Starts
from bot.cli.main import execute
from bot.table.base import bot_state
from rules.notes import Refusal
from tests.support.paths import ROOT
from tests.support.released.load import rows

TOKEN = "made.up-token_1"


@pytest.fixture
def client(monkeypatch):
    """Stands in for the bot. A test gives it a `start`."""
    client = discord.Client(intents=discord.Intents.none())
    monkeypatch.setattr("bot.cli.host.run.create_bot", lambda: client)
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    client.start, client.healthy = None, False
    return client


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(
    ("failure", "named"),
    [
        (discord.LoginFailure(), "DISCORD_TOKEN"),
        (aiohttp.ClientOSError(101, "Network is unreachable"), "discord.com"),
        (TimeoutError(), "discord.com"),
        (discord.HTTPException(SimpleNamespace(status=503, reason=""), ""), "503"),
        (OperationalError("BEGIN", None, sqlite3.OperationalError("unable to open database file")), "DATABASE_URL"),
        (PermissionError(13, "Permission denied"), "DATABASE_URL"),
        (Refusal("setting-database_url"), "DATABASE_URL"),
    ],
)
def test_a_failed_start_is_one_line(cli, client, failure, named, language):
    async def start(token, reconnect):
        raise failure

    client.start = start
    result = cli("run", "--lang", language)
    (line,) = result.err.splitlines()
    assert result.status == 1
    assert named in line
    assert TOKEN not in line


def test_the_bot_runs_with_the_token_until_it_is_terminated(cli, client, monkeypatch):
    tokens = []

    async def start(token, reconnect):
        tokens.append(token)
        # These two would log the text of players' orders.
        assert not any(logging.getLogger(name).isEnabledFor(logging.DEBUG) for name in ("discord.gateway", "aiosqlite"))
        signal.raise_signal(signal.SIGTERM)
        await asyncio.Event().wait()

    client.start = start
    monkeypatch.setenv("LOG_LEVEL", "DEBUG")
    assert cli("run").status == 0
    assert tokens == [TOKEN]
    assert client.is_closed()


def test_a_bad_setting_is_one_line(cli, client, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "orders")
    result = cli("run")
    assert (result.status, result.err.count("\n")) == (2, 1)
    assert "DATABASE_URL" in result.err


def test_with_no_token_it_says_how_to_get_one_and_opens_the_demo(cli):
    result = cli("run")
    assert result.status == 0
    assert "discord.com/developers" in result.out.splitlines()[0]
    assert "round 1" in result.out.casefold()


def test_a_closed_standard_input_ends_the_demo(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", None)
    assert (execute(["run"]), capsys.readouterr().err) == (0, "")


def test_a_service_with_no_token_fails_instead(cli):
    result = cli("run", "--no-demo")
    assert (result.status, result.out) == (2, "")
    assert "DISCORD_TOKEN" in result.err


async def stop(token, reconnect):
    signal.raise_signal(signal.SIGTERM)
    await asyncio.Event().wait()


def test_sigterm_lets_the_transaction_in_progress_commit(cli, client, monkeypatch):
    bot = create_bot()
    monkeypatch.setattr("bot.cli.host.run.create_bot", lambda: bot)

    def work(tx):
        signal.raise_signal(signal.SIGTERM)
        for number in range(50):
            bot_state.remember(tx, f"row {number}", "written")
            tx.session.flush()

    async def synced():
        await bot.table.run(work)
        await asyncio.Event().wait()

    bot.start, bot._sync_commands = lambda token, reconnect: bot.setup_hook(), synced
    assert cli("run") == (0, "", "")
    # A database that was closed has no log left.
    assert not Path("sealed-orders.db-wal").exists()
    assert rows("sealed-orders.db", "SELECT count(*) FROM memos WHERE value = 'written'") == [(50,)]
    assert os.name != "posix" or Path("sealed-orders.db").stat().st_mode & 0o077 == 0


def test_a_second_bot_is_refused_until_the_first_is_dead(cli, client):
    hold = (
        "import pathlib; from bot.store.lock import sole_writer\n"
        "with sole_writer(pathlib.Path('sealed-orders.db')): input('held\\n')"
    )
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    client.start = stop
    with subprocess.Popen([sys.executable, "-c", hold], stdin=-1, stdout=-1, env=environment, text=True) as first:
        assert first.stdout.readline() == "held\n"
        Path("sealed-orders.db.alive").touch()
        result = cli("run")
        first.kill()
    assert (result.status, result.err.count("\n")) == (1, 1)
    assert "already running on sealed-orders.db" in result.err
    assert Path("sealed-orders.db.alive").exists()
    assert cli("run").status == 0


def test_a_crash_loop_waits_before_it_logs_in_and_a_stop_ends_the_wait(cli, client, monkeypatch):
    logins = []

    async def start(token, reconnect):
        logins.append(token)
        raise discord.LoginFailure

    client.start = start
    monkeypatch.setattr("bot.cli.host.backoff.FIRST_WAIT", LONGEST_WAIT)
    assert [cli("run").status for _ in range(3)] == [1, 1, 1]
    with monkeypatch.context() as patch:
        told = []
        patch.setattr(
            "bot.cli.host.run.complain", lambda _, note: (told.append(note), signal.raise_signal(signal.SIGTERM))
        )
        assert cli("run").status == 0
    assert ([each.key for each in told], len(logins)) == (["run-backing-off"], 3)
    assert (cli("run").status, len(logins)) == (1, 4)


def test_a_day_of_crashes_stays_far_below_discords_limit(monkeypatch):
    file, now, logins = Path("starts"), 1_000_000, 0
    file.write_text("\0torn")
    monkeypatch.setattr("bot.cli.host.backoff.time", SimpleNamespace(time=lambda: now))
    while now < 1_000_000 + 24 * 3600 and logins < 1000:
        starts = Starts(file)
        now += starts.wait
        starts.add()
        os.utime(file, (now, now))
        logins += 1
    assert 90 < logins < 110


@pytest.mark.parametrize("level", ["DEBUG", "INFO", "ERROR"])
def test_no_secret_reaches_the_log(cli, client, monkeypatch, level):
    secret, password = "evade 2, attack Hans", "hunter%402"
    monkeypatch.setenv("LOG_LEVEL", level)
    monkeypatch.setenv("DATABASE_URL", f"postgres://me:{password}@127.0.0.1/never-opened")

    def fail(text):
        try:
            raise KeyError(text)
        except KeyError as cause:
            raise ExceptionGroup(text, [ValueError(text)]) from cause

    class Litter:
        def __del__(self):
            fail(secret)

    async def forgotten():
        fail(secret)

    async def start(token, reconnect):
        asyncio.get_running_loop().create_task(forgotten())
        asyncio.get_running_loop().call_soon(fail, secret)
        await asyncio.sleep(0)
        thread = threading.Thread(target=fail, args=[secret])
        thread.start()
        thread.join()
        Litter()
        warnings.warn(secret, stacklevel=1)
        for library in ("discord.gateway", "aiosqlite", "sqlalchemy.pool", "aiohttp.client"):
            logging.getLogger(library).error("Shard %s got %s", 7, {"content": secret})
        logging.getLogger("sqlalchemy.pool").error(f"Lost {secret}")
        logging.getLogger("bot.chat").error("Using %s, %s and hunter@2", token, password)
        fail(secret)

    client.start = start
    # pytest's own handlers would keep the forgotten task alive, and with it its fault.
    monkeypatch.setattr(logging.getLogger(), "handlers", [])
    result = cli("run")
    assert result.status == 1
    assert [each for each in (secret, TOKEN, "hunter") if each in result.out + result.err] == []
    for kept in ("Shard 7 got …", "never retrieved", "Exception in callback", "KeyError", "ValueError", "in fail"):
        assert kept in result.err
    assert result.err.count("Uncaught fault") == 2
