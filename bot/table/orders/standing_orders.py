"""A player's standing order: what is played if they miss a round."""

import re

from bot.store.models import Seat
from bot.table.base.actions import action
from bot.table.base.posts import Button, Post
from bot.table.base.transaction import Call
from bot.table.fight.context import FightContext
from bot.table.fight.lookup import tapped
from rules.battle import Declaration
from rules.notes import Refusal
from rules.posts.plans import Plan

PREFIX = re.compile(r"\s*(?:standing(?: order)?|default|по умолчанию|постоянная(?: заявка)?)\s*:", re.IGNORECASE)


def leave(call: Call, context: FightContext, seat: Seat, order: Declaration | None) -> Post:
    """Set the standing order, or with None drop it."""
    game, voice = context.game, call.voice
    if order is None:
        seat.standing_order = None
        return Post(voice("standing-dropped", heading=context.heading(seat)))
    order = game.validate(game.repeat(order), context.battle, seat.name)
    if game.risks(order, context.battle, seat.name):
        raise Refusal("standing-risky")
    seat.standing_order = game.dump_order(order)
    drop = Button(voice.label("button-drop-standing"), action("standing", context.round.id, seat.id))
    used = int(context.options.on_timeout != "fallback")
    return Post(voice("standing-set", heading=context.heading(seat), order=game.words(order), used=used), (drop,))


def leave_plan(call: Call, context: FightContext, seat: Seat, plan: Plan) -> Post:
    """Set a standing order with its spare targets and its condition, or refuse it."""
    return leave(call, context, seat, plan.order)


def tap(call: Call, round_id: int, seat_id: int, revision: int | None = None) -> Post:
    """With the revision of a sealed order, make that one standing."""
    context, seat = tapped(call, round_id, seat_id)
    if revision is not None and context.round.orders[seat.id].revision != revision:
        raise Refusal("order-replaced")
    return leave(call, context, seat, None if revision is None else context.order_of(seat))
