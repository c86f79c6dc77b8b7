"""What `doctor` looks at inside the database, through a connection that cannot write."""

import asyncio
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal

from sqlalchemy import Connection, NullPool, create_engine, func, select
from sqlalchemy.ext.asyncio import create_async_engine
from sqlalchemy.orm import Session

from bot.settings import Settings
from bot.store.backup import cause_of, damage, reader
from bot.store.models import Campaign, Fight, OutboxMessage
from bot.store.upgrade import revision_of, revisions
from bot.table.base.campaign_options import options_of
from rules.games import GAMES, GameUnavailable
from rules.notes import Note, Refusal, note

Finding = tuple[Literal["ok", "warn", "fail"], Note]

OVERDUE = timedelta(hours=1)


def examine(settings: Settings) -> Iterator[Finding]:
    try:
        if settings.sqlite_path:
            yield from _sqlite(settings.sqlite_path)
        else:
            yield from asyncio.run(_postgres(settings.database_url))
    except Refusal as refusal:
        yield "fail", refusal.note
    except Exception as failure:
        # asyncpg's failures to connect share no base class with SQLAlchemy's.
        yield "fail", note("doctor-unreadable", cause=settings.censor(cause_of(failure)))


def _sqlite(path: Path) -> Iterator[Finding]:
    with closing(reader(path)) as file:
        # One reading, however much the bot writes meanwhile.
        file.execute("BEGIN")
        if found := damage(file):
            raise sqlite3.DatabaseError(found)
        orphans = sorted({row[0] for row in file.execute("PRAGMA foreign_key_check")})
    for table in orphans:
        yield "fail", note("doctor-orphans", table=table)
    if not orphans:
        yield "ok", note("doctor-intact")
    with create_engine("sqlite://", creator=lambda: reader(path), poolclass=NullPool).connect() as connection:
        connection.exec_driver_sql("BEGIN")
        yield from _contents(connection)


async def _postgres(url: str) -> list[Finding]:
    engine = create_async_engine(url, poolclass=NullPool, hide_parameters=True, connect_args={"timeout": 10})
    async with engine.connect() as connection:
        await connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        return [("ok", note("doctor-postgres")), *await connection.run_sync(lambda each: list(_contents(each)))]


def _contents(connection: Connection) -> Iterator[Finding]:
    revision = revision_of(connection)
    if revision is None:
        yield "warn", note("doctor-empty")
    elif revision != revisions()[0]:
        yield "warn", note("doctor-schema-old", revision=revision, latest=revisions()[0])
    else:
        yield "ok", note("doctor-schema", revision=revision)
        with Session(connection) as session:
            yield from _fights(session)
            yield from _outbox(session)


def _fights(session: Session) -> Iterator[Finding]:
    absent = select(Campaign.system, func.count()).where(Campaign.system.not_in(list(GAMES))).group_by(Campaign.system)
    for system, count in session.execute(absent.order_by(Campaign.system)).all():
        yield "warn", note("doctor-game-absent", name=system, count=count)
    running = session.scalars(select(Fight.id).where(~Fight.over).order_by(Fight.id)).all()
    broken = [fight_id for fight_id in running if not _loads(session, fight_id)]
    for fight_id in broken:
        yield "fail", note("doctor-fight-broken", fight=fight_id)
    if not broken:
        yield "ok", note("doctor-fights", count=len(running))


def _loads(session: Session, fight_id: int) -> bool:
    try:
        fight = session.get_one(Fight, fight_id)
        game, played = GAMES[fight.setting.system], fight.round
        options_of(fight.setting)
        battle = game.battles.validate_python(played.end or played.start)
        kept = [order for seat in fight.seats for order in (seat.last_order, seat.standing_order)]
        for order in (*kept, *(row.body for row in played.orders.values())):
            if order is not None:
                game.orders.validate_python(order)
    except GameUnavailable:
        # It is the game that is lacking, and that has been said.
        return True
    except (ValueError, LookupError, TypeError, AttributeError, Refusal):
        # The fault's text is not shown: it would quote the order.
        return False
    names = {fighter.name for fighter in battle.fighters}
    # Only a muster may be empty.
    return bool(names or not played.number) and names <= {seat.name for seat in fight.seats}


def _outbox(session: Session) -> Iterator[Finding]:
    blocked = select(OutboxMessage.address).where(OutboxMessage.held)
    held = (
        select(OutboxMessage.address, func.count())
        .where(OutboxMessage.address.in_(blocked))
        .group_by(OutboxMessage.address)
    )
    lanes = session.execute(held.order_by(OutboxMessage.address)).all()
    for address, count in lanes:
        yield "warn", note("doctor-outbox-held", channel=address, count=count)
    waiting = select(func.count()).select_from(OutboxMessage).where(OutboxMessage.address.not_in(blocked))
    if overdue := session.scalar(waiting.where(OutboxMessage.created_at < datetime.now(UTC) - OVERDUE)):
        yield "warn", note("doctor-outbox-old", count=overdue)
    elif not lanes:
        yield "ok", note("doctor-outbox", count=session.scalar(waiting) or 0)
