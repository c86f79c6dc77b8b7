"""Whose DMs have to be read after a spell offline."""

from dataclasses import dataclass, field
from datetime import datetime

from sqlalchemy import select, union

from bot.narrative.voice import Voice
from bot.store.models import Fight, GameMaster, Player, Round, Seat, SeenDm
from bot.table.base import bot_state
from bot.table.base.posts import Post
from bot.table.base.transaction import Tx


@dataclass
class Correspondent:
    user_id: int
    channel_id: int
    # An earlier DM cannot matter.
    since: datetime
    # Everybody who shares a fight with them, themselves included.
    tablemates: set[int] = field(default_factory=set)


def everybody(tx: Tx) -> list[Correspondent]:
    """Those with a part in an unfinished fight, a fight at a time, and the fight whose timer is nearest first."""
    parts = union(
        select(Seat.user_id, Fight.id).join(Fight).where(~Fight.over),
        select(GameMaster.user_id, Fight.id)
        .join(Fight, Fight.campaign_id == GameMaster.campaign_id)
        .where(~Fight.over),
    ).subquery()
    rows = tx.session.execute(
        select(Fight.id, Fight.opened_at, Player.user_id, Player.dm_channel_id)
        .join(parts, parts.c.id == Fight.id)
        .join(Player, Player.user_id == parts.c.user_id)
        .join(Round, Round.id == Fight.round_id)
        .where(Player.dm_channel_id.is_not(None))
        .order_by(Round.wake_at.nulls_last(), Fight.id)
    ).all()
    tables: dict[int, set[int]] = {}
    for fight_id, _, user_id, _ in rows:
        tables.setdefault(fight_id, set()).add(user_id)
    # What was written in the time that a restored backup has lost cannot be answered now.
    restored = bot_state.recall(tx, "restored")
    found: dict[int, Correspondent] = {}
    for fight_id, opened_at, user_id, channel_id in rows:
        since = max(opened_at, datetime.fromisoformat(restored)) if restored else opened_at
        person = found.setdefault(user_id, Correspondent(user_id, channel_id or 0, since))
        person.since = min(person.since, since)
        person.tablemates |= tables[fight_id]
    return list(found.values())


def unread(tx: Tx, message_ids: list[int]) -> set[int]:
    return set(message_ids).difference(
        tx.session.scalars(select(SeenDm.message_id).where(SeenDm.message_id.in_(message_ids)))
    )


def ask_to_resend(tx: Tx, user_id: int) -> None:
    tx.whisper(user_id, Post(Voice(tx.language_for(user_id, None))("dms-unread")))
