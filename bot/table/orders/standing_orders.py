"""A player's standing order: what is played if they miss a round."""

import re
from dataclasses import replace

from bot.store.models import Seat
from bot.table.base.actions import action
from bot.table.base.posts import Button, Post, lines
from bot.table.base.transaction import Call
from bot.table.fight.context import FightContext
from bot.table.fight.lookup import tapped
from bot.table.messages import planned
from rules.battle import Declaration
from rules.notes import Fact, Lines, Refusal
from rules.posts import plans
from rules.posts.conditions import holds
from rules.posts.plans import Plan

PREFIX = re.compile(r"\s*(?:standing(?: order)?|default|по умолчанию|постоянная(?: заявка)?)\s*:", re.IGNORECASE)


def leave(call: Call, context: FightContext, seat: Seat, order: Declaration | None) -> Post:
    """Set the standing order, or with None drop it."""
    if order is not None:
        return leave_plan(call, context, seat, Plan(order))
    seat.standing_order = seat.standing_terms = None
    return Post(call.voice("standing-dropped", heading=context.heading(seat)))


def leave_plan(call: Call, context: FightContext, seat: Seat, plan: Plan) -> Post:
    """Set a standing order with its spare targets and its condition, or refuse it."""
    game, voice, place = context.game, call.voice, (context.battle, seat.name)
    plan = replace(plan, order=game.repeat(plan.order), otherwise=plan.otherwise and game.repeat(plan.otherwise))
    objections = _objections(context, seat, plan)
    if plan.condition or plan.spares:
        seat.standing_terms = plans.dump_plan(game, plan)
    else:
        plan, seat.standing_terms = Plan(game.validate(plan.order, *place)), None
    seat.standing_order = game.dump_order(plan.order)
    drop = Button(voice.label("button-drop-standing"), action("standing", context.round.id, seat.id))
    facts: dict[str, Fact] = {
        "heading": context.heading(seat),
        "used": int(context.options.on_timeout != "fallback" or seat.back_at is not None),
    }
    if not seat.standing_terms:
        return Post(voice("standing-set", order=game.words(plan.order), **facts), (drop,))
    text = lines(
        voice("standing-plan-set", **facts),
        planned.spelt_out(context, seat, plan, voice),
        *(voice("queued-illegal-now", cause=cause) for cause in objections),
        voice("standing-use", **facts),
    )
    return Post(text, (drop,))


def _objections(context: FightContext, seat: Seat, plan: Plan) -> Lines:
    """Refuse a risky branch, or an illegal one that would be played now. Gives what is illegal in the other."""
    game, place = context.game, (context.battle, seat.name)
    applies = plan.condition is None or holds(game, plan.condition, *place)
    objections: Lines = []
    for order, is_current in zip(plan.branches, (applies, not applies), strict=False):
        try:
            valid = game.validate(plans.with_spares(game, order, plan.spares, *place), *place)
        except Refusal as refusal:
            if is_current:
                raise
            objections.append(refusal.note)
        else:
            if game.risks(valid, *place):
                raise Refusal("standing-risky")
    return objections


def tap(call: Call, round_id: int, seat_id: int, revision: int | None = None) -> Post:
    """With the revision of a sealed order, make that one standing."""
    context, seat = tapped(call, round_id, seat_id)
    if revision is not None and context.round.orders[seat.id].revision != revision:
        raise Refusal("order-replaced")
    return leave(call, context, seat, None if revision is None else context.order_of(seat))
