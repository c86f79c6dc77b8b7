"""/waiting."""

from bot.table.base.posts import Post
from bot.table.base.transaction import Call


def listing(call: Call) -> Post:
    raise NotImplementedError
