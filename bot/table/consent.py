"""Nobody is given a part in a campaign without agreeing to it."""

from typing import Any

from sqlalchemy import select, union

from bot.store.models import Campaign, Character, Fight, GameMaster, Player, Seat
from bot.table.table import Call


def await_after_import(call: Call, campaign: Campaign) -> None:
    """A file can name anybody. A stranger's DMs count as closed until they write to the bot or tap a board."""
    named: Any = union(
        select(GameMaster.user_id).filter_by(campaign_id=campaign.id),
        select(Character.owner_id).filter_by(campaign_id=campaign.id),
        select(Seat.user_id).join(Fight).where(Fight.campaign_id == campaign.id),
    )
    for user_id in set(call.session.scalars(named)) - {call.user_id, None, 0}:
        if call.session.get(Player, user_id) is None:
            call.session.add(Player(user_id=user_id, dms_closed=True))
