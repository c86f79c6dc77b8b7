"""Answering an interaction with a use case's post."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any, Protocol, cast

import aiohttp
import discord

from bot.chat import drawing
from bot.chat.throttle import PER_MINUTE, Throttle
from bot.narrative.voice import LANGUAGES, Voice
from bot.table.posts import File, Post
from bot.table.table import Caller, Member, Role, Table, language_of, log_fault, refuse
from rules.notes import Refusal

# Discord waits three seconds. Deferring at once would cost a call, and rule out a modal.
PATIENCE = 1.5
MAX_UPLOAD = 10 * 1024 * 1024
NETWORK = (discord.HTTPException, aiohttp.ClientError, OSError)


class Host(Protocol):
    """What the chat's parts need of the client."""

    table: Table
    throttle: Throttle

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
        arrived_at=host_of(interaction).table.clock(),
        roles=frozenset(role.id for role in getattr(interaction.user, "roles", ())),
    )


async def respond(interaction: discord.Interaction, use_case: Callable[..., Post], *arguments: Any) -> None:
    host = host_of(interaction)
    work = asyncio.ensure_future(_work(interaction, use_case, arguments))
    try:
        done, _ = await asyncio.wait([work], timeout=PATIENCE)
        if not done:
            await interaction.response.defer(ephemeral=_in_server(interaction), thinking=True)
        await _show(interaction, await work)
    except NETWORK as fault:
        log_fault("answering an interaction", fault)
    finally:
        # Whatever became of the answer, the work is committed and its posts are due.
        await work
        host.wake()


def too_fast(locale: str | None) -> Post:
    """Without the database, and so in both languages where Discord names none."""
    languages = [language_of(locale)] if locale else LANGUAGES
    return Post("\n".join(Voice(language)("too-fast", limit=PER_MINUTE) for language in languages))


async def _work(interaction: discord.Interaction, use_case: Callable[..., Post], arguments: Sequence[Any]) -> Post:
    if host_of(interaction).throttle.excess(interaction.user.id):
        return too_fast(interaction.locale.value)
    try:
        given = [await _plain(argument) for argument in arguments]
    except Refusal as refusal:
        return await host_of(interaction).table.answer(caller_of(interaction), refuse, refusal)
    return await host_of(interaction).table.answer(caller_of(interaction), use_case, *given)


async def _plain(argument: Any) -> Any:
    """An option's value as the table knows it."""
    if isinstance(argument, discord.User | discord.Member):
        return Member(argument.id, argument.bot)
    if isinstance(argument, discord.Role):
        return Role(argument.id)
    if isinstance(argument, discord.Attachment):
        return File(argument.filename, await download(argument, MAX_UPLOAD))
    return argument


async def download(attachment: discord.Attachment, limit: int) -> bytes:
    if attachment.size > limit:
        raise Refusal("file-too-large", limit=limit // 1024)
    try:
        return await attachment.read()
    except NETWORK:
        raise Refusal("upload-failed") from None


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
    sending: dict[str, Any] = {"ephemeral": private and not post.public, "suppress_embeds": True}
    if response.is_done():
        await interaction.edit_original_response(**drawing.message(first), attachments=drawing.files(first))
        # The defer made that answer private for good, so the table gets its own copy.
        rest = [first, *rest] if private and post.public else rest
    elif post.in_place and interaction.message:
        await response.edit_message(**drawing.message(first), attachments=drawing.files(first))
    else:
        await response.send_message(**drawing.message(first), files=drawing.files(first), **sending)
    for part in rest:
        await interaction.followup.send(**drawing.message(part), files=drawing.files(part), **sending)
