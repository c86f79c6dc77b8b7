"""Orders for later rounds."""

from bot.store.models import Seat
from bot.table.base.posts import Post
from bot.table.base.transaction import Call
from bot.table.fight.context import FightContext
from rules.notes import Lines
from rules.posts.plans import Plan


def check(context: FightContext, seat: Seat, number: int, plan: Plan) -> Lines:
    """Refuse a plan that cannot be queued for that round. Otherwise give the risks that its author must confirm."""
    raise NotImplementedError


def add(call: Call, context: FightContext, seat: Seat, number: int, plan: Plan, story: str) -> Post:
    """Queue a checked plan, with its risks confirmed, and read it back."""
    raise NotImplementedError


def drop(call: Call, seat_id: int, number: int) -> Post:
    raise NotImplementedError


def tap_private(call: Call, seat_id: int, number: int) -> Post:
    raise NotImplementedError


def tap_take(call: Call, round_id: int, seat_id: int) -> Post:
    """Seal the queued order that its author was asked afresh about."""
    raise NotImplementedError
