"""libpq's `connect_timeout` for asyncpg, which has another name for it and takes no text. An import installs it."""

from typing import Any

from sqlalchemy import event
from sqlalchemy.dialects.postgresql.asyncpg import PGDialect_asyncpg


@event.listens_for(PGDialect_asyncpg, "do_connect")
def _take_connect_timeout(_dialect: Any, _record: Any, _positional: Any, arguments: dict[str, Any]) -> None:
    if "connect_timeout" in arguments:
        # For libpq, zero means no limit.
        arguments["timeout"] = int(arguments.pop("connect_timeout")) or None
