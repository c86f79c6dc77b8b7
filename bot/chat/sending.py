"""Putting one message in a channel exactly once."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

import discord

from bot.chat import render
from bot.chat.mentions import Mentions
from bot.chat.network.failures import code_of, is_passing, log_failure
from bot.pictures.draw import draw
from bot.table.base.faults import log_fault
from bot.table.base.posts import File, Post
from bot.table.delivery.outbox import Delivery

# Discord remembers a nonce for "a few minutes". A message older than this may have been sent and forgotten.
NONCE_MEMORY = timedelta(minutes=1)
CLOCK_SKEW = timedelta(minutes=2)
MESSAGES_SEARCHED = 300
# Past this backlog a report goes without its picture, and does not make everyone wait.
MAX_WAITING_PICTURES = 20

_NOT_EDITABLE = {10008, 50083}
_OUT_OF_REACH = {10003, 50001}


class Sender:
    def __init__(self, client: discord.Client, mentions: Mentions) -> None:
        self._client = client
        self._mentions = mentions
        # One thread, because drawing shares the interpreter with the event loop.
        self._studio = ThreadPoolExecutor(1, "pictures")
        self._waiting_pictures = 0

    def close(self) -> None:
        self._studio.shutdown(wait=False, cancel_futures=True)

    async def channel_for(self, delivery: Delivery) -> discord.PartialMessageable:
        # By id throughout: the cache is empty after a restart, and holds no archived thread.
        channel_id = delivery.channel_id or (await self._client.create_dm(discord.Object(delivery.address))).id
        return self._client.get_partial_messageable(channel_id)

    async def other_dm_channel(self, delivery: Delivery, error: Exception) -> discord.PartialMessageable | None:
        """A stored DM channel is out of reach once the host has moved the bot to another application."""
        if not (delivery.private and delivery.channel_id and code_of(error) in _OUT_OF_REACH):
            return None
        channel = await self.channel_for(replace(delivery, channel_id=None))
        return channel if channel.id != delivery.channel_id else None

    async def edit(self, channel: discord.PartialMessageable, message_id: int, post: Post) -> bool:
        """False if the message is gone, and has to be posted again."""
        try:
            await channel.get_partial_message(message_id).edit(**render.message(post, self._mentions))
        except discord.HTTPException as error:
            if error.code not in _NOT_EDITABLE:
                raise
            return False
        return True

    async def delete(self, channel: discord.PartialMessageable, message_id: int) -> None:
        # A moderator may have been quicker.
        with suppress(discord.NotFound):
            await channel.get_partial_message(message_id).delete()

    async def find(self, channel: discord.PartialMessageable, delivery: Delivery, after_id: int) -> int | None:
        """The message that an earlier try left in the channel. History shows no nonce, so it is known by its look."""
        since = discord.Object(max(after_id, discord.utils.time_snowflake(delivery.created_at - CLOCK_SKEW)))
        try:
            async for message in channel.history(after=since, limit=MESSAGES_SEARCHED):
                if message.author == self._client.user and _looks_like(message, delivery, self._mentions):
                    return message.id
        except discord.Forbidden as error:
            # Without Read Message History only the nonce is left.
            if is_passing(error):
                raise
        return None

    async def send(self, channel: discord.PartialMessageable, delivery: Delivery) -> int:
        post = await self._illustrated(delivery.post)
        sending = render.message(post, self._mentions)
        sending.update(nonce=delivery.nonce, suppress_embeds=True, silent=post.silent)
        try:
            return (await channel.send(**sending, files=render.files(post))).id
        except discord.HTTPException as error:
            # The channel may forbid files, or a filter dislike one. The words matter more.
            if not post.files or error.status not in (400, 403, 413) or is_passing(error):
                raise
            log_failure(f"sending a picture to {delivery.address}", error)
            return (await channel.send(**sending)).id

    async def _illustrated(self, post: Post) -> Post:
        if post.picture is None or self._waiting_pictures >= MAX_WAITING_PICTURES:
            return post
        self._waiting_pictures += 1
        try:
            picture, alt = await asyncio.get_running_loop().run_in_executor(self._studio, draw, post.picture)
        except Exception as fault:
            log_fault("drawing a picture", fault)
            return post
        finally:
            self._waiting_pictures -= 1
        return replace(post, files=(File("fight.png", picture, alt),))


def may_have_gone(delivery: Delivery, started_at: datetime, now: datetime) -> bool:
    return bool(delivery.attempts) or delivery.created_at < max(started_at, now - NONCE_MEMORY)


def _looks_like(message: discord.Message, delivery: Delivery, mentions: Mentions) -> bool:
    post = delivery.post
    rows = (row.children for row in message.components if isinstance(row, discord.ActionRow))
    carried = {child.custom_id for row in rows for child in row} - {None}
    actions = {each.action for each in post.selects} | {each.action for each in post.buttons if each.style != "link"}
    if delivery.board_of:
        # A board may have changed since. What stays is its round: in a button, or in the seal on its last line.
        sealed = post.text.rpartition("\n")[2]
        return any(
            action.endswith(f",{delivery.board_of}]") for action in carried if action and "rolls" not in action
        ) or mentions.is_drawn_from(message.content.rpartition("\n")[2], sealed)
    return mentions.is_drawn_from(message.content, post.text) and carried == actions
