"""/mission list."""

from bot.table.base import access
from bot.table.base.posts import Post, lines
from bot.table.base.transaction import Call
from bot.table.missions import library


def listing(call: Call) -> Post:
    missions, voice = library.available(call, access.campaign_as_gm(call)), call.voice
    rows = [voice("mission-line", title=each.title, ours=int(each.row is None)) for each in missions]
    return Post(lines(voice("mission-list", count=len(rows)), *rows))
