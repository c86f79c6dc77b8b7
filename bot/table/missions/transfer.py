"""A mission as a file."""

import re
from pathlib import PurePath

import tomli_w

from bot import files
from bot.table.base import access
from bot.table.base.posts import File, Post, lines
from bot.table.base.transaction import Call
from bot.table.base.user_text import MAX_TITLE
from bot.table.missions import library, party, saving
from rules.names import fold
from rules.notes import Refusal, note
from rules.scenario.file import game_named
from rules.system import Json


def import_file(call: Call, file: File, replace: bool | None) -> Post:
    campaign = access.campaign_as_gm(call)
    table = call.in_thread(_table_in, file)
    game = game_named(str(table.get("system", campaign.system)))
    if game.key != campaign.system:
        raise Refusal("mission-other-game", game=note(f"system-{game.key}"))
    body = saving.tidied({"title": PurePath(file.name).stem[:MAX_TITLE]} | table | {"system": game.key})
    party.playable(campaign, body)
    namesake = next((each for each in library.saved(call, campaign) if fold(each.title) == fold(body["title"])), None)
    if namesake and not replace:
        raise Refusal("mission-import-would-replace", title=namesake.title)
    saved = saving.save(call, campaign, body, namesake.row if namesake else None)
    unused = tuple(key for key in saving.CAMPAIGNS_OWN if table.get(key))
    voice = call.voice
    return Post(
        lines(voice("mission-imported", title=saved.title), voice("mission-unused", keys=unused) if unused else "")
    )


def _table_in(file: File) -> Json:
    return files.load(file.data, file.name)


def export_file(call: Call, mission: str) -> Post:
    """With the campaign's rules, so that the command line plays it as the campaign would."""
    campaign = access.campaign_as_gm(call)
    prepared = library.named(call, campaign, mission)
    table = prepared.body | {key: value for key, value in library.rules_of(campaign).items() if value}
    name = "-".join(["mission", *re.findall(r"\w+", prepared.title)])
    file = File(f"{name}.toml", tomli_w.dumps(table, multiline_strings=True).encode())
    return Post(call.voice("mission-exported", title=prepared.title), files=(file,))
