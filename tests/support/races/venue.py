"""The real table and database with no Discord: a clock that the test moves, and everything that anybody was told."""

import asyncio
import itertools
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from sqlalchemy import delete, select

from bot.store.database import Database
from bot.store.models import Base, OutboxMessage
from bot.table import inbox
from bot.table.base.caller import Caller
from bot.table.base.posts import POSTS, Post
from bot.table.base.runner import Table
from bot.table.fight import lookup
from bot.table.messages import boards
from bot.table.rounds import deadlines
from rules.labelled_dice import commitment

GM, STRANGER, CHANNEL, SERVER = 9, 8, 100, 200
PLAYERS = {1: "Anna", 2: "Boris", 3: "Vera"}


@dataclass(frozen=True)
class Told:
    # A user, or the channel.
    to: int
    post: Post
    # The use case that it answers; None for what came through the outbox.
    answers: object = None

    @property
    def words(self):
        """All of it: text, labels, what the buttons carry, the picture's plan and the files."""
        return repr(self.post)


class Venue:
    def __init__(self, url, processes=1):
        self.url, self.processes = url, processes
        self.now = datetime(2030, 1, 1, tzinfo=UTC)
        self.seeds = []
        self.tables = []
        self.numbers = itertools.count(1000)
        self._turns = itertools.count()
        self._told = []

    async def start(self):
        for _ in range(self.processes):
            database = Database(self.url)
            await database.open()
            self.tables.append(Table(database, lambda: self.now, self._seed, lambda: "whim"))

    async def stop(self):
        await asyncio.gather(*(table.database.close() for table in self.tables))
        self.tables = []

    async def empty(self):
        def work(tx):
            for table in reversed(Base.metadata.sorted_tables):
                tx.session.execute(delete(table))

        await self.table.run(work)

    def _seed(self):
        self.seeds.append(commitment(f"venue/{len(self.seeds)}")[:32])
        return self.seeds[-1]

    @property
    def table(self):
        """The processes take turns, so calls made together land on different ones."""
        return self.tables[next(self._turns) % len(self.tables)]

    async def command(self, user, use_case, *arguments, private=False):
        place = (user,) if private else (CHANNEL, SERVER)
        caller = Caller(user, *place, manages_server=user == GM and not private, arrived_at=self.now)
        answer = await self.table.answer(caller, use_case, *arguments)
        if isinstance(answer, Post):
            self._told.append(Told(CHANNEL if answer.public else user, answer, use_case))
        return answer

    async def write(self, user, text, edits=None):
        dm = inbox.Dm(edits or next(self.numbers), text, self.now, edited=bool(edits))
        await self.command(user, inbox.receive, dm, private=True)
        return dm.message_id

    async def ring(self, seconds):
        self.now += timedelta(seconds=seconds)
        for _ in range(20):
            table = self.table
            due = await table.run(deadlines.earliest)
            if due is None or due[1] > self.now:
                return
            await table.run(deadlines.fire, due[0])
        raise AssertionError("a timer rings and rings")

    async def collect(self):
        """Everything said since the last time, the outbox in the order written."""
        told, self._told = self._told, []
        return told + await self.table.run(_take_outbox)


def _take_outbox(tx):
    told, drawn = [], set()
    for parcel in tx.session.scalars(select(OutboxMessage).order_by(OutboxMessage.id)).all():
        assert parcel.private == (parcel.address != CHANNEL)
        if parcel.board_of is None:
            told.append(Told(parcel.address, POSTS.validate_python(parcel.post)))
        elif parcel.board_of not in drawn:
            drawn.add(parcel.board_of)
            context, played = lookup.of_round(tx, parcel.board_of)
            told.append(Told(parcel.address, boards.draw(context, played, context.voice)))
            played.board_id = 1
    tx.session.execute(delete(OutboxMessage))
    return told
