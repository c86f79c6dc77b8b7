"""The bot has been removed from a server. Its campaigns are kept for a while, in case it is invited back."""

from datetime import timedelta

from sqlalchemy import select, update

from bot.store.models import Fight, Seat
from bot.table.base import disposal
from bot.table.base.transaction import Tx
from bot.table.campaign import staff
from bot.table.delivery import failures
from bot.table.fight import timers
from bot.table.server import suspension
from bot.table.server.membership import campaigns_of
from rules.notes import note

RETENTION = timedelta(days=30)


def removed(tx: Tx, guild_id: int) -> None:
    for campaign in campaigns_of(tx, guild_id):
        if campaign.removed_at:
            continue
        campaign.removed_at = tx.now
        until = note("moment", at=timers.stamp(tx.now + RETENTION))
        staff.tell_gms(tx, campaign, note("bot-removed", campaign=campaign.name, until=until))
        for fight in suspension.running_fights(tx, campaign):
            suspension.suspend(tx, fight)
        # There is no telling now who is a member. The first look at the server after a return puts that right.
        for gm in campaign.game_masters:
            gm.in_server = False
        fights = select(Fight.id).filter_by(campaign_id=campaign.id)
        tx.session.execute(update(Seat).where(Seat.fight_id.in_(fights)).values(in_server=False, owed_words=False))


def returned(tx: Tx, guild_id: int) -> None:
    for campaign in campaigns_of(tx, guild_id):
        if campaign.removed_at is None:
            continue
        campaign.removed_at = None
        failures.release(tx, campaign.channel_id)
        for fight in suspension.running_fights(tx, campaign):
            if not fight.stranded:
                failures.release(tx, fight.channel_id)
                suspension.resume(tx, fight)


def expire(tx: Tx, guild_id: int) -> None:
    """Only for a server that the gateway does not list: the bot may have been invited back while it was down."""
    for campaign in campaigns_of(tx, guild_id):
        if campaign.removed_at and campaign.removed_at + RETENTION <= tx.now:
            disposal.discard(tx, campaign)
