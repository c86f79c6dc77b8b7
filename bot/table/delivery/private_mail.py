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
    player = tx.session.get(Player, user_id)
    if player and player.dms_closed:
        return "closed"
    tx.whisper(user_id, post)
    return "sent"
