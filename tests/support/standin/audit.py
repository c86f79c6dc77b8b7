"""The promises, checked by comparing the database with what the players have seen."""

import shutil
import sqlite3
import tempfile
from collections import Counter
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from math import inf
from pathlib import Path

from tests.support.standin.cast import marks, prompts, receipts
from tests.support.standin.world import BOT_ID

_UNASKED = ("📯", "🔔")
# Seconds that a DM may take from the stand-in to a bot on a busy machine.
_ON_THE_WIRE = 0.1


class Broken(AssertionError):
    """A promise was not kept."""


def require(kept, promise, *evidence):
    if not kept:
        raise Broken(f"{promise}: {evidence}")


@contextmanager
def wreck(database):
    """A sound copy of what a dead bot left. Opening the original would recover it, which is the next life's job."""
    with tempfile.TemporaryDirectory() as folder:
        for suffix in ("", "-wal", "-journal"):
            if (part := database.with_name(database.name + suffix)).exists():
                shutil.copy(part, folder)
        with closing(sqlite3.connect(Path(folder, database.name))) as copy:
            verdict = copy.execute("PRAGMA integrity_check").fetchall()
            require(verdict == [("ok",)], "the database is damaged", verdict)
            orphans = copy.execute("PRAGMA foreign_key_check").fetchall()
            require(not orphans, "a foreign key is broken", orphans)
            yield copy


def dump(database):
    with wreck(database) as copy:
        return list(copy.iterdump())


def answers(player):
    """The bot's DMs that reply to something."""
    return [each for each in player.dms.posts if not each.content.startswith(_UNASKED)]


def letters(player):
    return [each for each in player.dms.messages if each.author_id != BOT_ID]


class Audit:
    def __init__(self, database, fights):
        self._database, self._fights = database, fights
        # Every round ever seen resolved, by channel and number.
        self.resolved = {}
        self.in_time = 0

    def check(self, *, final=False):
        """Call while the bot is dead. Only at the end must everything have been delivered."""
        with wreck(self._database) as copy:
            for fight in self._fights:
                stored = self._orders(copy, fight)
                self._reports(fight, self._rounds(copy, fight), stored, final)
                if final:
                    self._in_time(copy, fight, stored)

    def _rounds(self, copy, fight):
        found = copy.execute(
            "SELECT number, phase, rounds.id, seed, start, end, events FROM rounds JOIN fights ON fights.id = fight_id"
            " WHERE channel_id = ? AND number > 0 ORDER BY rounds.id",
            [fight.channel.id],
        ).fetchall()
        numbers = [row[0] for row in found]
        require(numbers == list(range(1, len(found) + 1)), "a round resolved twice", numbers)
        for number, *row in found:
            if row[0] == "resolved" or (fight.channel.id, number) in self.resolved:
                first = self.resolved.setdefault((fight.channel.id, number), row)
                require(first == row, "a round resolved twice", number)
        require((fight.channel.id, len(found) + 1) not in self.resolved, "a round was lost", len(found) + 1)
        return [number for number, phase, *_ in found if phase == "resolved"]

    def _orders(self, copy, fight):
        """The stored marks by player and round. Marks rise, so a higher one is the player's second thoughts."""
        found = copy.execute(
            "SELECT seats.user_id, number, body FROM orders JOIN rounds ON rounds.id = orders.round_id"
            " JOIN seats ON seats.id = seat_id JOIN fights ON fights.id = seats.fight_id"
            " WHERE channel_id = ? AND source = 'player'",
            [fight.channel.id],
        )
        stored = {(user_id, number): mark for user_id, number, body in found for mark in marks(body or "")}
        for player in fight.players:
            for number, mark in player.sealed:
                kept = stored.get((player.id, number), 0)
                require(kept >= mark, "an acknowledged order was lost", number, mark, kept)
            twice = [mark for mark, times in Counter(mark for _, mark in player.sealed).items() if times > 1]
            require(not twice, "a message appeared twice", "receipt", twice)
        require(len(set(stored.values())) == len(stored), "an order counted in two rounds", stored)
        return stored

    def _in_time(self, copy, fight, stored):
        """Every order written while its round was surely open counts, whatever the bot answered."""
        found = copy.execute(
            "SELECT number, rounds.opened_at FROM rounds JOIN fights ON fights.id = fight_id"
            " WHERE channel_id = ? AND number > 0",
            [fight.channel.id],
        )
        written = {
            mark: each.at for player in fight.players for each in letters(player) for mark in marks(each.content)
        }
        for number, opened_at in found:
            # The round could close once the last player had written, or at its deadline.
            firsts = [min((written[m] for n, m in each.sealed if n == number), default=inf) for each in fight.players]
            opened = datetime.fromisoformat(opened_at).replace(tzinfo=UTC).timestamp()
            closed = min(max(firsts), opened + fight.shortest_round - _ON_THE_WIRE)
            for player in fight.players:
                asked = min((each.at for n, each in prompts(player.dms.posts) if n == number), default=inf)
                due = [mark for each in letters(player) if asked <= each.at <= closed for mark in marks(each.content)]
                kept = stored.get((player.id, number), 0)
                require(kept >= max(due, default=0), "an order sent in time was lost", number, due, kept)
                self.in_time += len(due)

    def _reports(self, fight, resolved, stored, final):
        opened = [*resolved, len(resolved) + 1]
        _once("report", fight.reports, resolved, final)
        _once("board", fight.boards, opened, final)
        for number in fight.reports:
            played = sorted(mark for (_, each), mark in stored.items() if each == number)
            require(fight.told(number) == played, "a report tells of other orders", number, played)
        for player in fight.players:
            _once("prompt", [number for number, _ in prompts(player.dms.posts)], opened, final)
            if final:
                acknowledged = {mark for _, each in receipts(player.dms.posts) for mark in marks(each.content)}
                silent = {mark for (user_id, _), mark in stored.items() if user_id == player.id} - acknowledged
                require(not silent, "a message was lost", "receipt", silent)
                asked, answered = len(letters(player)), len(answers(player))
                require(answered <= asked, "a message appeared twice", "answer", asked, answered)
                require(answered == asked, "a message was lost", "answer", asked, answered)


def _once(kind, seen, due, final):
    require(len(set(seen)) == len(seen), "a message appeared twice", kind, seen)
    require(seen == (due if final else due[: len(seen)]), "a message was lost", kind, seen, due)
