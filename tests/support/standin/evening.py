"""Four fights played on one database while the bot is killed again and again."""

import asyncio
import random
import signal
from collections import Counter
from contextlib import suppress

from tests.support.standin import tweaks
from tests.support.standin.audit import Audit, dump, require, wreck
from tests.support.standin.cast import DATABASE, Fight, marks, reports, rows
from tests.support.standin.tweaks import tweak

# How a moment is chosen. "post" is the worst one: Discord has the message, and the bot never hears so.
MOMENTS = ("clock", "post", "after a post", "report", "receipt", "deadline")
_SIGNS = {"report": "### Round", "receipt": "**Sealed**"}
# About how many statements each migration runs.
_FIRST_STATEMENTS, _LATER_STATEMENTS = 40, 35


def _misses_an_order(message):
    return bool(reports([message])) and len(marks(message.content)) < 2


class Evening:
    def __init__(self, launcher, discord, folder, seed, broken=()):
        self._launcher, self._discord, self._folder = launcher, discord, folder
        self._database = folder / DATABASE
        # Two streams, so that the moments of the kills do not depend on how the play went.
        self._fate, self._whim = random.Random(f"{seed}/kills"), random.Random(f"{seed}/players")
        self._tweaks = [tweak(tweaks.hurry), *broken]
        self._bot = None
        self.fights = [
            Fight(discord, "aerial", 3),
            Fight(discord, "fairy-crisis"),
            Fight(discord, "aerial"),
            Fight(discord, "fairy-crisis"),
        ]
        self._timed = self.fights[2:]
        self._audit = Audit(self._database, self.fights)
        self.figures = Counter()

    async def run(self, kills):
        """One kill in ten, and at least one, falls in each of the two migrations."""
        migrating = max(1, kills // 10)
        playing = kills - 2 * migrating
        moments = [MOMENTS[number % len(MOMENTS)] for number in range(playing)]
        self._fate.shuffle(moments)
        players = []
        try:
            for _ in range(migrating):
                await self._kill_migrating(_FIRST_STATEMENTS)
            await self._muster()
            players = [asyncio.create_task(self._play(fight, each)) for fight in self.fights for each in fight.players]
            for moment in moments[: playing // 2]:
                await self._kill_playing(moment)
            self._tweaks.append(tweak(tweaks.later_version))
            for _ in range(migrating):
                await self._kill_migrating(_LATER_STATEMENTS)
            for moment in moments[playing // 2 :]:
                await self._kill_playing(moment)
            for each in players:
                each.cancel()
            await self._finish()
        finally:
            for each in players:
                each.cancel()
            if self._bot:
                await self._bot.kill()
        return self.figures

    def _start(self, *more):
        self._bot = self._launcher.start(self._discord, self._folder, tweaks=[*self._tweaks, *more])

    async def _until(self, condition):
        await self._discord.until(lambda: condition() or self._bot.status is not None)
        require(self._bot.status is None, "the bot did not start", self._bot.log.read_text())

    async def _connect(self):
        known = self._discord.gateway.identifies
        self._start()
        await self._until(lambda: self._discord.gateway.identifies > known)

    async def _muster(self):
        await self._connect()
        await asyncio.gather(*(each.begin(pictures=each is self.fights[0]) for each in self.fights))
        for fight in self._timed:
            await fight.ask("campaign settings", deadline="1s")
            fight.shortest_round = 1

    async def _play(self, fight, player):
        """Answer each prompt, whether or not the bot is there, and sometimes think again."""
        answered, whim = 0, self._whim
        forgetful = fight in self._timed and player is fight.players[-1]
        while True:
            await asyncio.sleep(whim.uniform(0.02, 0.3))
            if player.round > answered:
                answered = player.round
                if not (forgetful and answered % 2):
                    fight.write(player)
            elif not forgetful and whim.random() < 0.1:
                fight.write(player)

    async def _kill_migrating(self, statements):
        before = dump(self._database)
        self._start(tweak(tweaks.die_migrating, self._fate.randint(1, statements)))
        require(await self._bot.ended() == -signal.SIGKILL, "the bot did not start", self._bot.log.read_text())
        require(dump(self._database) == before, "a migration was left half done")
        self.figures.update(["kills", "kills in a migration"])

    async def _kill_playing(self, moment):
        if self._bot.status is not None and moment == "deadline":
            await self._connect()
        elif self._bot.status is not None:
            self._start()
        bot, fate = self._bot, self._fate
        if moment == "clock":
            await asyncio.sleep(fate.uniform(0, 0.8))
        elif moment == "deadline":
            for fight in self._timed:
                # It pauses by itself if the bot was down through two deadlines.
                self._discord.slash(fight.gm, fight.channel, "gm resume", manager=True)
                fight.write(fight.players[0])
            await self._nth_post(_misses_an_order, 1, kill=True)
        else:
            sign = _SIGNS.get(moment, "")
            number = fate.randint(1, 3 if sign else 20)
            await self._nth_post(lambda message: sign in message.content, number, kill=moment != "after a post")
            await asyncio.sleep(fate.uniform(0, 0.03))
        require(await bot.kill() == -signal.SIGKILL, "the bot stopped by itself", bot.log.read_text())
        # Requests that were already on their way still arrive.
        await asyncio.sleep(0.02)
        self._audit.check()
        self.figures["kills"] += 1

    async def _nth_post(self, counts, number, kill):
        seen = []

        def watch(message):
            if counts(message):
                seen.append(message)
                if kill and len(seen) == number:
                    self._bot.signal(signal.SIGKILL)

        self._discord.on_post.append(watch)
        try:
            await self._discord.until(lambda: len(seen) >= number or self._bot.status is not None)
        finally:
            self._discord.on_post.remove(watch)

    async def _finish(self):
        await self._connect()
        for fight in self._timed:
            await fight.ask("gm pause")
        sent = {each.id for fight in self.fights for player in fight.players for each in player.dms.messages}
        sent -= {each.id for fight in self.fights for player in fight.players for each in player.dms.posts}

        def done():
            read = {each for (each,) in rows(self._database, "SELECT message_id FROM letters")}
            return sent <= read and not rows(self._database, "SELECT id FROM outbox")

        # If it never comes to rest, the audit says what is missing.
        with suppress(TimeoutError):
            await self._until(done)
        require(await self._bot.stop() == 0, "the bot did not stop cleanly", self._bot.log.read_text())
        self._audit.check(final=True)
        with wreck(self._database) as copy:
            times = copy.execute("SELECT max(migrated) FROM rounds").fetchone()
            ((missed,),) = copy.execute("SELECT count(DISTINCT round_id) FROM orders WHERE source <> 'player'")
        require(times == (1,), "a migration ran twice, or not at all", times)
        require(" ERROR " not in (log := self._bot.log.read_text()), "the bot logged a fault", log)
        require(not self._discord.rejections, "Discord refused a request", self._discord.rejections)
        self.figures["orders acknowledged"] = sum(len(each.sealed) for fight in self.fights for each in fight.players)
        self.figures["orders sent in time"] = self._audit.in_time
        self.figures["rounds"] = len(self._audit.resolved)
        self.figures["rounds with a silent player"] = missed
