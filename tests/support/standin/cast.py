"""Fights for the real bot to run: setting one up, giving orders that can be traced, and reading what came back."""

import itertools
import math
import re
import sqlite3
from contextlib import closing
from dataclasses import dataclass

from tests.support.standin.world import Channel

NAMES = ("Anna", "Hans", "Vera")
# Harmless, so that no fight ends.
ORDERS = {"aerial": "evade 2", "fairy-crisis": "defence 4"}
DATABASE = "sealed-orders.db"

_user_ids = itertools.count(10_000)
_marks = itertools.count(1)


def marks(text):
    """Every order carries a number of its own as speech, which its receipt, its row and its report all repeat."""
    return [int(each) for each in re.findall(r"mark(\d+)", text)]


def numbered(pattern, messages):
    """The messages that open with `pattern`, each after the round that it names."""
    return [(int(found[1]), each) for each in messages if (found := re.match(pattern, each.content))]


def receipts(messages):
    return numbered(r".*\*\*Sealed\*\*.* round (\d+)", messages)


def prompts(messages):
    return numbered(r"📯.* round (\d+)", messages)


def reports(messages):
    return numbered(r"### Round (\d+)", messages)


def boards(messages):
    return numbered(r"(?:-# |\*\*).*?Round (\d+)", messages)


def rows(database, query, *values):
    with closing(sqlite3.connect(database, timeout=60)) as connection, connection:
        return connection.execute(query, values).fetchall()


@dataclass(eq=False)
class Player:
    id: int
    dms: Channel
    order: str

    def next_order(self):
        return f'{self.order}, "mark{next(_marks)}"'

    @property
    def round(self):
        """The last that they were asked about."""
        return max((number for number, _ in prompts(self.dms.posts)), default=0)

    @property
    def sealed(self):
        """Each receipt's round and mark."""
        return [(number, *marks(each.content)) for number, each in receipts(self.dms.posts)]


class Fight:
    def __init__(self, discord, system="aerial", size=2, shard=0):
        self.discord, self.system = discord, system
        self.channel = discord.add_channel(discord.add_guild(shard))
        # Seconds from a round's opening to its deadline, for the audit.
        self.shortest_round = math.inf
        self.gm = next(_user_ids)
        self.players = [Player(each, discord.dms(each), ORDERS[system]) for each in itertools.islice(_user_ids, size)]

    async def ask(self, command, /, user_id=None, **options):
        asked = self.discord.slash(user_id or self.gm, self.channel, command, manager=not user_id, **options)
        return await asked.answer()

    async def begin(self, **settings):
        await self.ask("campaign create", name="Rhine", system=self.system, language="en")
        await self.ask("campaign settings", **{"pictures": False} | settings)
        await self.ask("fight open")
        sheet = {"template": "scout"} if self.system == "fairy-crisis" else {}
        for player, name, side in zip(self.players, NAMES, ("Blue", "Red", "Red"), strict=False):
            await self.ask("character create", player.id, name=name, **sheet)
            await self.ask("fight join", player.id, side=side)
        await self.ask("fight begin")
        await self.opened(1)
        return self

    async def opened(self, number):
        """Wait for a round's board and prompts. The board follows the report of the round before."""
        await self.discord.until(lambda: number in self.boards and all(each.round >= number for each in self.players))

    def write(self, *players):
        """Type an order for each, by default for all, and give the marks."""
        sent = [self.discord.send_dm(each.id, each.next_order()) for each in players or self.players]
        return [mark for each in sent for mark in marks(each.content)]

    async def play(self):
        number = self.players[0].round
        written = self.write()
        await self.opened(number + 1)
        return written

    @property
    def reports(self):
        return [number for number, _ in reports(self.channel.posts)]

    @property
    def boards(self):
        return [number for number, _ in boards(self.channel.posts)]

    def told(self, number):
        """The marks that a round's report quotes."""
        return sorted(marks(dict(reports(self.channel.posts))[number].content))
