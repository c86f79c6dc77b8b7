"""A character made on the spot, for somebody who taps Join without one."""

from bot.table.base import access
from bot.table.base.actions import action
from bot.table.base.posts import MENU_LIMIT, Box, Dialog, Option, Post, Select
from bot.table.base.transaction import Call
from bot.table.fight.context import FightContext
from rules.battle import MAX_NAME
from rules.catalog import label
from rules.notes import Refusal

# A menu's value that stands for the game's usual template.
USUAL = "0"


def _templates(context: FightContext) -> list[str]:
    return list(access.catalog_of(context.campaign).get(context.game.template_kind, {}))[: MENU_LIMIT - 1]


def template_at(context: FightContext, number: str) -> str | None:
    """Templates go by number, since a button has no room for both a side and a key."""
    templates = [None, *_templates(context)]
    if int(number) >= len(templates):
        raise Refusal("expired")
    return templates[int(number)]


def offer(call: Call, context: FightContext, side: str) -> Post:
    voice, entries = call.voice, access.catalog_of(context.campaign).get(context.game.template_kind, {})
    options = [
        Option(voice.label("as-is", text=label(key, entries[key])), str(number))
        for number, key in enumerate(_templates(context), 1)
    ]
    usual = Option(voice.label("newcomer-usual"), USUAL)
    menu = Select(voice.label("newcomer-menu"), action("enlist", context.round.id, side), (usual, *options))
    return Post(voice("newcomer"), selects=(menu,))


def ask_name(call: Call, round_id: int, side: str, template: str) -> Post:
    box = Box(call.voice.label("newcomer-name"), MAX_NAME, required=True)
    return Post(dialog=Dialog(call.voice.label("newcomer-dialog"), action("enlist", round_id, side, template), (box,)))
