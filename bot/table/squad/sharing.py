"""Showing a sealed order to one's side."""

from bot.store.models import Seat
from bot.table.base.posts import Button, Post
from bot.table.base.transaction import Call
from bot.table.fight.context import FightContext


def buttons(call: Call, context: FightContext, seat: Seat) -> list[Button]:
    """For the receipt of a sealed order."""
    return []


def order_changed(call: Call, context: FightContext, seat: Seat) -> None:
    """Called just before a player's order is replaced or withdrawn."""


def tap_share(call: Call, round_id: int, seat_id: int, revision: int) -> Post:
    raise NotImplementedError


def tap_joint_odds(call: Call, round_id: int, seat_id: int) -> Post:
    raise NotImplementedError
