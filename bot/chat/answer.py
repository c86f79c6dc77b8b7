"""One interaction's answer: deferred if it is slow or heavy, and sent by DM if Discord will not take it."""

import asyncio
from collections.abc import Awaitable
from dataclasses import replace
from typing import Any, Literal

import discord

from bot.chat import render
from bot.chat.mentions import Mentions
from bot.chat.network.failures import NETWORK, cause_of, code_of, is_passing, log_failure
from bot.narrative.voice import Voice
from bot.table.base.caller import Caller, language_of
from bot.table.base.posts import Post
from bot.table.base.runner import Table
from bot.table.delivery import failures
from rules.notes import Note, note

# Seconds between the tries of a DM with files, which the outbox cannot keep.
UPLOAD_PAUSES = (2, 10, 60)

_ALREADY_ANSWERED = 40060
# An unknown webhook, an unknown interaction and an invalid token.
_EXPIRED = {10015, 10062, 50027}


class Answer:
    def __init__(self, interaction: discord.Interaction, caller: Caller, table: Table, mentions: Mentions) -> None:
        self._interaction = interaction
        self._caller = caller
        self._table = table
        self._mentions = mentions
        # In a server every answer is private. In DMs it already is, and an ephemeral receipt would vanish.
        self._in_server = interaction.guild_id is not None
        self._voice = Voice(language_of(caller.locale))
        # What Discord holds open for us: the tapped message, or a new one, private or for everybody.
        self._deferred: Literal["tapped", "private", "public"] | None = None
        self._progress: discord.WebhookMessage | None = None

    async def defer(self) -> None:
        """Before the answer is known. A tap may yet redraw its message, which only a deferred update allows."""
        await _attempt("deferring an answer", self._defer(in_place=True, public=False))

    async def show_progress(self) -> None:
        """Discord itself shows that a command is being worked on, but not that a tap is."""
        if self._deferred == "tapped":
            # In the language of the user's client, since the database may be what is slow.
            sending = self._interaction.followup.send(self._voice("working"), ephemeral=True, wait=True)
            self._progress = await _attempt("showing progress", sending)

    async def show_how_far(self, words: str) -> None:
        """In place of whatever says that the answer is being worked on."""
        if self._progress:
            await _attempt("showing progress", self._progress.edit(content=words))
        elif self._deferred == "private":
            await _attempt("showing progress", self._interaction.edit_original_response(content=words))

    async def show(self, post: Post) -> None:
        if post.dialog and self._deferred:
            post = Post(self._voice("tap-again"))
        unsent = post.parts()
        try:
            await self._send_first(unsent[0], post)
            # A private defer is private for good, so the table gets its own copy.
            if not (post.public and self._in_server and self._deferred == "private"):
                del unsent[0]
            while unsent:
                await self._follow_up(unsent[0])
                del unsent[0]
        except NETWORK as error:
            log_failure("answering an interaction", error)
            if code_of(error) != _ALREADY_ANSWERED:
                await self._redirect([Post(self._voice("tap-again"))] if post.dialog else unsent, error)
        if self._progress:
            await _attempt("removing a note of progress", self._progress.delete())

    async def _defer(self, *, in_place: bool, public: bool) -> None:
        if in_place and self._interaction.message:
            await self._interaction.response.defer()
            self._deferred = "tapped"
        else:
            await self._interaction.response.defer(ephemeral=self._in_server and not public, thinking=True)
            self._deferred = "public" if public else "private"

    async def _send_first(self, part: Post, whole: Post) -> None:
        interaction = self._interaction
        if whole.dialog:
            await interaction.response.send_modal(render.modal(whole.dialog))
            return
        if part.files and not self._deferred:
            # An upload can take longer than the three seconds that a first answer has.
            await self._defer(in_place=whole.in_place, public=whole.public)
        drawn = render.message(part, self._mentions)
        if self._deferred == "tapped" and not whole.in_place:
            await self._follow_up(part)
        elif self._deferred:
            await interaction.edit_original_response(**drawn, attachments=render.files(part))
        elif whole.in_place and interaction.message:
            await interaction.response.edit_message(**drawn, attachments=[])
        else:
            await interaction.response.send_message(**drawn, **self._flags(part))

    async def _follow_up(self, part: Post) -> None:
        drawn = render.message(part, self._mentions)
        await self._interaction.followup.send(**drawn, files=render.files(part), **self._flags(part))

    def _flags(self, part: Post) -> dict[str, Any]:
        return {"ephemeral": self._in_server and not part.public, "suppress_embeds": True}

    async def _worded(self, words: Note) -> Post:
        return await self._table.answer(self._caller, failures.explain, words)

    async def _redirect(self, parts: list[Post], error: BaseException) -> None:
        """The work is committed, so its answer must not vanish."""
        notice = await self._worded(note("answer-by-dm", cause=cause_of(error)))
        if code_of(error) not in _EXPIRED and not is_passing(error):
            # Only this answer was refused, so the reason may still be shown where the user is looking.
            telling = self._follow_up(notice) if self._deferred == "tapped" else self._send_first(notice, notice)
            await _attempt("explaining a refused answer", telling)
        posts = [notice, *(replace(part, public=False, in_place=False) for part in parts)]
        if not any(post.files for post in posts):
            await self._table.answer(self._caller, failures.send_by_dm, posts)
            return
        try:
            for post in posts:
                await self._send_dm(post)
        except NETWORK as failure:
            log_failure("sending an answer by DM", failure)
            lost = await self._worded(note("answer-lost", cause=cause_of(failure)))
            await self._table.answer(self._caller, failures.send_by_dm, [lost])

    async def _send_dm(self, post: Post) -> None:
        async def send() -> None:
            channel = await self._interaction.client.create_dm(self._interaction.user)
            await channel.send(**render.message(post, self._mentions), files=render.files(post), suppress_embeds=True)

        for pause in UPLOAD_PAUSES:
            try:
                return await send()
            except NETWORK as error:
                if not is_passing(error):
                    raise
                log_failure("sending an answer by DM", error)
            await asyncio.sleep(pause)
        return await send()


async def _attempt(doing: str, request: Awaitable[Any]) -> Any:
    """For a request that the answer can do without."""
    try:
        return await request
    except NETWORK as error:
        log_failure(doing, error)
        return None
