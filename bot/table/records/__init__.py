from collections.abc import Callable

from bot.table.posts import Post

TAPS: dict[str, Callable[..., Post]] = {}
