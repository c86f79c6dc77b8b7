"""Which of several processes delivers to an address. PostgreSQL's advisory locks decide, and die with their holder."""

from collections.abc import Collection

from sqlalchemy import text
from sqlalchemy.orm import Session

_CLAIM = text("SELECT key FROM unnest(CAST(:keys AS bigint[])) AS key WHERE pg_try_advisory_lock(key)")
_KEEP = text(
    """
    WITH held AS MATERIALIZED (
        SELECT key FROM (
            SELECT (classid::bigint << 32) | objid::bigint AS key FROM pg_locks
            WHERE locktype = 'advisory' AND objsubid = 1 AND pid = pg_backend_pid()
        ) AS locks WHERE key <> ALL(CAST(:keys AS bigint[]))
    )
    SELECT pg_advisory_unlock(key) FROM held
    """
)


def claim(session: Session, addresses: Collection[int]) -> set[int]:
    """Those of the addresses that no other process holds. They are ours until `keep` leaves them out."""
    return set(session.scalars(_CLAIM, {"keys": list(addresses)}))


def keep(session: Session, addresses: Collection[int]) -> None:
    session.execute(_KEEP, {"keys": list(addresses)})
