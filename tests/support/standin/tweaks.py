"""Changes made inside the bot's process before it starts: shorter waits, and deaths in mid-migration."""

import asyncio
import itertools
import os
import pkgutil
import signal
from datetime import timedelta
from pathlib import Path

from alembic import command
from alembic.script import ScriptDirectory
from sqlalchemy import event

from bot.table.base.runner import Table

LATER = Path(__file__).with_name("later")


def tweak(function, *arguments):
    """A call as the launcher takes it."""
    return (f"{function.__module__}:{function.__name__}", *arguments)


def assign(name, value):
    """Change a constant such as "bot.chat.courier:PATIENCE". A span is given in seconds."""
    module, _, constant = name.partition(":")
    spans = isinstance(pkgutil.resolve_name(name), timedelta)
    setattr(pkgutil.resolve_name(module), constant, timedelta(seconds=value) if spans else value)


def hurry():
    """The same logic with waits that a test can sit through."""
    assign("bot.table.campaign.settings:SHORTEST_DEADLINE", 1)
    assign("bot.table.delivery.failures:FIRST_RETRY", 0.1)
    assign("bot.chat.courier:AFTER_FAULT", 0.3)
    assign("bot.chat.timekeeper:AFTER_FAULT", 0.3)
    assign("bot.chat.missed:AFTER_FAULT", 0.3)
    assign("bot.chat.throttle:PER_MINUTE", 100_000)


def later_version():
    """Be a release with one more migration."""
    from_config = ScriptDirectory.from_config

    def with_later(config):
        shipped = from_config(config)
        config.set_main_option("path_separator", "newline")
        config.set_main_option("version_locations", f"{shipped.dir}/versions\n{LATER}")
        try:
            return from_config(config)
        finally:
            config.remove_main_option("version_locations")

    ScriptDirectory.from_config = with_later


def die_migrating(statement):
    """SIGKILL before a migration's statement of this number, or after its last."""
    upgrade, counted = command.upgrade, itertools.count(1)

    def die():
        os.kill(os.getpid(), signal.SIGKILL)

    def count(*_):
        if next(counted) == statement:
            die()

    def doomed(config, revision):
        connection = config.attributes["connection"]
        # With so small a cache the half-made changes reach the disk, as a large database's would.
        connection.exec_driver_sql("PRAGMA cache_size = 1")
        event.listen(connection, "before_cursor_execute", count)
        upgrade(config, revision)
        die()

    command.upgrade = doomed


def hold_dms(gate):
    """A long queue: no DM is read while the file `gate` exists."""
    answer_dm = Table.answer_dm

    async def held(self, *arguments):
        while os.path.exists(gate):  # noqa: ASYNC110, ASYNC240, PTH110 (the test is another process)
            await asyncio.sleep(0.01)
        return await answer_dm(self, *arguments)

    Table.answer_dm = held
