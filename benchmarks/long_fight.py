"""Fights at the stated limits, in a database that other fights share."""

import sqlite3
from contextlib import closing
from pathlib import Path

from benchmarks import fights
from bot.store.models import Order, Round
from bot.table.base import access
from bot.table.base.caller import Caller
from bot.table.base.runner import Table
from bot.table.base.transaction import Call
from bot.table.campaign import characters
from bot.table.fight import lookup
from bot.table.gm import interventions, squads
from bot.table.play import fights as fight_commands
from rules.battle import MAX_FIGHTERS
from tests.support.standin.world import Channel

ENEMIES = {"aerial": "Jaeger", "fairy-crisis": "Goblin"}
# Rounds that are really played, by the computer on both sides. A long fight repeats them, as after a GM's reset.
PLAYED = 2


async def seed(path: Path, channel: Channel, gm: int, system: str, rounds: int) -> None:
    """Sixty fighters, thirty a side, with `rounds` played and the next one open."""
    table, caller = await _campaign(path, channel, gm, system)
    for side in ("Blue", "Red"):
        await table.answer(caller, squads.add, f"{ENEMIES[system]} x{MAX_FIGHTERS // 2}", side, None, "reckless", None)
    await table.answer(caller, fight_commands.begin)
    for _ in range(PLAYED):
        await table.answer(caller, _resolve)
    await table.database.close()
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("DELETE FROM outbox")
        _repeat(connection, channel.id, rounds)


async def seed_aces(path: Path, channel: Channel, gm: int, player: int, system: str) -> None:
    """One player and 59 aces, in the first round."""
    table, caller = await _campaign(path, channel, gm, system)
    joining = Caller(player, channel.id, channel.guild_id)
    await table.answer(joining, characters.create, "Anna", None, None)
    await table.answer(joining, fight_commands.join, None, "Blue")
    for side, count in (("Blue", MAX_FIGHTERS // 2 - 1), ("Red", MAX_FIGHTERS // 2)):
        await table.answer(caller, squads.add, f"{ENEMIES[system]} x{count}", side, None, "ace", None)
    await table.answer(caller, fight_commands.begin)
    await table.database.close()


async def _campaign(path: Path, channel: Channel, gm: int, system: str) -> tuple[Table, Caller]:
    table, caller = fights.table_at(path), Caller(gm, channel.id, channel.guild_id, manages_server=True)
    await table.answer(caller, access.create, "Verdun", system, "en")
    await table.answer(caller, fight_commands.open_fight, None)
    return table, caller


def _resolve(call: Call) -> None:
    # As if the board had been posted.
    lookup.here(call).round.board_id = 1
    interventions.resolve(call)


def _repeat(connection: sqlite3.Connection, channel_id: int, rounds: int) -> None:
    ((fight_id, open_id),) = connection.execute("SELECT id, round_id FROM fights WHERE channel_id = ?", [channel_id])
    resolved = "SELECT id FROM rounds WHERE fight_id = ? AND phase = 'resolved' ORDER BY number"
    played = [round_id for (round_id,) in connection.execute(resolved, [fight_id])]
    assert len(played) == PLAYED and open_id not in played
    of_round = ", ".join(f'"{each.name}"' for each in Round.__table__.columns if each.name not in ("id", "number"))
    of_order = ", ".join(f'"{each.name}"' for each in Order.__table__.columns if each.name != "round_id")
    for number in range(PLAYED + 1, rounds + 1):
        source = played[(number - 1) % PLAYED]
        copy = f"INSERT INTO rounds (number, {of_round}) SELECT ?, {of_round} FROM rounds WHERE id = ?"
        round_id = connection.execute(copy, [number, source]).lastrowid
        copy = f"INSERT INTO orders (round_id, {of_order}) SELECT ?, {of_order} FROM orders WHERE round_id = ?"
        connection.execute(copy, [round_id, source])
    connection.execute("UPDATE rounds SET number = ?, board_id = NULL WHERE id = ?", [rounds + 1, open_id])
