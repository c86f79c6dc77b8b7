"""discord.py's gate, which stops every request during a global rate limit.

The request that shuts it sleeps and then opens it, so cancelling that request would leave it shut for good.
The library has no public name for it.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any


def is_shut(http: Any) -> bool:
    # There is no gate before the first login.
    return bool(http._global_over) and not http._global_over.is_set()


def reopen_on_cancel(http: Any) -> None:
    """Whoever cancels a request. If the limit still holds, the next request shuts the gate again."""
    request = http.request

    async def guarded(*args: Any, **kwargs: Any) -> Any:
        try:
            return await request(*args, **kwargs)
        except asyncio.CancelledError:
            if is_shut(http):
                http._global_over.set()
            raise

    http.request = guarded


@asynccontextmanager
async def time_limit(http: Any, seconds: float) -> AsyncIterator[None]:
    """Like `asyncio.timeout`, but a global rate limit is waited out, as Discord asks."""
    loop = asyncio.get_running_loop()
    timer: asyncio.TimerHandle

    def expire() -> None:
        nonlocal timer
        if is_shut(http):
            timer = loop.call_later(seconds, expire)
        else:
            limit.reschedule(loop.time())

    async with asyncio.timeout(None) as limit:
        timer = loop.call_later(seconds, expire)
        try:
            yield
        finally:
            timer.cancel()
