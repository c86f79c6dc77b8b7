"""The stand-in's gateway: sessions that can be resumed, one for each shard."""

import asyncio
import json
import secrets
from contextlib import suppress

from aiohttp import WSMsgType, web

from tests.support.standin.world import BOT_ID, TOKEN, user_json

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11


class Session:
    def __init__(self, shard, shard_count):
        self.id = secrets.token_hex(8)
        self.shard, self.shard_count = shard, shard_count
        # Every event so far; its sequence number is its place, counted from 1.
        self.events = []
        self.link = None

    def serves(self, guild_id):
        return self.shard == ((guild_id >> 22) % self.shard_count if guild_id else 0)

    def dispatch(self, name, data):
        self.events.append(json.dumps({"op": DISPATCH, "t": name, "s": len(self.events) + 1, "d": data}))
        if self.link:
            self.link.queue.put_nowait(self.events[-1])


class Link:
    """One connection. Its queue keeps events in order without making their senders wait."""

    def __init__(self, socket, transport):
        self.socket, self.transport = socket, transport
        self.queue = asyncio.Queue()

    def say(self, op, data=None):
        self.queue.put_nowait(json.dumps({"op": op, "d": data}))

    async def pump(self):
        with suppress(ConnectionError):
            while True:
                await self.socket.send_str(await self.queue.get())


class Gateway:
    def __init__(self, discord):
        self._discord = discord
        self.sessions = {}
        self.identifies = self.resumes = 0
        # While clear, a connection is greeted but its IDENTIFY or RESUME waits.
        self.admitting = asyncio.Event()
        self.admitting.set()
        self.waiting = 0
        # Called as a session starts, before the bot can have done anything in it.
        self.on_session = []

    @property
    def connected(self):
        """The shards that are listening."""
        return {shard for shard, session in self.sessions.items() if session.link}

    def dispatch(self, name, data, guild_id=None):
        for session in self.sessions.values():
            if session.serves(guild_id):
                session.dispatch(name, data)

    def drop(self, *, resumable=True):
        """Cut every connection. A session that is not resumable forgets what happens until the next one."""
        for session in self.sessions.values():
            if session.link:
                session.link.transport.abort()
                session.link = None
        if not resumable:
            self.sessions.clear()

    async def serve(self, request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        link = Link(socket, request.transport)
        pump = asyncio.create_task(link.pump())
        link.say(HELLO, {"heartbeat_interval": 41250})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._heard(link, **json.loads(frame.data))
        finally:
            pump.cancel()
            for session in self.sessions.values():
                if session.link is link:
                    session.link = None
        return socket

    async def _heard(self, link, op, d):
        if op == HEARTBEAT:
            link.say(HEARTBEAT_ACK)
        elif op in (IDENTIFY, RESUME):
            self.waiting += 1
            await self.admitting.wait()
            self.waiting -= 1
            if d["token"] != TOKEN:
                await link.socket.close(code=4004)
            elif op == IDENTIFY:
                self._identify(link, *d.get("shard", (0, 1)))
            else:
                self._resume(link, d["session_id"], d["seq"] or 0)

    def _identify(self, link, shard, shard_count):
        self.identifies += 1
        session = self.sessions[shard] = Session(shard, shard_count)
        session.link = link
        guilds = list(filter(session.serves, self._discord.guilds))
        ready = {
            "v": 10,
            "user": user_json(BOT_ID),
            "guilds": [{"id": str(each), "unavailable": True} for each in guilds],
            "session_id": session.id,
            "resume_gateway_url": self._discord.gateway_url,
            "shard": [shard, shard_count],
            "application": {"id": str(BOT_ID), "flags": 0},
        }
        session.dispatch("READY", ready)
        for each in guilds:
            session.dispatch("GUILD_CREATE", self._discord.guild_json(each))
        for listener in self.on_session:
            listener()

    def _resume(self, link, session_id, seen):
        session = next((each for each in self.sessions.values() if each.id == session_id), None)
        if session is None:
            link.say(INVALID_SESSION, False)
            return
        self.resumes += 1
        session.link = link
        for event in session.events[seen:]:
            link.queue.put_nowait(event)
        session.dispatch("RESUMED", {})
