"""Each part of a GM's DM, read as a player's post is: an order for the open round, and perhaps a story."""

from collections.abc import Mapping

from bot.store.models import Seat
from bot.table.fight.context import FightContext
from bot.table.messages import offers, prompts
from bot.table.orders import stories
from rules.battle import Declaration
from rules.notes import Refusal, Who, note
from rules.posts import conditions
from rules.posts.plans import Plan
from rules.posts.reader import read_post
from rules.posts.reading import Proposal
from rules.system import Json

_MOST_READINGS = 5


class Doubt(Refusal):
    """A part that has no strict reading, with those that could be proposed."""

    def __init__(self, name: str, cause: Refusal, part: str, readings: tuple[Proposal, ...]) -> None:
        super().__init__("order-of", who=Who(name), cause=cause.note, hint="")
        self.part = part
        self.readings = readings


def read(
    context: FightContext, texts: Mapping[str, str], picked: Json
) -> tuple[dict[str, Declaration], dict[str, str]]:
    """The legal orders and the posts, by name. A story for several fighters is posted once, by the first in sight."""
    game, battle = context.game, context.battle
    orders: dict[str, Declaration] = {}
    posts: dict[str, str] = {}
    for name, text in texts.items():
        order = None
        try:
            seat = context.seat(name)
            reading = offers.load_reading(context, picked[text]) if text in picked else _strict(context, seat, text)
            order = _branch(context, name, reading.plan)
            orders[name] = game.validate(order, battle, name)
        except Doubt:
            raise
        except Refusal as refusal:
            hint = note("suggestion", order=game.words(game.suggest(order, battle, name))) if order else ""
            raise Refusal("order-of", who=Who(name), cause=refusal.note, hint=hint) from None
        if reading.story:
            posts[name] = stories.tidy(reading.story)
    tellers: dict[str, str] = {}
    for name in sorted(posts, key=lambda name: battle[name].hidden):
        tellers.setdefault(posts[name], name)
    return orders, {name: story for story, name in tellers.items()}


def _strict(context: FightContext, seat: Seat, text: str) -> Proposal:
    game, battle = context.game, context.battle
    previous = context.order_of(seat) or prompts.last_order(context, seat)
    reading = read_post(game, text, battle, seat.name, round_number=context.round.number, previous=previous)
    intent = reading.intents[0] if len(reading.intents) == 1 else None
    if intent is None or intent.when != "now" or intent.cancels or reading.radio:
        # A squad has no queue and no radio, and the game's parser says what it cannot read.
        return Proposal(Plan(game.parse(text, battle, seat.name, previous)))
    if intent.plan:
        return Proposal(intent.plan, story=intent.story)
    doubt = intent.doubt or Refusal("ask-action")
    if readings := (intent.choices or intent.proposals)[:_MOST_READINGS]:
        raise Doubt(seat.name, doubt, text, readings)
    raise doubt


def _branch(context: FightContext, name: str, plan: Plan) -> Declaration:
    if plan.condition is None or conditions.holds(context.game, plan.condition, context.battle, name):
        return plan.order
    if plan.otherwise is None:
        raise Refusal("squad-condition-fails")
    return plan.otherwise
