"""Answering an interaction with a use case's post."""

import asyncio
from collections.abc import Callable
from typing import Any, Protocol, cast

import discord

from bot.chat import drawing
from bot.narrative.voice import Voice
from bot.table.posts import Post
from bot.table.table import Caller, Table, language_of, log_fault

# Discord waits three seconds. Deferring at once would cost a call, and rule out a modal.
PATIENCE = 1.5


class Host(Protocol):
    """What the chat's parts need of the client."""

    table: Table

    def wake(self) -> None:
        """Say that the outbox may hold something new."""


def host_of(interaction: discord.Interaction) -> Host:
    return cast(Host, interaction.client)


def caller_of(interaction: discord.Interaction) -> Caller:
    channel = interaction.channel
    return Caller(
        user_id=interaction.user.id,
        channel_id=interaction.channel_id or 0,
        guild_id=interaction.guild_id,
        parent_id=channel.parent_id if isinstance(channel, discord.Thread) else None,
        locale=interaction.locale.value,
        manages_server=interaction.permissions.manage_guild or interaction.permissions.administrator,
    )


async def respond(interaction: discord.Interaction, use_case: Callable[..., Post], *arguments: Any) -> None:
    host = host_of(interaction)
    work = asyncio.ensure_future(host.table.answer(caller_of(interaction), use_case, *arguments))
    try:
        done, _ = await asyncio.wait([work], timeout=PATIENCE)
        if not done:
            await interaction.response.defer(ephemeral=_in_server(interaction), thinking=True)
        await _show(interaction, await work)
    except (discord.HTTPException, OSError) as fault:
        log_fault("answering an interaction", fault)
    finally:
        # Whatever became of the answer, the work is committed and its posts are due.
        await work
        host.wake()


def _in_server(interaction: discord.Interaction) -> bool:
    """There every answer is private. In DMs it already is, and an ephemeral receipt would vanish."""
    return interaction.guild_id is not None


async def _show(interaction: discord.Interaction, post: Post) -> None:
    response, private = interaction.response, _in_server(interaction)
    if post.dialog and not response.is_done():
        await response.send_modal(drawing.modal(post.dialog))
        return
    if post.dialog:
        post = Post(Voice(language_of(interaction.locale.value))("tap-again"))
    first, *rest = post.parts()
    if response.is_done():
        await interaction.edit_original_response(**drawing.message(first))
    elif post.in_place and interaction.message:
        await response.edit_message(**drawing.message(first))
    else:
        await response.send_message(**drawing.message(first), ephemeral=private, suppress_embeds=True)
    for part in rest:
        await interaction.followup.send(**drawing.message(part), ephemeral=private, suppress_embeds=True)
