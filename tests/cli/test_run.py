"""`sealed-orders run`, with a client that never reaches the network."""

import asyncio
import logging
import signal
import sqlite3
from types import SimpleNamespace

import aiohttp
import discord
import pytest
from sqlalchemy.exc import OperationalError

from bot.cli.main import execute
from rules.notes import Refusal

TOKEN = "made.up-token_1"


@pytest.fixture
def client(monkeypatch):
    """Stands in for the bot. A test gives it a `start`."""
    client = discord.Client(intents=discord.Intents.none())
    monkeypatch.setattr("bot.cli.run.create_bot", lambda: client)
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    client.start = None
    yield client
    logging.getLogger("bot").setLevel(logging.NOTSET)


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
        signal.raise_signal(signal.SIGTERM)
        await asyncio.Event().wait()

    client.start = start
    monkeypatch.setenv("LOG_LEVEL", "DEBUG")
    assert cli("run").status == 0
    assert tokens == [TOKEN]
    assert client.is_closed()
    # These two would log the text of players' orders.
    assert not any(logging.getLogger(name).isEnabledFor(logging.DEBUG) for name in ("discord.gateway", "aiosqlite"))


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
