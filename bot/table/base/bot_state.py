"""What the bot remembers of itself between runs."""

from bot.store.models import BotState
from bot.table.base.transaction import Tx


def recall(tx: Tx, key: str) -> str | None:
    row = tx.session.get(BotState, key)
    return row.value if row else None


def remember(tx: Tx, key: str, value: str) -> None:
    tx.session.merge(BotState(key=key, value=value))
