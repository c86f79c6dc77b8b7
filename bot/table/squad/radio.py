"""The radio: words for the sender's side, delivered at once."""

from bot.store.models import Seat
from bot.table.base.transaction import Call
from bot.table.fight.context import FightContext


def send(call: Call, context: FightContext, seat: Seat, text: str) -> str:
    """Deliver the words, and give the line of the sender's receipt. It raises no refusal: an order may be beside it."""
    raise NotImplementedError


def tell_gms(call: Call, context: FightContext, seat: Seat, text: str) -> str:
    """The same for a note that only the GMs read."""
    raise NotImplementedError
