"""Deleting a campaign of any size. It goes out of reach at once, and its rows go a few at a time."""

from datetime import datetime

from sqlalchemy import delete, select, update

from bot.store.models import Campaign, Fight, Override, Parcel, Round, Seat
from bot.table.table import Tx

# The server and the channel of what has been discarded. No snowflake is this small.
NO_SERVER = 0
NO_CHANNEL = -1
_ROUNDS_AT_ONCE = 5
_LINES_AT_ONCE = 1000


def discard(tx: Tx, campaign: Campaign) -> None:
    """Nobody can reach the campaign after this, and its channel is free."""
    run, fights = tx.session.execute, select(Fight.id).filter_by(campaign_id=campaign.id)
    # A channel's id is unique among campaigns.
    campaign.guild_id, campaign.channel_id = NO_SERVER, -campaign.id
    campaign.game_masters, campaign.gm_role_id = [], None
    run(delete(Parcel).where(Parcel.fight_id.in_(fights)))
    run(update(Round).where(Round.fight_id.in_(fights), Round.wake_at.is_not(None)).values(wake_at=None))
    run(update(Seat).where(Seat.fight_id.in_(fights), Seat.owed_words).values(owed_words=False))
    run(update(Fight).filter_by(campaign_id=campaign.id).values(over=True, channel_id=NO_CHANNEL))
    tx.table.chores_changed = True


def is_discarded(campaign: Campaign) -> bool:
    return campaign.guild_id == NO_SERVER


def sweep(tx: Tx) -> datetime | None:
    """Delete a little of what has been discarded. Gives the time to go on, if there may be more."""
    session = tx.session
    campaign_id = session.scalar(select(Campaign.id).filter_by(guild_id=NO_SERVER).limit(1))
    if campaign_id is None:
        return None
    rounds = select(Round.id).join(Fight, Fight.id == Round.fight_id).where(Fight.campaign_id == campaign_id)
    lines = select(Override.id).filter_by(campaign_id=campaign_id)
    if round_ids := session.scalars(rounds.limit(_ROUNDS_AT_ONCE)).all():
        session.execute(delete(Round).where(Round.id.in_(round_ids)))
    elif line_ids := session.scalars(lines.limit(_LINES_AT_ONCE)).all():
        session.execute(delete(Override).where(Override.id.in_(line_ids)))
    else:
        session.execute(delete(Campaign).filter_by(id=campaign_id))
    return tx.now
