"""A stand-in, the real bot and its database, for one test."""

from tests.support.standin import tweaks
from tests.support.standin.cast import DATABASE, Fight, rows
from tests.support.standin.tweaks import tweak


class Stage:
    def __init__(self, launcher, discord, folder):
        self._launcher, self._folder = launcher, folder
        self.discord, self.until = discord, discord.until
        self.database = folder / DATABASE
        self._lives = []

    @property
    def bot(self):
        return self._lives[-1]

    def launch(self, *more, **environment):
        life = self._launcher.start(self.discord, self._folder, environment, [tweak(tweaks.hurry), *more])
        self._lives.append(life)
        return life

    async def start(self, *more, **environment):
        known = self.discord.gateway.identifies
        life = self.launch(*more, **environment)
        await self.until(lambda: self.discord.gateway.identifies > known or life.status is not None)
        assert life.status is None, life.log.read_text()
        return life

    async def fight(self, system="aerial", **settings):
        made = await Fight(self.discord, system).begin(**settings)
        await self.delivered()
        return made

    def rows(self, query, *values):
        return rows(self.database, query, *values)

    async def delivered(self):
        await self.until(lambda: not self.rows("SELECT id FROM outbox"))

    async def clear(self):
        for life in self._lives:
            await life.kill()
        if self._lives:
            # pytest shows it if the test failed.
            print(self.bot.log.read_text())  # noqa: T201
