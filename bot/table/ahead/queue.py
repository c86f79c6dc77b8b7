"""Orders for later rounds."""

from bot.store.models import QueuedOrder, Seat
from bot.table.base.actions import action
from bot.table.base.posts import Button, Post, lines, paragraphs
from bot.table.base.transaction import Call
from bot.table.fight import lookup, queued_orders
from bot.table.fight.context import FightContext
from bot.table.messages import planned, shared_orders
from bot.table.rounds import lifecycle
from rules.notes import Lines, Note, Refusal, Who, note
from rules.posts import conditions, plans
from rules.posts.plans import Plan

MAX_ROUNDS_AHEAD = 5


def check(context: FightContext, seat: Seat, number: int, plan: Plan) -> Lines:
    """Refuse a plan that cannot be queued for that round. Otherwise give the risks that its author must confirm."""
    now = context.round.number
    if not seat.user_id:
        raise Refusal("queue-players-only")
    if number <= now:
        raise Refusal("queue-not-ahead", round=number)
    if number > now + MAX_ROUNDS_AHEAD:
        raise Refusal("queue-too-far", limit=MAX_ROUNDS_AHEAD, round=now + MAX_ROUNDS_AHEAD)
    if plan.condition:
        conditions.holds(context.game, plan.condition, context.battle, seat.name)
    return _as_things_stand(context, seat, plan)[0]


def _as_things_stand(context: FightContext, seat: Seat, plan: Plan) -> tuple[Lines, Lines]:
    """The risks of a plan's branches, and why any of them would be illegal in the open round."""
    game, place = context.game, (context.battle, seat.name)
    risks: Lines = []
    objections: Lines = []
    for order in plan.branches:
        try:
            valid = game.validate(plans.with_spares(game, order, plan.spares, *place), *place)
        except Refusal as refusal:
            objections.append(refusal.note)
        else:
            risks += [risk for risk in game.risks(valid, *place) if risk not in risks]
    return risks, objections


def add(call: Call, context: FightContext, seat: Seat, number: int, plan: Plan, story: str) -> Post:
    """Queue a checked plan, with its risks confirmed, and read it back."""
    game, voice = context.game, call.voice
    risks, objections = _as_things_stand(context, seat, plan)
    row = next((row for row in context.queued if (row.seat_id, row.round_number) == (seat.id, number)), None)
    replaced = row is not None and row.player_id == seat.user_id
    if row is None:
        row = QueuedOrder(seat_id=seat.id, round_number=number)
        context.queued.append(row)
    row.player_id, row.written_at = seat.user_id, call.asked_at
    row.plan, row.foreseen = plans.dump_plan(game, plan), queued_orders.foreseen(game, context.battle, seat.name, risks)
    row.post, row.post_private = story or None, False
    call.session.add(row)
    call.session.flush()
    has_more = sum(each > context.round.number for each in queued_orders.of_seat(context, seat)) > 1
    return Post(
        paragraphs(
            lines(
                voice("queued", heading=_heading(context, seat, number), replaced=int(replaced)),
                planned.spelt_out(context, seat, plan, voice),
                *(voice("queued-illegal-now", cause=cause) for cause in objections),
            ),
            planned.post_line(row, voice),
            planned.listing(context, seat, voice) if has_more else "",
            voice("queued-open-round", round=context.round.number) if seat in context.awaited else "",
        ),
        planned.row_buttons(row, voice),
    )


def _heading(context: FightContext, seat: Seat, number: int) -> Note:
    return note("heading", fight=context.title, round=number, who=Who(seat.name))


def _tapped(call: Call, seat_id: int, number: int) -> tuple[FightContext, Seat, QueuedOrder | None]:
    seat = call.session.get(Seat, seat_id)
    if seat is None:
        raise Refusal("expired")
    context = lookup.of_fight(call, seat.fight_id)
    if seat.user_id != call.user_id:
        raise Refusal("not-yours")
    if context.fight.over or number < context.round.number:
        raise Refusal("round-expired", round=number)
    if number > context.round.number:
        return context, seat, queued_orders.of_seat(context, seat).get(number)
    if not context.is_open:
        raise Refusal("round-locked")
    row = queued_orders.pending(context, seat)
    if row is None and context.has_declared(seat):
        raise Refusal("order-replaced")
    return context, seat, row


def drop(call: Call, seat_id: int, number: int) -> Post:
    context, seat, row = _tapped(call, seat_id, number)
    if row is not None:
        queued_orders.remove(context, row)
        if number == context.round.number:
            shared_orders.retract(context, seat)
            context.write_order(seat, None)
            lifecycle.orders_changed(context)
    done = call.voice("unqueued" if row else "nothing-queued", heading=_heading(context, seat, number))
    return Post(paragraphs(done, planned.listing(context, seat, call.voice)))


def tap_private(call: Call, seat_id: int, number: int) -> Post:
    context, seat, row = _tapped(call, seat_id, number)
    if row is None:
        raise Refusal("offer-expired")
    row.post_private = True
    if number == context.round.number and (sealed := context.round.orders.get(seat.id)):
        sealed.post_private = True
    return Post(call.voice("queued-kept-private", heading=_heading(context, seat, number)))


def tap_take(call: Call, round_id: int, seat_id: int) -> Post:
    """Seal the queued order that its author was asked afresh about. From then on it is a live order like any other."""
    context, seat = lookup.tapped(call, round_id, seat_id)
    review, voice = queued_orders.review(context, seat), call.voice
    if review is None:
        raise Refusal("order-replaced")
    if review.order is None:
        return Post(lines(voice("refused", heading=context.heading(seat)), voice.say(review.causes[-1])))
    lifecycle.orders_changed(context)
    shared_orders.retract(context, seat)
    context.write_order(seat, review.order, post=review.row.post, post_private=review.row.post_private)
    queued_orders.catch_up(context, seat)
    seat.misses = 0
    withdraw = action("withdraw", round_id, seat.id, context.round.orders[seat.id].revision)
    return Post(
        lines(
            voice("sealed", heading=context.heading(seat)),
            planned.spelt_out(context, seat, Plan(review.order), voice),
            voice.lines(review.risks),
            planned.post_line(review.row, voice),
        ),
        (Button(voice.label("button-withdraw"), withdraw),),
    )
