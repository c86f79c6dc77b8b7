"""What a player is told of the orders that they gave beforehand, and of those played while they were away."""

from sqlalchemy import select

from bot.narrative.voice import Voice
from bot.store.models import Order, QueuedOrder, Round, Seat
from bot.table.base.actions import action
from bot.table.base.posts import Button, Post, lines
from bot.table.fight import queued_orders, timers
from bot.table.fight.context import FightContext
from bot.table.messages import published_posts
from rules.notes import Note, Who, note
from rules.posts.plans import Plan, load_plan, plan_in_words

_ROUNDS_SHOWN = 10


def in_prompt(context: FightContext, seat: Seat, voice: Voice) -> Post | None:
    """If the seat has a queued order for the open round, or is away: text and buttons in place of the usual hint."""
    queued = _queued_hint(context, seat, voice)
    if seat.back_at is None:
        return queued
    sealed = context.order_of(seat)
    stands = "" if sealed is None else voice("order-stands", order=context.game.words(sealed))
    text = lines(queued.text if queued else stands, voice.say(absence(seat)))
    return Post(text, (*(queued.buttons if queued else ()), back_button(voice)))


def _queued_hint(context: FightContext, seat: Seat, voice: Voice) -> Post | None:
    review = queued_orders.review(context, seat)
    if review is None:
        return None
    game, row, take = context.game, review.row, action("queued", context.round.id, seat.id)
    plan = load_plan(game, row.plan)
    written = voice.lines(plan_in_words(game, plan, context.battle, seat.name))
    if (sealed := context.order_of(seat)) is not None:
        text = lines(
            voice("queued-sealed", order=game.words(sealed)),
            written if plan.condition or plan.spares else "",
            voice("queued-sealed-hint"),
        )
        return Post(text, (Button(voice.label("button-queued-confirm"), take, "success"), *row_buttons(row, voice)))
    text = lines(voice("queued-asked"), written, *(voice("bullet", text=cause) for cause in review.causes))
    if review.order is None:
        return Post(lines(text, voice("queued-write-anew"), _post_line(row, voice, "queued-post-unused")))
    label = voice.label("button-confirm" if review.risks else "button-queued-keep")
    keep = Button(label, take, "danger" if review.risks else "success")
    text = lines(text, voice.lines(review.risks), voice("queued-keep-or-write", order=game.words(review.order)))
    return Post(text, (keep, *row_buttons(row, voice)))


def row_buttons(row: QueuedOrder, voice: Voice) -> tuple[Button, ...]:
    drop = Button(voice.label("button-unqueue"), action("unqueue", row.seat_id, row.round_number))
    if not row.post or row.post_private:
        return (drop,)
    return drop, Button(voice.label("button-post-private"), action("queued-private", row.seat_id, row.round_number))


def _post_line(row: QueuedOrder, voice: Voice, key: str) -> str:
    return lines(voice(key), published_posts.excerpt(row.post, voice)) if row.post else ""


def post_line(row: QueuedOrder, voice: Voice) -> str:
    """What will be published, if anything."""
    return _post_line(row, voice, "post-private" if row.post_private else "queued-post")


def spelt_out(context: FightContext, seat: Seat, plan: Plan, voice: Voice) -> str:
    """A plan's condition, branches and spares, and all that is said or told to the GM in it."""
    prose = [
        *(voice("read-speech", text=text) for order in plan.branches for text in order.speech),
        *(voice("read-free-action", text=text) for order in plan.branches for text in order.free_actions),
        *(voice("read-aside", text=text) for order in plan.branches for text in order.asides),
    ]
    return lines(voice.lines(plan_in_words(context.game, plan, context.battle, seat.name)), *dict.fromkeys(prose))


def listing(context: FightContext, seat: Seat, voice: Voice) -> str:
    """The seat's orders for the rounds after the open one."""
    game, entries = context.game, []
    for number, row in sorted(queued_orders.of_seat(context, seat).items()):
        if number > context.round.number:
            words = plan_in_words(game, load_plan(game, row.plan), context.battle, seat.name)
            entries.append(f"{voice('queue-entry', round=number)} {' · '.join(map(voice.say, words))}")
    return lines(voice("queue-heading"), *entries) if entries else voice("queue-empty")


def back_button(voice: Voice) -> Button:
    return Button(voice.label("button-back"), action("back"), "primary")


def absence(seat: Seat) -> Note:
    until = note("moment", at=timers.stamp(seat.back_at)) if seat.back_at else ""
    return note("away-until", until=until)


def played_for(context: FightContext, seat: Seat, voice: Voice) -> str:
    """The latest orders that a stand-in gave in this player's place."""
    played = (
        select(Round.number, Order.body)
        .join(Order)
        .where(Order.seat_id == seat.id, Order.player_id == seat.user_id, Order.source == "away")
        .where(Round.phase == "resolved", Order.body.is_not(None))
        .order_by(Round.number.desc())
    )
    game, rows = context.game, context.tx.session.execute(played.limit(_ROUNDS_SHOWN)).all()
    entries = [
        f"{voice('queue-entry', round=number)} {voice.say(game.words(game.orders.validate_python(body)))}"
        for number, body in reversed(rows)
    ]
    return lines(voice("away-played", who=Who(seat.name), fight=context.title, count=len(entries)), *entries)
