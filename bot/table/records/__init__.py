"""What leaves the bot as a file or comes in as one: logs, checks, characters, campaigns and a user's own data."""

from collections.abc import Callable

from bot.table.posts import Post
from bot.table.records import privacy

TAPS: dict[str, Callable[..., Post]] = {
    "forget": privacy.warn,
    "forget-for-good": privacy.forget,
    "my-data": privacy.export,
}
