"""Answering an interaction with a use case's post."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Protocol, cast

import discord

from bot.chat.answer import Answer
from bot.chat.mentions import Mentions
from bot.chat.network.failures import NETWORK as NETWORK
from bot.chat.network.failures import cause_of, log_failure
from bot.chat.throttle import PER_MINUTE, Throttle
from bot.narrative.voice import LANGUAGES, Voice
from bot.table.base.caller import Caller, Member, Role, language_of
from bot.table.base.posts import File, Post
from bot.table.base.runner import Table
from bot.table.delivery import failures, progress
from rules.notes import Refusal, note

# Discord waits three seconds. Deferring at once would cost a call, and rule out a modal.
PATIENCE = 1.5
# Seconds between two edits of a note of progress.
PROGRESS_PAUSE = 3
MAX_UPLOAD = 10 * 1024 * 1024


class Host(Protocol):
    """What the chat's parts need of the client."""

    table: Table
    throttle: Throttle
    mentions: Mentions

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
    table = host_of(interaction).table
    await respond_with(interaction, lambda caller: run_use_case(table, caller, use_case, arguments))


async def respond_with(interaction: discord.Interaction, work: Callable[[Caller], Awaitable[Post]]) -> None:
    """`work` may take minutes, and may raise a refusal."""
    host, caller = host_of(interaction), caller_of(interaction)
    if host.throttle.excess(caller.user_id):
        await _slow_down(interaction)
        return
    answer = Answer(interaction, caller, host.table, host.mentions)
    reports: list[str] = []
    working = asyncio.ensure_future(_outcome(host.table, caller, work, reports.append))
    try:
        if not await _ends_soon(working):
            # An upload may follow, which the work's other posts need not wait for.
            working.add_done_callback(lambda _: host.wake())
            await answer.defer()
            if not await _ends_soon(working):
                await answer.show_progress()
                await _keep_posted(answer, working, reports)
        await answer.show(await working)
    finally:
        # Whatever became of the answer, the work is committed and its posts are due.
        await working
        host.wake()


async def _ends_soon(working: asyncio.Future[Post]) -> bool:
    done, _ = await asyncio.wait([working], timeout=PATIENCE)
    return bool(done)


async def _keep_posted(answer: Answer, working: asyncio.Future[Post], reports: list[str]) -> None:
    """Show the latest that the work has said of itself, every few seconds until it ends."""
    while not working.done():
        if reports:
            latest, reports[:] = reports[-1], []
            await answer.show_how_far(latest)
        await asyncio.wait([working], timeout=PROGRESS_PAUSE)


async def _outcome(
    table: Table, caller: Caller, work: Callable[[Caller], Awaitable[Post]], listen: Callable[[str], None]
) -> Post:
    progress.listener.set(listen)
    try:
        return await work(caller)
    except Refusal as refusal:
        return await table.answer(caller, failures.explain, refusal.note)


async def _slow_down(interaction: discord.Interaction) -> None:
    try:
        text = too_fast(interaction.locale.value).text
        await interaction.response.send_message(text, ephemeral=interaction.guild_id is not None)
    except NETWORK as error:
        log_failure("answering an interaction", error)


def too_fast(locale: str | None) -> Post:
    """Without the database, and so in both languages where Discord names none."""
    languages = [language_of(locale)] if locale else LANGUAGES
    return Post("\n".join(Voice(language)("too-fast", limit=PER_MINUTE) for language in languages))


async def run_use_case(table: Table, caller: Caller, use_case: Callable[..., Post], arguments: Sequence[Any]) -> Post:
    given = [await _plain(argument) for argument in arguments]
    return await table.answer(caller, use_case, *given)


async def _plain(argument: Any) -> Any:
    """An option's value as the table knows it."""
    if isinstance(argument, discord.User | discord.Member):
        return Member(argument.id, argument.bot, isinstance(argument, discord.Member))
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
    except NETWORK as error:
        log_failure("downloading a file", error)
        raise Refusal("download-failed", advice=note("upload-failed"), cause=cause_of(error)) from None
