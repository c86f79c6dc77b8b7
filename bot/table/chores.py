"""Work that nobody asks for, and that comes due with time."""

from collections.abc import Callable
from datetime import datetime

from bot.table.base import disposal
from bot.table.base.transaction import Tx
from bot.table.party_import import importing
from bot.table.play import practice
from bot.table.privacy import erasure

# Each does a little of what is due, and says when to call it again. With None, it waits for `Table.chores_changed`.
CHORES: list[Callable[[Tx], datetime | None]] = [disposal.sweep, erasure.sweep, importing.sweep, practice.end_idle]
