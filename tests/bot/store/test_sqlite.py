"""Statements run on the event loop, so nothing that can wait may be among them."""

import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest
from sqlalchemy import event, insert, select, text
from sqlalchemy.exc import IntegrityError

from bot.store import sqlite
from bot.store.database import Database
from bot.store.models import BotState, Campaign


@pytest.fixture
async def database(tmp_path):
    database = Database(f"sqlite+aiosqlite:///{tmp_path / 'bot.db'}")
    await database.open()
    yield database
    await database.close()


def remember(session, key):
    session.execute(insert(BotState).values(key=key, value=""))


def keys(session):
    return session.scalars(select(BotState.key).order_by(BotState.key)).all()


async def threads_of_a_write(database):
    """Whether each kind of statement ran on the loop's thread."""
    loop, ran = threading.get_ident(), {}
    async with database.engine.connect() as connection:
        driver = (await connection.get_raw_connection()).driver_connection
        await driver.set_trace_callback(lambda sql: ran.update({sql.split()[0]: threading.get_ident() == loop}))
    await database.transact(lambda session: remember(session, "a"))
    return ran["INSERT"], ran["COMMIT"]


async def test_only_the_commit_leaves_the_loop(database, monkeypatch):
    monkeypatch.setattr(sqlite, "_LONGEST_HOLD", float("inf"))
    assert await threads_of_a_write(database) == (True, False)


async def test_a_long_transaction_gives_the_loop_a_turn(database, monkeypatch):
    monkeypatch.setattr(sqlite, "_LONGEST_HOLD", 0)
    assert await threads_of_a_write(database) == (False, False)


async def test_the_loop_runs_while_another_program_holds_the_lock(database, tmp_path):
    with closing(sqlite3.connect(tmp_path / "bot.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        other.execute("INSERT INTO memos VALUES ('theirs', '')")
        waiting = asyncio.create_task(database.transact(keys))
        await asyncio.sleep(0.05)
        assert not waiting.done()
        other.execute("COMMIT")
    assert await waiting == ["theirs"]


@pytest.mark.parametrize(
    "query", [select(BotState.key).order_by(BotState.key), text("SELECT key FROM memos ORDER BY key")]
)
async def test_a_write_does_not_change_rows_that_were_already_asked_for(database, query):
    def work(session):
        for key in "abc":
            remember(session, key)
        asked = session.connection().execute(query)
        remember(session, "d")
        return asked.scalars().all()

    assert await database.transact(work) == ["a", "b", "c"]


async def test_json_is_stored_as_readable_text_and_comes_back_whole(database, tmp_path):
    customs = {"имя": 'Ёж "🦔"\n\x00', "id": 2**63 + 1, "share": 0.1, "list": [None, True]}
    campaign = Campaign(guild_id=1, channel_id=1, name="", system="aerial", language="ru", customs=customs)
    await database.transact(lambda session: session.add(campaign))
    assert await database.transact(lambda session: session.scalar(select(Campaign.customs))) == customs
    with closing(sqlite3.connect(tmp_path / "bot.db")) as other:
        assert "Ёж" in other.execute("SELECT customs FROM campaigns").fetchone()[0]


async def commits_during(database, *works):
    commits = []
    event.listen(database.engine.sync_engine, "commit", commits.append)
    results = await asyncio.gather(*map(database.transact, works), return_exceptions=True)
    return len(commits), results


async def test_transactions_that_wait_share_a_commit_and_each_fails_alone(database, monkeypatch):
    monkeypatch.setattr("bot.store.database._LONGEST_BATCH", float("inf"))

    def refused(session):
        remember(session, "b")
        raise LookupError

    commits, results = await commits_during(database, lambda s: remember(s, "a"), refused, keys)
    assert (commits, type(results[1]), results[2]) == (1, LookupError, ["a"])


async def test_a_database_error_in_a_shared_commit_fails_only_its_own_transaction(database):
    twice = [lambda session, key=key: session.add(BotState(key=key, value="")) for key in "aab"]
    _, results = await commits_during(database, *twice)
    assert [type(each) for each in results] == [type(None), IntegrityError, type(None)]
    assert await database.transact(keys) == ["a", "b"]


async def test_nobody_is_answered_before_the_shared_commit(database, tmp_path):
    async def answered(key):
        await database.transact(lambda session: remember(session, key))
        with closing(sqlite3.connect(tmp_path / "bot.db")) as other:
            return other.execute("SELECT count(*) FROM memos WHERE key = ?", [key]).fetchone()

    assert await asyncio.gather(*map(answered, "abc")) == [(1,)] * 3


async def test_the_private_names_that_the_dialect_uses_are_still_there(database):
    async with database.engine.connect() as connection:
        driver = (await connection.get_raw_connection()).driver_connection
        context = (await connection.execute(select(BotState.key))).context
        assert context._dbapi_connection.driver_connection is driver
    assert isinstance(driver._conn, sqlite3.Connection)
    assert isinstance(driver._thread, threading.Thread)
    assert driver._thread.daemon
    assert isinstance(context, sqlite._Statement)
