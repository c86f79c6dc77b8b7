"""What a prompt says of the orders that a player gave beforehand."""

from bot.narrative.voice import Voice
from bot.store.models import Seat
from bot.table.base.posts import Post
from bot.table.fight.context import FightContext


def in_prompt(context: FightContext, seat: Seat, voice: Voice) -> Post | None:
    """If the seat has a queued order for the open round, or is away: text and buttons in place of the usual hint."""
    return None
