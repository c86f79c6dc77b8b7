"""What a practice duel says beyond an ordinary fight."""

from bot.narrative.voice import Voice
from bot.store.models import Round
from bot.table.base.actions import action
from bot.table.base.posts import Button, Post
from bot.table.fight.context import FightContext
from rules.notes import Who


def lesson(context: FightContext, voice: Voice) -> str:
    """One for each of the first rounds."""
    key = f"{context.game.key}-lesson-{context.round.number}"
    return voice(key) if voice.knows(key) else ""


def opponents_order(context: FightContext, played: Round) -> str:
    seat = next(seat for seat in context.seats if seat.user_id is None)
    order = context.game.orders.validate_python(played.orders[seat.id].body)
    return context.voice("practice-order", who=Who(seat.name), order=context.game.words(order))


def conclude(context: FightContext) -> None:
    temperament = next(seat.temperament for seat in context.seats if seat.temperament)
    again = Button(
        context.voice.label("button-practice-again"), action("practice", context.game.key, temperament), "primary"
    )
    context.tx.announce(context.fight, Post(context.voice("practice-over"), (again,)))
