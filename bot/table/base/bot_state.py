"""What the bot remembers of itself between runs."""

from bot.store.models import Memo
from bot.table.table import Tx


def recall(tx: Tx, key: str) -> str | None:
    memo = tx.session.get(Memo, key)
    return memo.value if memo else None


def remember(tx: Tx, key: str, value: str) -> None:
    tx.session.merge(Memo(key=key, value=value))
