"""/away."""

from bot.table.base.posts import Post
from bot.table.base.transaction import Call


def tap_back(call: Call) -> Post:
    raise NotImplementedError
