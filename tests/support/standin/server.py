"""A stand-in for Discord on loopback, and what its users can do there. Users and servers are plain ids.

with Launcher() as launcher:
    async with StandIn() as discord:
        channel = discord.add_channel()
        bot = launcher.start(discord, folder)
        await discord.until(lambda: discord.gateway.connected)
        await discord.slash(gm, channel, "fight open", manager=True).answer()
        discord.send_dm(anna, "evade 2")
"""

import asyncio
import time
from collections import Counter

from aiohttp import web

from tests.support.standin.api import PREFIX, Api
from tests.support.standin.faults import Fault
from tests.support.standin.gateway import Gateway
from tests.support.standin.world import BOT_ID, EPHEMERAL, Channel, Interaction, Message, Snowflakes, Upload, user_json

MANAGE_SERVER = 32
COMMAND, COMPONENT, MODAL_SUBMIT = 2, 3, 5
_OPTION_TYPES = {str: 3, int: 4, bool: 5, float: 10, Upload: 11}
_LARGEST_REQUEST = 25 << 20


class StandIn:
    def __init__(self, *, nonce_window=300.0, latency=0.0, keep_files=False):
        self.nonce_window = nonce_window
        # Seconds between a request's effect and its answer.
        self.latency = latency
        # Whether a message's `uploads` hold the files that the bot sends.
        self.keep_files = keep_files
        # Pairs of a server and a user. Everybody else is a member of every server.
        self.departed = set()
        self._attachments = {}
        # Where requests came from, which tells whether they came through a proxy.
        self.client_ports = set()
        self.new_id = Snowflakes()
        self.guilds, self.channels, self.interactions, self._dms = {}, {}, {}, {}
        self.commands, self.faults = [], []
        # Requests by their names in `api.py`, and those that Discord itself would have refused.
        self.calls, self.rejections = Counter(), []
        # Each is called with every message that the bot creates, or edits.
        self.on_post, self.on_edit = [], []
        self.gateway = Gateway(self)

    async def __aenter__(self):
        @web.middleware
        async def note_caller(request, handler):
            if peer := request.get_extra_info("peername"):
                self.client_ports.add(peer[1])
            return await handler(request)

        app = web.Application(client_max_size=_LARGEST_REQUEST, middlewares=[note_caller])
        app.add_routes([web.get("/attachments/{id}", self._download)])
        app.add_routes([*Api(self).routes(), web.get("/gateway", self.gateway.serve)])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096).start()
        port = self.port = self._runner.addresses[0][1]
        self.api_url, self.gateway_url = f"http://127.0.0.1:{port}{PREFIX}", f"ws://127.0.0.1:{port}/gateway"
        self._files_url = f"http://127.0.0.1:{port}/attachments"
        return self

    async def __aexit__(self, *_):
        self.gateway.drop()
        await self._runner.cleanup()

    async def _download(self, request):
        return web.Response(body=self._attachments[request.match_info["id"]].data)

    def _attach(self, upload):
        key = str(self.new_id())
        self._attachments[key] = upload
        url = f"{self._files_url}/{key}"
        return {"id": key, "filename": upload.name, "size": len(upload.data), "url": url, "proxy_url": url}

    def add_guild(self, shard=0):
        # Every shard count up to ten divides 5040.
        guild_id = ((len(self.guilds) + 1) * 5040 + shard) << 22
        self.guilds[guild_id] = []
        return guild_id

    def add_channel(self, guild_id=None):
        """A text channel, by default in a server of its own."""
        channel = Channel(self.new_id(), guild_id or self.add_guild())
        self.channels[channel.id] = channel
        self.guilds[channel.guild_id].append(channel)
        self.gateway.dispatch("GUILD_CREATE", self.guild_json(channel.guild_id), channel.guild_id)
        return channel

    def guild_json(self, guild_id):
        return {
            "id": str(guild_id),
            "name": "Club",
            "unavailable": False,
            "member_count": 1,
            "roles": [{"id": str(guild_id), "name": "@everyone", "permissions": "0", "colors": {"primary_color": 0}}],
            "channels": [each.json() for each in self.guilds[guild_id]],
        }

    def dms(self, user_id):
        if user_id not in self._dms:
            channel = Channel(self.new_id(), user_id=user_id)
            self._dms[user_id] = self.channels[channel.id] = channel
        return self._dms[user_id]

    def publish(self, message):
        message.channel.messages.append(message)
        # The bot asks for DMs alone, and hears its own among them.
        if message.channel.guild_id is None:
            self.gateway.dispatch("MESSAGE_CREATE", message.json(nonce=True))
        for listener in self.on_post if message.author_id == BOT_ID else ():
            listener(message)
        return message

    def revise(self, message, body):
        message.write(body).edited_at = time.time()
        if message.channel.guild_id is None and not message.flags & EPHEMERAL:
            self.gateway.dispatch("MESSAGE_UPDATE", message.json())
        for listener in self.on_edit if message.author_id == BOT_ID else ():
            listener(message)
        return message

    def send_dm(self, user_id, text):
        return self.publish(Message(self.new_id(), self.dms(user_id), user_id, text))

    def slash(self, user_id, channel, command, /, *, manager=False, **options):
        """Run a command such as "fight join". An option may be an `Upload`. Await the result's `answer()`."""
        name, *path = command.split()
        given = [{"name": key, "type": _OPTION_TYPES[type(value)], "value": value} for key, value in options.items()]
        attachments = {}
        for option in given:
            if isinstance(option["value"], Upload):
                attachment = self._attach(option["value"])
                option["value"] = attachment["id"]
                attachments[attachment["id"]] = attachment
        for word in path:
            given = [{"name": word, "type": 1, "options": given}]
        data = {"id": "1", "type": 1, "name": name, "options": given, "resolved": {"attachments": attachments}}
        return self._interact(user_id, channel, COMMAND, data, manager)

    def click(self, user_id, message, label):
        (button,) = (each for each in message.controls if each.get("label") == label)
        data = {"component_type": 2, "custom_id": button["custom_id"]}
        return self._interact(user_id, message.channel, COMPONENT, data, False, message)

    def submit(self, user_id, shown, *texts):
        """Fill in the modal that answered the interaction `shown`, a text for each box."""
        boxes = [
            {"type": 18, "component": {"type": 4, "custom_id": box["component"]["custom_id"], "value": text}}
            for box, text in zip(shown.modal["components"], texts, strict=True)
        ]
        data = {"custom_id": shown.modal["custom_id"], "components": boxes}
        return self._interact(user_id, shown.channel, MODAL_SUBMIT, data, False, shown.source)

    def _interact(self, user_id, channel, kind, data, manager, source=None):
        made = Interaction(self.new_id(), channel, source)
        self.interactions[made.id] = made
        event = {
            "id": str(made.id),
            "token": str(made.id),
            "application_id": str(BOT_ID),
            "type": kind,
            "version": 1,
            "data": data,
            "channel": channel.json(),
            "locale": "en-US",
            "app_permissions": str(channel.permissions),
            "attachment_size_limit": 10 << 20,
        }
        if channel.guild_id:
            member = {"user": user_json(user_id), "roles": [], "flags": 0, "permissions": str(MANAGE_SERVER * manager)}
            event |= {"guild_id": str(channel.guild_id), "member": member}
        else:
            event["user"] = user_json(user_id)
        if source:
            event["message"] = source.json()
        self.gateway.dispatch("INTERACTION_CREATE", event, channel.guild_id)
        return made

    def fail(self, call, channel=None, **how):
        self.faults.append(Fault(call, channel, **how))
        return self.faults[-1]

    async def until(self, condition, patience=90):
        """The condition's first true value. The limit is for a failure: a slow machine does not reach it."""
        limit = time.monotonic() + patience
        while not (found := condition()):
            if time.monotonic() > limit:
                raise TimeoutError(f"waited {patience} s in vain")
            await asyncio.sleep(0.01)
        return found
