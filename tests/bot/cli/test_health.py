"""`sealed-orders health` against a running bot's heartbeat."""

import asyncio
import os
import signal
from pathlib import Path
from types import SimpleNamespace

import discord

from bot.cli.host.health import health
from bot.narrative.voice import Voice
from bot.settings import Settings

ALIVE = Path("sealed-orders.db.alive")


def test_it_tells_a_working_bot_from_a_disconnected_failing_stuck_or_stopped_one(cli, monkeypatch):
    client = discord.Client(intents=discord.Intents.none())
    database, statuses = "working", {}

    async def transact(*_):
        if database == "failing":
            raise OSError
        if database == "stuck":
            await asyncio.Event().wait()

    async def look(state):
        for _ in range(5):
            await asyncio.sleep(0)
        statuses[state] = health(Voice("en"))

    async def start(token, reconnect):
        nonlocal database
        await look("starting")
        client.healthy = True
        await look("connected")
        client.healthy = False
        await look("disconnected")
        client.healthy, database = True, "failing"
        await look("failing")
        database = "working"
        await look("recovered")
        database = "stuck"
        await asyncio.sleep(0)
        os.utime(ALIVE, (0, 0))
        await look("stuck")
        signal.raise_signal(signal.SIGTERM)
        await asyncio.Event().wait()

    client.start, client.healthy, client.table = start, False, SimpleNamespace(run=transact)
    monkeypatch.setattr("bot.cli.host.run.create_bot", lambda: client)
    monkeypatch.setattr("bot.cli.host.health.BEAT", 0)
    monkeypatch.setenv("DISCORD_TOKEN", "made.up-token_1")
    # Left by a bot that was killed a moment ago.
    ALIVE.touch()
    result = cli("run")
    assert statuses == {"starting": 1, "connected": 0, "disconnected": 1, "failing": 1, "recovered": 0, "stuck": 1}
    assert "no sign of life" in result.err
    assert (result.status, ALIVE.exists(), cli("health", "--lang", "ru").status) == (0, False, 1)


def test_processes_that_share_a_folder_keep_their_own_heartbeats():
    shared = {"database_url": "postgres://db/orders", "shard_count": 4}
    first, second = (Settings(**shared, shard_ids=ids).process_file("alive") for ids in ("0-1", "2-3"))
    assert first != second
