"""A message that gave no order. One tap makes it the character's post, or sends it to the GM."""

from dataclasses import replace

from bot.store.models import Draft, Seat
from bot.store.queries import add_draft
from bot.table.base.actions import action
from bot.table.base.posts import Button, Post, lines, paragraphs
from bot.table.base.transaction import Call
from bot.table.fight import lookup
from bot.table.fight.context import FightContext
from bot.table.messages import offers, prompts, published_posts
from bot.table.orders import sealing, stories
from bot.table.squad import radio
from rules.notes import Refusal


def buttons(
    call: Call, context: FightContext, seat: Seat, text: str, story: str, *, as_post: bool, to_gm: bool
) -> list[Button]:
    """Only the latest text waits. It outlasts the sealing of an order, since people send the story first."""
    voice, text = call.voice, stories.tidy(text)
    as_post = as_post and bool(story)
    to_gm = to_gm and bool(text) and seat.user_id is not None and not context.fight.practice
    if not (as_post or to_gm):
        return []
    if earlier := offers.draft_of(context, seat, "text"):
        call.session.delete(earlier)
    body = {"text": text, "story": story}
    draft = Draft(round_id=context.round.id, seat_id=seat.id, user_id=call.user_id, kind="text", body=body)
    add_draft(call.session, draft)
    offered = []
    if as_post:
        offered.append(Button(voice.label("button-as-post"), action("as-post", draft.round_id, draft.id)))
    if to_gm:
        offered.append(Button(voice.label("button-to-gm"), action("to-gm", draft.round_id, draft.id)))
    return offered


def _tapped(call: Call, round_id: int, draft_id: int) -> tuple[FightContext, Seat, Draft]:
    # First, so that a refusal is in the campaign's language.
    lookup.of_round(call, round_id)
    draft = call.session.get(Draft, draft_id)
    if draft is None or draft.user_id != call.user_id or draft.kind != "text":
        raise Refusal("proposal-expired")
    context, seat = lookup.tapped(call, draft.round_id, draft.seat_id or 0)
    call.session.delete(draft)
    return context, seat, draft


def tap_as_post(call: Call, round_id: int, draft_id: int) -> Post:
    context, seat, draft = _tapped(call, round_id, draft_id)
    voice, story = call.voice, draft.body["story"]
    offers.forget(context, seat, "now")
    if context.has_declared(seat):
        row = context.round.orders[seat.id]
        row.post, row.post_private = stories.in_mind(context, seat, story)
        if held := offers.draft_of(context, seat, "story"):
            call.session.delete(held)
        return replace(sealing.receipt(call, context, seat), in_place=True)
    offers.keep_story(context, seat, call.user_id, story)
    kept = lines(voice("post-awaits-order", heading=context.heading(seat)), published_posts.excerpt(story, voice))
    return Post(
        paragraphs(kept, sealing.what_stands(call, context, seat)),
        prompts.form_buttons(context, seat, voice),
        in_place=True,
    )


def tap_to_gm(call: Call, round_id: int, draft_id: int) -> Post:
    context, seat, draft = _tapped(call, round_id, draft_id)
    sent = radio.tell_gms(call, context, seat, draft.body["text"])
    return Post(paragraphs(sent, sealing.what_stands(call, context, seat)))
