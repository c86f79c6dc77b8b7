"""The stand-in's HTTP API: the calls that the bot makes, and no others."""

import asyncio
import json
import time
from contextlib import suppress

from aiohttp import web

from tests.support.standin.world import BOT_ID, EPHEMERAL, TOKEN, Message, Upload, user_json

PREFIX = "/api/v10"
ROUTES = (
    ("GET", "/users/@me", "login"),
    ("GET", "/oauth2/applications/@me", "application"),
    ("GET", "/gateway/bot", "gateway"),
    ("PUT", "/applications/{application}/commands", "sync_commands"),
    ("POST", "/users/@me/channels", "open_dm"),
    ("GET", "/guilds/{guild}/members/{user}", "member"),
    ("GET", "/channels/{channel}", "channel"),
    ("POST", "/channels/{channel}/typing", "typing"),
    ("GET", "/channels/{channel}/messages", "history"),
    ("POST", "/channels/{channel}/messages", "create_message"),
    ("PATCH", "/channels/{channel}/messages/{message}", "edit_message"),
    ("POST", "/interactions/{interaction}/{token}/callback", "callback"),
    ("PATCH", "/webhooks/{application}/{token}/messages/@original", "edit_original"),
    ("POST", "/webhooks/{application}/{token}", "follow_up"),
    ("DELETE", "/webhooks/{application}/{token}/messages/{message}", "delete_follow_up"),
)
REPLY, DEFER, DEFER_UPDATE, UPDATE, MODAL = 4, 5, 6, 7, 9
# Without these discord.py sends one request at a time in each bucket, and takes a 429 for Cloudflare's ban.
HEADERS = {
    "Content-Type": "application/json",
    "Via": "1.1 google",
    "X-RateLimit-Limit": "1000",
    "X-RateLimit-Remaining": "999",
    "X-RateLimit-Reset-After": "1",
}


class Rejected(Exception):
    """Carries a status and Discord's error code."""


def _response(data, status=200):
    return web.Response(body=json.dumps(data).encode(), status=status, headers=HEADERS)


async def _body(request, keep_files):
    if not request.body_exists:
        return {}
    if request.content_type == "application/json":
        return json.loads(await request.read())
    body, uploads = {}, []
    async for part in await request.multipart():
        data = await part.read()
        if part.name == "payload_json":
            body = json.loads(data)
        else:
            uploads.append(Upload(part.filename, bytes(data)))
    return body | {"uploads": [(name, len(data)) for name, data in uploads], "kept": uploads if keep_files else []}


class Api:
    def __init__(self, discord):
        self._discord = discord
        self._nonces = {}

    def routes(self):
        return [web.route(method, PREFIX + path, self._handler(call)) for method, path, call in ROUTES]

    def _handler(self, call):
        async def handle(request):
            discord, given = self._discord, {**request.query, **request.match_info}
            if "token" not in given and request.headers.get("Authorization") != f"Bot {TOKEN}":
                return _response({"code": 0, "message": "401: Unauthorized"}, 401)
            try:
                body = await _body(request, discord.keep_files)
            except (ConnectionError, ValueError):
                # The bot was killed in mid-request.
                return _response({"code": 50109, "message": "Invalid body"}, 400)
            discord.calls[call] += 1
            channel_id = int(given.get("channel", 0))
            fault = next((each for each in discord.faults if each.matches(call, channel_id, body)), None)
            if fault:
                fault.hits.append(time.monotonic())
            if not fault or fault.delivered:
                response = self._carry_out(call, given, body)
            if fault:
                return await self._spoil(request, fault)
            if discord.latency:
                await asyncio.sleep(discord.latency)
            return response

        return handle

    def _carry_out(self, call, given, body):
        try:
            return _response(getattr(self, call)(given, body))
        except Rejected as rejected:
            status, code = rejected.args
            self._discord.rejections.append((call, code))
            return _response({"code": code, "message": "Rejected"}, status)

    async def _spoil(self, request, fault):
        with suppress(TimeoutError):
            await asyncio.wait_for(fault.lifted.wait(), fault.stall)
        if fault.status is None and request.transport:
            request.transport.abort()
        if fault.html:
            return web.Response(text="<html>Blocked</html>", status=fault.status, content_type="text/html")
        error = {"code": fault.code, "message": "Injected", "retry_after": fault.retry_after}
        error["global"] = fault.everywhere
        return _response(error, fault.status or 500)

    def login(self, given, body):
        return user_json(BOT_ID)

    def application(self, given, body):
        flags = {"bot_public": False, "bot_require_code_grant": False, "flags": 0}
        words = {"name": "Sealed Orders", "description": "", "verify_key": "", "icon": None}
        return {"id": str(BOT_ID), "owner": user_json(1), **flags, **words}

    def gateway(self, given, body):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return {"url": self._discord.gateway_url, "shards": 1, "session_start_limit": limit}

    def sync_commands(self, given, body):
        self._discord.commands = body
        return [each | {"id": str(self._discord.new_id()), "application_id": str(BOT_ID)} for each in body]

    def open_dm(self, given, body):
        return self._discord.dms(int(body["recipient_id"])).json()

    def _channel(self, given):
        if channel := self._discord.channels.get(int(given["channel"])):
            return channel
        raise Rejected(404, 10003)

    def member(self, given, body):
        if (int(given["guild"]), int(given["user"])) in self._discord.departed:
            raise Rejected(404, 10007)
        return {"user": user_json(int(given["user"])), "roles": [], "flags": 0}

    def channel(self, given, body):
        return self._channel(given).json()

    def typing(self, given, body):
        self._channel(given)
        return {}

    def history(self, given, body):
        messages, limit = self._channel(given).messages, int(given.get("limit", 50))
        if "after" in given:
            found = [each for each in messages if each.id > int(given["after"])][:limit]
        else:
            found = [each for each in messages if each.id < int(given.get("before", 1 << 63))][-limit:]
        return [each.json() for each in reversed(found)]

    def create_message(self, given, body):
        channel, nonce = self._channel(given), body.get("nonce")
        if len(body.get("content") or "") > 2000 or len(str(nonce)) > 25:
            raise Rejected(400, 50035)
        earlier = self._nonces.get(nonce) if body.get("enforce_nonce") else None
        if earlier and time.time() - earlier.at < self._discord.nonce_window:
            return earlier.json(nonce=True)
        message = Message(self._discord.new_id(), channel, BOT_ID, nonce=nonce).write(body)
        if nonce:
            self._nonces[nonce] = message
        return self._discord.publish(message).json(nonce=True)

    def edit_message(self, given, body):
        if message := self._channel(given).find(int(given["message"])):
            return self._discord.revise(message, body).json()
        raise Rejected(404, 10008)

    def _interaction(self, given):
        return self._discord.interactions[int(given["token"])]

    def _answer(self, interaction, body):
        message = Message(self._discord.new_id(), interaction.channel, BOT_ID).write(body)
        return message if message.flags & EPHEMERAL else self._discord.publish(message)

    def callback(self, given, body):
        interaction, kind, data = self._interaction(given), body["type"], body.get("data") or {}
        if interaction.acknowledged_at:
            raise Rejected(400, 40060)
        interaction.acknowledged_at, interaction.acknowledged_with = time.time(), kind
        data |= {"uploads": body.get("uploads"), "kept": body.get("kept")}
        if kind in (REPLY, DEFER):
            interaction.original = self._answer(interaction, data)
        elif kind == DEFER_UPDATE:
            interaction.original = interaction.source
        elif kind == UPDATE:
            interaction.original = self._discord.revise(interaction.source, data)
        elif kind == MODAL:
            interaction.modal = data
        if kind not in (DEFER, DEFER_UPDATE):
            interaction.answered.set()
        return {"interaction": {"id": str(interaction.id), "type": 2}}

    def edit_original(self, given, body):
        interaction = self._interaction(given)
        interaction.answered.set()
        return self._discord.revise(interaction.original, body).json()

    def follow_up(self, given, body):
        interaction = self._interaction(given)
        interaction.followups.append(self._answer(interaction, body))
        # A note that work is under way is no answer yet.
        if not interaction.followups[-1].content.startswith("⏳"):
            interaction.answered.set()
        return interaction.followups[-1].json()

    def delete_follow_up(self, given, body):
        interaction = self._interaction(given)
        interaction.followups = [each for each in interaction.followups if each.id != int(given["message"])]
        return {}
