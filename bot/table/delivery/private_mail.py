"""A DM about a campaign, in a fight or between fights, whose sender is told whether it can go."""

from typing import Literal

from bot.store import reach
from bot.store.models import Campaign, Player
from bot.table.base.posts import Post
from bot.table.base.transaction import Tx

Result = Literal["sent", "closed", "unasked"]


def send(tx: Tx, campaign: Campaign, user_id: int, post: Post) -> Result:
    if not reach.takes_part(tx.session, user_id, campaign):
        return "unasked"
    if _is_closed(tx, user_id):
        return "closed"
    tx.whisper(user_id, post)
    return "sent"


def reachable_gms(tx: Tx, campaign: Campaign) -> list[int]:
    """The GMs who have agreed to the campaign's DMs, and are not known to have closed theirs."""
    return [user_id for user_id in reach.game_masters(campaign) if not _is_closed(tx, user_id)]


def _is_closed(tx: Tx, user_id: int) -> bool:
    player = tx.session.get(Player, user_id)
    return bool(player and player.dms_closed)
