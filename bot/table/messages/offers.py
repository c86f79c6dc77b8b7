"""What waits for a player's tap."""

from bot.narrative.voice import Voice
from bot.store.models import Seat
from bot.table.base.posts import Post
from bot.table.fight.context import FightContext


def untapped(context: FightContext, seat: Seat, voice: Voice) -> Post | None:
    """A line that names the proposal which the player has left untapped, with the button that seals it."""
    return None
