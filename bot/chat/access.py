"""Whether the bot can post where a command is given. Discord lets it answer a command even where it cannot."""

import discord

from rules.notes import Note, Refusal, note

# Without these a fight still runs, but with no pictures, or with a message repeated after a crash.
_WANTED = ("attach_files", "read_message_history")


async def check(interaction: discord.Interaction) -> Note | None:
    """Refuses if nothing can be posted here. Gives a warning if something less is missing."""
    granted, channel = interaction.app_permissions, interaction.channel
    thread = channel if isinstance(channel, discord.Thread) else None
    needed = ("view_channel", "send_messages_in_threads" if thread else "send_messages")
    missing = [name for name in (*needed, *_WANTED) if not (granted.administrator or getattr(granted, name))]
    names = tuple(note(f"permission-{name.replace('_', '-')}") for name in missing)
    if set(missing) & set(needed):
        raise Refusal("access-missing", permissions=names)
    if thread and not (granted.administrator or granted.manage_threads):
        await _check_thread(interaction.client, thread)
    return note("access-partial", permissions=names) if missing else None


async def _check_thread(client: discord.Client, thread: discord.Thread) -> None:
    """A thread's permissions are its channel's, and say nothing of its lock or its members."""
    if thread.locked:
        raise Refusal("access-locked-thread")
    if thread.is_private():
        try:
            await client.fetch_channel(thread.id)
        except discord.Forbidden:
            raise Refusal("access-private-thread", bot=client.user.id if client.user else 0) from None
