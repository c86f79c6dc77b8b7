"""A database that a released version wrote opens whole, and its fights go on."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from bot.store.database import Database
from bot.store.upgrade import revisions
from bot.table import buttons, inbox
from bot.table.base import audit
from bot.table.base.actions import action
from bot.table.base.caller import Caller
from bot.table.base.posts import POSTS
from bot.table.base.runner import Table
from bot.table.delivery import outbox
from bot.table.records import logs
from tests.support.released.load import DUMPS, load, rows


class Server:
    def __init__(self, path):
        self.path = path
        ((latest,),) = self.rows("SELECT max(written_at) FROM orders")
        self.now = datetime.fromisoformat(latest).replace(tzinfo=UTC) + timedelta(minutes=1)
        self.table = Table(Database(f"sqlite+aiosqlite:///{path}"), lambda: self.now)

    def rows(self, query, *values):
        return rows(self.path, query, *values)

    def fight_of(self, name):
        """The id and the latest round of the fighter's running fight."""
        running = "SELECT f.id, round_id FROM fights f JOIN seats ON fight_id = f.id WHERE name = ? AND NOT over"
        return self.rows(running, name)[0]

    def gm(self, fight_id):
        where = (
            "SELECT user_id, f.channel_id, guild_id FROM fights f JOIN campaigns c ON c.id = f.campaign_id"
            " JOIN game_masters g ON g.campaign_id = c.id WHERE f.id = ?"
        )
        return Caller(*self.rows(where, fight_id)[0])

    async def write(self, name, text):
        player = "SELECT user_id, dm_channel_id FROM players JOIN seats USING (user_id) WHERE name = ?"
        self.now += timedelta(seconds=1)
        dm = inbox.Dm(int(self.now.timestamp()), text, self.now)
        assert await self.table.answer(Caller(*self.rows(player, name)[0]), inbox.receive, dm) is None

    async def press(self, fight_id, verb, *arguments):
        return await self.table.answer(self.gm(fight_id), buttons.tap, action(verb, *arguments), [])

    async def verifies(self, fight_id, number=None):
        verdict = await self.table.answer(self.gm(fight_id), logs.verify, number)
        return "✅" in verdict.text

    def phase(self, round_id):
        return self.rows("SELECT phase FROM rounds WHERE id = ?", round_id)[0][0]


@pytest.fixture(params=DUMPS, ids=lambda dump: dump.stem)
def dump(request):
    return request.param


@pytest.fixture
async def server(tmp_path, dump):
    server = Server(load(tmp_path / "orders.db", dump))
    await server.table.database.open()
    yield server
    await server.table.database.close()


async def test_every_row_is_still_there(server, dump, tmp_path):
    assert server.rows("SELECT * FROM alembic_version") == [(revisions()[0],)]
    assert server.rows("PRAGMA integrity_check") == [("ok",)]
    assert server.rows("PRAGMA foreign_key_check") == []
    with closing(sqlite3.connect(load(tmp_path / "as-released.db", dump))) as old:
        tables = old.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'alembic_version'")
        for (table,) in tables.fetchall():
            cursor = old.execute(f"SELECT * FROM {table}")
            columns = ", ".join(f'"{each[0]}"' for each in cursor.description)
            released = set(cursor)
            assert released, f"the fixture has nothing in {table}"
            assert released <= set(server.rows(f"SELECT {columns} FROM {table}")), table


async def test_the_old_rounds_of_both_games_verify(server):
    played = server.rows(
        "SELECT DISTINCT f.id, system, over,"
        " (SELECT count(*) FROM fights WHERE channel_id = f.channel_id AND id <= f.id)"
        " FROM fights f JOIN campaigns c ON c.id = campaign_id JOIN rounds ON fight_id = f.id WHERE phase = 'resolved'"
    )
    assert {(game, over) for _, game, over, _ in played} >= {(g, o) for g in ("aerial", "fairy-crisis") for o in (0, 1)}
    for fight_id, _, _, number in played:
        assert await server.verifies(fight_id, str(number))


async def test_an_open_round_plays_on_with_its_sealed_order_and_its_seed(server):
    fight_id, round_id = server.fight_of("Anna")
    ((seed,),) = server.rows("SELECT seed FROM rounds WHERE id = ?", round_id)
    await server.write("Hans", "evade 2")
    assert server.phase(round_id) == "resolved"
    (report,) = server.rows("SELECT post FROM outbox WHERE NOT private AND post LIKE '%SEALEDMARK%'")
    assert seed in report[0]
    assert await server.verifies(fight_id)


async def test_an_open_round_of_fairy_crisis_plays_on(server):
    fight_id, round_id = server.fight_of("Vera")
    await server.write("Vera", "pass")
    await server.press(fight_id, "resolve", round_id)
    assert server.phase(round_id) == "resolved"
    assert server.rows("SELECT count(*) FROM orders WHERE round_id = ? AND source = 'player'", round_id) == [(2,)]
    assert await server.verifies(fight_id)


async def test_the_locked_round_is_published_by_its_old_button(server):
    fight_id, round_id = server.fight_of("Ольга")
    assert server.phase(round_id) == "locked"
    ((revision,),) = server.rows("SELECT revision FROM rounds WHERE id = ?", round_id)
    await server.press(fight_id, "publish", round_id, revision)
    assert server.phase(round_id) == "resolved"
    assert await server.verifies(fight_id)


async def test_the_audit_reads_and_the_held_message_can_go(server):
    told = await server.table.answer(server.gm(server.fight_of("Anna")[0]), audit.show)
    assert "A miscount" in told.text
    ((address, post),) = server.rows("SELECT address, post FROM outbox WHERE held")
    fight_id, _ = server.fight_of("Vera")
    await server.press(fight_id, "retry", fight_id)
    mail = await server.table.run(outbox.exchange, [])
    assert mail.lanes[address][0].post == POSTS.validate_json(post)
