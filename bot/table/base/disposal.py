"""Deleting a campaign of any size. It goes out of reach at once, and its rows go a few at a time."""

import secrets
from datetime import datetime, timedelta

from sqlalchemy import delete, select, update

from bot.store.models import BotState, Campaign, Fight, OutboxMessage, Override, Round, Seat
from bot.table.base import bot_state
from bot.table.base.transaction import Tx

# The server and the channel of what has been discarded. No snowflake is this small.
NO_SERVER = 0
NO_CHANNEL = -1
LONGEST_IMPORT = timedelta(hours=3)
_ROUNDS_AT_ONCE = 5
_LINES_AT_ONCE = 1000


def discard(tx: Tx, campaign: Campaign) -> None:
    """Nobody can reach the campaign after this, and its channel is free."""
    run, fights = tx.session.execute, select(Fight.id).filter_by(campaign_id=campaign.id)
    # A channel's id is unique among campaigns.
    campaign.guild_id, campaign.channel_id = NO_SERVER, -campaign.id
    campaign.game_masters, campaign.gm_role_id = [], None
    run(delete(OutboxMessage).where(OutboxMessage.fight_id.in_(fights)))
    run(update(Round).where(Round.fight_id.in_(fights), Round.wake_at.is_not(None)).values(wake_at=None))
    run(update(Seat).where(Seat.fight_id.in_(fights), Seat.owed_words).values(owed_words=False))
    run(update(Fight).filter_by(campaign_id=campaign.id).values(over=True, channel_id=NO_CHANNEL))
    tx.table.chores_changed = True


def add_unfinished(tx: Tx, campaign: Campaign) -> None:
    """Store a campaign that is still being imported. It counts as discarded, and is swept if it is never finished."""
    # The id is not known yet, and the channel has to be unique.
    campaign.guild_id, campaign.channel_id = NO_SERVER, -secrets.randbits(62)
    tx.session.add(campaign)
    tx.session.flush()
    bot_state.remember(tx, _spared(campaign.id), (tx.now + LONGEST_IMPORT).isoformat())
    tx.table.chores_changed = True


def finish(tx: Tx, campaign: Campaign) -> None:
    """The import is whole. The caller gives the campaign its server and its channel."""
    _forget_sparing(tx, campaign.id)


def _spared(campaign_id: int) -> str:
    return f"importing/{campaign_id}"


def _forget_sparing(tx: Tx, campaign_id: int) -> None:
    tx.session.execute(delete(BotState).filter_by(key=_spared(campaign_id)))


def is_discarded(campaign: Campaign) -> bool:
    return campaign.guild_id == NO_SERVER


def sweep(tx: Tx) -> datetime | None:
    """Delete a little of what has been discarded. Gives the time to go on, if there may be more."""
    later = []
    for campaign_id in tx.session.scalars(select(Campaign.id).filter_by(guild_id=NO_SERVER)).all():
        spared = bot_state.recall(tx, _spared(campaign_id))
        if spared is None or datetime.fromisoformat(spared) <= tx.now:
            _delete_some(tx, campaign_id)
            return tx.now
        later.append(datetime.fromisoformat(spared))
    return min(later, default=None)


def _delete_some(tx: Tx, campaign_id: int) -> None:
    session = tx.session
    rounds = select(Round.id).join(Fight, Fight.id == Round.fight_id).where(Fight.campaign_id == campaign_id)
    lines = select(Override.id).filter_by(campaign_id=campaign_id)
    if round_ids := session.scalars(rounds.limit(_ROUNDS_AT_ONCE)).all():
        session.execute(delete(Round).where(Round.id.in_(round_ids)))
    elif line_ids := session.scalars(lines.limit(_LINES_AT_ONCE)).all():
        session.execute(delete(Override).where(Override.id.in_(line_ids)))
    else:
        session.execute(delete(Campaign).filter_by(id=campaign_id))
        _forget_sparing(tx, campaign_id)
