"""Ways to break the bot, each of which the kill test has to notice."""

import discord
from alembic import command
from sqlalchemy import event, text

from bot.store.database import Database
from bot.table import inbox


def _at_start(*statements):
    open_database = Database.open

    async def spoilt(self):
        await open_database(self)
        await self.transact(lambda session: [session.execute(text(each)).close() for each in statements])

    Database.open = spoilt


def forget_orders():
    """As if an open round's orders were kept in memory."""
    _at_start("DELETE FROM orders WHERE round_id IN (SELECT id FROM rounds WHERE phase = 'open')")


def resolve_again():
    """As if a restart played the finished rounds again, with new dice."""
    _at_start("UPDATE rounds SET seed = hex(randomblob(16)) WHERE phase = 'resolved' AND number > 0")


def forget_outbox():
    """As if messages were sent from memory."""
    _at_start("DELETE FROM outbox")


def resend_blindly():
    """Trust the nonce, and never see what was sent before."""
    history = discord.PartialMessageable.history

    async def without_ours(self, **options):
        async for message in history(self, **options):
            if not message.author.bot:
                yield message

    discord.PartialMessageable.history = without_ours


def migrate_piecemeal():
    """Commit a migration's statements one by one."""
    upgrade = command.upgrade

    def commit(connection, *_):
        cursor = connection.connection.cursor()
        cursor.execute("COMMIT")
        cursor.execute("BEGIN")

    def piecemeal(config, revision):
        event.listen(config.attributes["connection"], "before_cursor_execute", commit)
        upgrade(config, revision)

    command.upgrade = piecemeal


def refuse_slow_dms():
    """Answer "too late" to every DM that took a while to be read. No order that it acknowledges is ever lost."""
    overtaken = inbox._overtaken

    def too_slow(context, seat, written_at):
        return (context.tx.now - written_at).total_seconds() > 0.7 or overtaken(context, seat, written_at)

    inbox._overtaken = too_slow
