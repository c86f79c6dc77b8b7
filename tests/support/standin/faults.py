"""What can go wrong with a request to the stand-in."""

import asyncio
import math
from dataclasses import dataclass, field


@dataclass(eq=False)
class Fault:
    # A handler's name in `api.py`, such as "create_message".
    call: str
    # Only for this channel.
    channel: object = None
    # Only for a message that holds this text.
    containing: str = ""
    # Answer with this status and Discord's error code. With no status, cut the connection.
    status: int | None = None
    code: int = 0
    retry_after: float = 0.2
    # A 429 that stops every route.
    everywhere: bool = False
    # Answer with a web page, as Cloudflare or a provider's filter does.
    html: bool = False
    # Keep the caller waiting for so many seconds first, or until the fault is lifted.
    stall: float = 0
    # The request takes effect, and only its answer is spoilt.
    delivered: bool = False
    times: float = math.inf
    # When it struck, by the monotonic clock.
    hits: list = field(default_factory=list)
    lifted: asyncio.Event = field(default_factory=asyncio.Event)

    def matches(self, call, channel_id, body):
        return (
            len(self.hits) < self.times
            and call == self.call
            and (self.channel is None or self.channel.id == channel_id)
            and (not self.containing or self.containing in (body.get("content") or ""))
        )

    def lift(self):
        self.times = 0
        self.lifted.set()
