"""Posts as Discord messages and modals."""

import io
from typing import Any

import discord
from discord import ui

from bot.chat.mentions import Mentions
from bot.table.base.posts import Dialog, Post, Select, clip

_BUTTONS_IN_ROW = 5


def message(post: Post, mentions: Mentions | None = None) -> dict[str, Any]:
    """The arguments that send a post, or turn a message into it."""
    view = ui.View(timeout=None)
    for row, select in enumerate(post.selects):
        view.add_item(_select(select, row))
    for number, button in enumerate(post.buttons):
        view.add_item(
            ui.Button(
                label=clip(button.label, 80),
                custom_id=None if button.style == "link" else button.action,
                url=button.action if button.style == "link" else None,
                style=discord.ButtonStyle[button.style],
                row=len(post.selects) + number // _BUTTONS_IN_ROW,
            )
        )
    # discord.py keeps no finished view. Taps are routed by what they carry, which also works after a restart.
    view.stop()
    drawn: dict[str, Any] = {"content": mentions.link(post.text) if mentions else post.text, "view": view}
    if post.pings:
        # The client's own setting, which allows no mention, fills in the rest.
        drawn["allowed_mentions"] = discord.AllowedMentions(users=[discord.Object(each) for each in post.pings])
    return drawn


def files(post: Post) -> list[discord.File]:
    return [
        discord.File(io.BytesIO(each.data), each.name, description=clip(each.alt, 1024) or None) for each in post.files
    ]


def _select(select: Select, row: int) -> ui.Select[ui.View]:
    options = [
        discord.SelectOption(
            label=clip(option.label, 100),
            value=option.value,
            description=clip(option.detail, 100) or None,
            default=option.chosen,
        )
        for option in select.options
    ]
    return ui.Select(custom_id=select.action, placeholder=clip(select.title, 150), options=options, row=row)


def modal(dialog: Dialog) -> ui.Modal:
    drawn = ui.Modal(title=clip(dialog.title, 45), custom_id=dialog.action, timeout=None)
    for number, box in enumerate(dialog.boxes):
        entry: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=str(number),
            default=box.text or None,
            max_length=box.limit,
            required=box.required,
            style=discord.TextStyle.paragraph if box.limit > 100 else discord.TextStyle.short,
        )
        drawn.add_item(ui.Label(text=clip(box.label, 45), component=entry))
    drawn.stop()
    return drawn


def entered(data: Any) -> list[str]:
    """What was picked in a menu, or typed in a modal's boxes."""
    boxes = [row["component"] if "component" in row else row["components"][0] for row in data.get("components", ())]
    return [*data.get("values", ()), *(box.get("value") or "" for box in boxes)]
