"""What the stand-in remembers: channels, their messages and interactions, and each as Discord's JSON."""

import asyncio
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import NamedTuple

EPOCH_MS = 1420070400000
BOT_ID = 1000
TOKEN = "stand-in-token"
EPHEMERAL = 64
# What the bot's invite asks for.
INVITED = 274878024704


class Snowflakes:
    """Ids that rise and carry the time, which is where discord.py reads a message's age."""

    def __init__(self):
        self._last = 0

    def __call__(self):
        self._last = max(self._last + 1, (int(time.time() * 1000) - EPOCH_MS) << 22)
        return self._last


def user_json(user_id):
    name = f"user{user_id}"
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None, "bot": user_id == BOT_ID}


def _iso(seconds):
    return seconds and datetime.fromtimestamp(seconds, UTC).isoformat()


class Upload(NamedTuple):
    """A file, as the value of a command's option or as the bot sent it."""

    name: str
    data: bytes


@dataclass(slots=True, eq=False)
class Channel:
    id: int
    guild_id: int | None = None
    # Whose DMs these are.
    user_id: int | None = None
    messages: list = field(default_factory=list)
    # The bot's, as interactions report them.
    permissions: int = INVITED

    @property
    def posts(self):
        """The bot's messages."""
        return [each for each in self.messages if each.author_id == BOT_ID]

    def find(self, message_id):
        return next((each for each in reversed(self.messages) if each.id == message_id), None)

    def json(self):
        if self.guild_id is None:
            return {"id": str(self.id), "type": 1, "recipients": [user_json(self.user_id)]}
        return {"id": str(self.id), "type": 0, "guild_id": str(self.guild_id), "name": "table", "position": 0}


@dataclass(slots=True, eq=False)
class Message:
    id: int
    channel: Channel = field(repr=False)
    author_id: int
    content: str = ""
    components: list = field(default_factory=list, repr=False)
    # Names and sizes.
    files: list = field(default_factory=list)
    # The files themselves, if the stand-in's `keep_files` is set.
    uploads: list = field(default_factory=list, repr=False)
    allowed_mentions: dict | None = None
    flags: int = 0
    nonce: str | None = None
    at: float = field(default_factory=time.time)
    edited_at: float | None = None

    @property
    def controls(self):
        return [each for row in self.components for each in row["components"]]

    def write(self, body):
        """Take the fields that a request gives."""
        if "content" in body:
            self.content = (body["content"] or "").strip()
        if "components" in body:
            self.components = body["components"] or []
        self.files = body.get("uploads") or self.files
        self.uploads = body.get("kept") or self.uploads
        self.allowed_mentions = body.get("allowed_mentions")
        self.flags |= body.get("flags") or 0
        return self

    def json(self, *, nonce=False):
        """Discord repeats a nonce in its answer and its event, but not in history."""
        made = {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "author": user_json(self.author_id),
            "content": self.content,
            "components": self.components,
            "attachments": [
                {"id": str(self.id + number), "filename": name, "size": size, "url": "", "proxy_url": ""}
                for number, (name, size) in enumerate(self.files)
            ],
            "timestamp": _iso(self.at),
            "edited_timestamp": _iso(self.edited_at),
            "flags": self.flags,
            "type": 0,
            "embeds": [],
            "mentions": [],
            "mention_roles": [],
            "mention_everyone": False,
            "pinned": False,
            "tts": False,
        }
        return made | {"nonce": self.nonce} if nonce and self.nonce else made


@dataclass(eq=False)
class Interaction:
    id: int
    channel: Channel
    # The message whose button was clicked.
    source: Message | None = None
    at: float = field(default_factory=time.time)
    # When the first callback came, be it only a defer.
    acknowledged_at: float | None = None
    # That callback's type, such as `api.DEFER`.
    acknowledged_with: int | None = None
    original: Message | None = None
    followups: list = field(default_factory=list)
    modal: dict | None = None
    answered: asyncio.Event = field(default_factory=asyncio.Event)

    async def answer(self, patience=60):
        """The bot's answer, once it is more than a defer."""
        await asyncio.wait_for(self.answered.wait(), patience)
        return self.original

    @property
    def uploads(self):
        """The files of the answer and its follow-ups so far, if the stand-in keeps files."""
        return [upload for each in (self.original, *self.followups) if each for upload in each.uploads]
