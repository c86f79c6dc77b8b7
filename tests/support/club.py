"""A server, a GM and players, who talk to the real bot through SimCord."""

import itertools
import json
import sqlite3
from contextlib import closing, contextmanager

import discord

from bot.app import create_bot
from rules.labelled_dice import commitment


def seeded_bot(seeds):
    bot = create_bot()
    bot.table.new_seed = seeds.__next__
    bot.table.new_ai_seed = map(str, itertools.count()).__next__
    return bot


def seeds(name="club"):
    return (commitment(f"{name}/{number}")[:32] for number in itertools.count())


def controls(message):
    """A message's buttons and menus, as Discord's JSON."""
    rows = [row if isinstance(row, dict) else row.to_dict() for row in message.components]
    return [each for row in rows for each in row["components"]]


def labels(message):
    return [each["label"] for each in controls(message) if "label" in each]


def options(message):
    return [option["label"] for each in controls(message) for option in each.get("options", ())]


def said(result):
    """All that an interaction was answered with."""
    assert result.acknowledged
    return "\n".join(each.content for each in (result.response, *result.followups) if each)


class Person:
    def __init__(self, club, name, roles=()):
        self.club = club
        self.name = name
        self.user = club.env.create_user(f"user{len(club.people)}")
        self.member = club.guild.add_member(self.user, roles=list(roles))
        self.id = self.user.id

    async def slash(self, command, /, where=None, **given):
        return await self.member.slash(where or self.club.channel, command, **given)

    async def ask(self, command, /, **given):
        """A command's answer, which in a server is always private."""
        result = await self.slash(command, **given)
        assert result.ephemeral
        return said(result)

    async def complete(self, command, option, typed="", **filled):
        choices = await self.member.autocomplete(self.club.channel, command, option, typed, **filled)
        return [choice["value"] for choice in choices]

    @property
    def dms(self):
        return [each for each in self.user.dm_channel.history() if each.author.bot]

    def dm_with(self, text):
        return next(each for each in reversed(self.dms) if text in each.content)

    async def write(self, text, **more):
        """Send a DM, and give the bot's first answer."""
        known = len(self.dms)
        self.letter = await self.user.send_dm(text, **more)
        return self.dms[known]

    def _actor(self, message):
        channel_id = getattr(message, "channel_id", None) or message.channel.id
        return self.user if channel_id == self.user.dm_channel.id else self.member

    async def tap(self, message, label):
        result = await self._actor(message).click(message, label=label)
        assert result.acknowledged
        return result

    async def pick(self, message, label):
        menu, option = next(
            (menu, option)
            for menu in controls(message)
            for option in menu.get("options", ())
            if option["label"].startswith(label)
        )
        result = await self._actor(message).select(message, [option["value"]], custom_id=menu["custom_id"])
        assert result.acknowledged
        return result

    async def fill(self, shown, *texts, private=True):
        values = {str(number): text for number, text in enumerate(texts)}
        return await (self.user if private else self.member).submit_modal(shown, values)


class Club:
    def __init__(self, env, database, seeds):
        self.env = env
        self.database = database
        self.seeds = seeds
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("sky")
        self.people = {}
        managers = self.guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
        self.gm = self.people["GM"] = Person(self, "GM", [managers])

    def __getitem__(self, name):
        if name not in self.people:
            self.people[name] = Person(self, name)
        return self.people[name]

    async def campaign(self, language="en", system="aerial", **settings):
        await self.gm.ask("campaign create", name="Rhine", system=system, language=language)
        if settings:
            await self.gm.ask("campaign settings", **settings)

    async def muster(self, **sides):
        await self.gm.ask("fight open")
        for side, names in sides.items():
            for name in names:
                await self[name].ask("character create", name=name)
                await self[name].ask("fight join", side=side)

    async def fight(self, language="en", settings=None, **sides):
        """A campaign with a fight in its first round. Gives the players."""
        sides = sides or {"Blue": ["Anna"], "Red": ["Hans"]}
        await self.campaign(language, **settings or {})
        await self.muster(**sides)
        await self.gm.ask("fight begin")
        await self.env.advance_time(3)
        return [self[name] for names in sides.values() for name in names]

    async def restart(self):
        await self.env.restart_bot(seeded_bot(self.seeds))

    @contextmanager
    def offline(self):
        """What happens inside never reaches the bot."""
        backend = self.env.backend
        missed = []
        emit, backend.emit = backend.emit, lambda *event, **more: missed.append((event, more))
        try:
            yield missed
        finally:
            backend.emit = emit

    async def at_once(self, *actions):
        """Let several people act in the same instant."""
        with self.offline() as events:
            results = [await action for action in actions]
        for event, more in events:
            self.env.backend.emit(*event, **more)
        await self.env.settle()
        return results

    @property
    def posts(self):
        """What a bystander sees in the channel."""
        return self.channel.history(viewer=self["bystander"].member)

    @property
    def public(self):
        """Every public word, those on buttons and pictures too."""
        return "\n".join(
            f"{post.content}\n{controls(post)}\n{[(each.filename, each.description) for each in post.attachments]}"
            for post in self.posts
        )

    async def released_seeds(self):
        """What a bystander gets from the latest Seeds button."""
        post, label = next(
            (each, label) for each in reversed(self.posts) for label in labels(each) if label in ("Seeds", "Зёрна")
        )
        return said(await self["bystander"].tap(post, label))

    def post_with(self, text):
        return next(each for each in reversed(self.posts) if text in each.content)

    @property
    def reports(self):
        return [each for each in self.posts if each.content.startswith(("### Round", "### Раунд"))]

    async def board(self):
        await self.env.advance_time(3)
        return next(each for each in reversed(self.posts) if each.content.startswith(("**Round", "**Раунд")))

    def rows(self, query, *values):
        with closing(sqlite3.connect(self.database)) as connection, connection:
            return connection.execute(query, values).fetchall()

    def fighter(self, name):
        """A fighter as the rules have them now."""
        ((state,),) = self.rows(
            "SELECT coalesce(end, start) FROM rounds WHERE id = (SELECT round_id FROM fights ORDER BY id DESC)"
        )
        return next(each for each in json.loads(state)["fighters"] if each["name"] == name)

    async def ambush(self, squad, players=("Anna",), language="en", **settings):
        """A fight between players and the GM's squad, in its first round. Gives the players."""
        await self.campaign(language, **settings)
        await self.muster(Blue=players)
        await self.gm.ask("gm npc", squad=squad)
        await self.gm.ask("fight begin")
        return [self[name] for name in players]

    async def pin(self, dice):
        for label, faces in dice.items():
            fighter, _, die = label.partition("/")
            assert "✏️" in await self.gm.ask("gm pin", fighter=fighter, die=die, faces=faces)
