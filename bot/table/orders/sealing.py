"""The one way in for an order, whether typed, edited, repeated or built in the form."""

from dataclasses import replace

from sqlalchemy import delete

from bot.narrative.voice import Voice
from bot.store.models import Draft, Seat
from bot.store.queries import add_draft, drafts_of
from bot.table.base.actions import action
from bot.table.base.posts import Button, Post, lines, paragraphs
from bot.table.base.transaction import Call
from bot.table.fight import queued_orders, timers
from bot.table.fight.context import FightContext
from bot.table.fight.lookup import tapped
from bot.table.messages import offers, prompts
from bot.table.orders import stories
from bot.table.rounds import lifecycle
from bot.table.squad import sharing
from rules.battle import Declaration
from rules.notes import Refusal, Unclear
from rules.system import provides


def submit(
    call: Call, context: FightContext, seat: Seat, order: Declaration, *, confirmed: bool = False, story: str = ""
) -> Post:
    """Seal a legal order and read it back; otherwise say why not."""
    game, battle, voice = context.game, context.battle, call.voice
    try:
        order = game.validate(order, battle, seat.name)
    except Refusal as refusal:
        return _not_taken(call, context, seat, refusal, context.nearest(seat, order), story)
    risks = [] if confirmed else game.risks(order, battle, seat.name)
    if risks:
        draft = _offer(call, context, seat, order, confirmed=True)
        return Post(
            paragraphs(
                lines(voice("needs-confirming", heading=context.heading(seat)), spelt_out(voice, context, seat, order)),
                voice.lines(risks),
                hold_story(call, context, seat, story),
                what_stands(call, context, seat),
            ),
            (
                Button(voice.label("button-confirm"), _taking(draft), "danger"),
                *prompts.form_buttons(context, seat, voice, "button-change"),
                *_odds_button(voice, context, seat, 0, draft.id),
            ),
        )
    post, private = stories.in_mind(context, seat, story)
    replaces = context.has_declared(seat)
    carried = replaces and not story and post == context.round.orders[seat.id].post
    _forget_drafts(call, context, seat)
    if replaces:
        sharing.order_changed(call, context, seat)
    # A replaced order leaves the board as it is.
    lifecycle.orders_changed(context, redraw=not replaces)
    context.write_order(seat, order, post=post, post_private=private)
    queued_orders.catch_up(context, seat)
    # Even an assignment that changes nothing would cost a flush.
    if seat.misses:
        seat.misses = 0
    return receipt(call, context, seat, order, carried=carried)


def receipt(
    call: Call, context: FightContext, seat: Seat, order: Declaration | None = None, *, carried: bool = False
) -> Post:
    """The read-back of the sealed order. `carried` is whether its post came with an earlier one."""
    game, voice, order = context.game, call.voice, order or context.sealed_order(seat)
    post = stories.in_receipt(context, seat, voice, carried=carried)
    revision = context.round.orders[seat.id].revision
    change = Button(voice.label("button-change"), action("form", context.round.id, seat.id))
    lasting = Button(voice.label("button-standing"), action("standing", context.round.id, seat.id, revision))
    done = Button(voice.label("button-squad-done"), action("keep", context.round.id), "success")
    more = (
        [done]
        if seat.user_id is None
        else [lasting] * bool(context.round.deadline and context.options.on_timeout == "standing")
    )
    return Post(
        paragraphs(
            lines(voice("sealed", heading=context.heading(seat)), spelt_out(voice, context, seat, order)), post.text
        ),
        (
            *([change] if provides(game, "form") else []),
            Button(voice.label("button-withdraw"), action("withdraw", context.round.id, seat.id, revision)),
            *more,
            *_odds_button(voice, context, seat, revision, 0),
            *post.buttons,
            *sharing.buttons(call, context, seat),
        ),
    )


def _odds_button(voice: Voice, context: FightContext, seat: Seat, revision: int, draft_id: int) -> list[Button]:
    if not (context.options.odds and provides(context.game, "odds")):
        return []
    return [Button(voice.label("button-odds"), action("odds", context.round.id, seat.id, revision, draft_id))]


def spelt_out(voice: Voice, context: FightContext, seat: Seat, order: Declaration) -> str:
    return lines(
        voice.lines(context.game.read_back(order, context.battle, seat.name)),
        *(voice("read-speech", text=text) for text in order.speech),
        *(voice("read-free-action", text=text) for text in order.free_actions),
        *(voice("read-aside", text=text) for text in order.asides),
    )


def hold_story(call: Call, context: FightContext, seat: Seat, story: str) -> str:
    """The story of an order that was not sealed waits for the one that is. Gives the line that says so."""
    if not story:
        return ""
    offers.keep_story(context, seat, call.user_id, story)
    return call.voice("post-held")


def _not_taken(
    call: Call, context: FightContext, seat: Seat, refusal: Refusal, nearest: Declaration, story: str
) -> Post:
    voice = call.voice
    suggestion = voice("suggestion", order=context.game.words(nearest))
    taking = Button(voice.label("button-take-suggestion"), _taking(_offer(call, context, seat, nearest)), "success")
    headline = voice("unclear" if isinstance(refusal, Unclear) else "refused", heading=context.heading(seat))
    return Post(
        paragraphs(
            lines(headline, voice.say(refusal.note), suggestion),
            hold_story(call, context, seat, story),
            what_stands(call, context, seat),
        ),
        (taking, *prompts.form_buttons(context, seat, voice)),
    )


def what_stands(call: Call, context: FightContext, seat: Seat) -> str:
    order = context.order_of(seat)
    return call.voice("no-order-yet") if order is None else call.voice("order-stands", order=context.game.words(order))


def _offer(call: Call, context: FightContext, seat: Seat, order: Declaration, *, confirmed: bool = False) -> Draft:
    """Keep an order for one tap. Only the latest offer can be taken."""
    call.session.execute(delete(Draft).filter_by(round_id=context.round.id, seat_id=seat.id, kind="confirm"))
    body = {"order": context.game.dump_order(order), "confirmed": confirmed}
    draft = Draft(round_id=context.round.id, seat_id=seat.id, user_id=call.user_id, kind="confirm", body=body)
    add_draft(call.session, draft)
    timers.await_tap(context, call.user_id)
    return draft


def _taking(draft: Draft) -> str:
    return action("confirm", draft.round_id, draft.seat_id or 0, draft.id)


def offered(call: Call, context: FightContext, seat: Seat) -> Draft | None:
    return offers.draft_of(context, seat, "confirm")


def in_mind(call: Call, context: FightContext, seat: Seat) -> Declaration | None:
    """The order that the player gave last in this round, confirmed or not."""
    draft = offered(call, context, seat)
    if draft and draft.body["confirmed"]:
        return context.game.orders.validate_python(draft.body["order"])
    return context.order_of(seat)


def previous(call: Call, context: FightContext, seat: Seat) -> Declaration | None:
    """What "same again" means."""
    return in_mind(call, context, seat) or prompts.last_order(context, seat)


def _forget_drafts(call: Call, context: FightContext, seat: Seat) -> None:
    for draft in drafts_of(call.session, context.round.id, seat.id):
        if draft.kind not in ("later", "text"):
            call.session.delete(draft)


def withdraw(call: Call, context: FightContext, seat: Seat) -> Post:
    had_order, (post, _) = context.has_declared(seat), stories.in_mind(context, seat)
    _forget_drafts(call, context, seat)
    if had_order:
        sharing.order_changed(call, context, seat)
        context.write_order(seat, None)
        lifecycle.orders_changed(context)
    text = call.voice("withdrawn" if had_order else "nothing-to-withdraw", heading=context.heading(seat))
    return Post(
        lines(text, call.voice("post-dropped") if post else ""), prompts.form_buttons(context, seat, call.voice)
    )


def tap_withdraw(call: Call, round_id: int, seat_id: int, revision: int) -> Post:
    context, seat = tapped(call, round_id, seat_id)
    if context.round.orders[seat.id].revision != revision:
        raise Refusal("order-replaced")
    answer = withdraw(call, context, seat)
    return replace(answer, in_place=True)


def tap_confirm(call: Call, round_id: int, seat_id: int, draft_id: int) -> Post:
    context, seat = tapped(call, round_id, seat_id)
    draft = offered(call, context, seat)
    if draft is None or draft.id != draft_id:
        return Post(paragraphs(call.voice("offer-expired"), what_stands(call, context, seat)))
    order = context.game.orders.validate_python(draft.body["order"])
    answer = submit(call, context, seat, order, confirmed=draft.body["confirmed"])
    return replace(answer, in_place=True)


def tap_again(call: Call, round_id: int, seat_id: int) -> Post:
    context, seat = tapped(call, round_id, seat_id)
    last = prompts.last_order(context, seat)
    if last is None:
        raise Refusal("offer-expired")
    return submit(call, context, seat, last)
