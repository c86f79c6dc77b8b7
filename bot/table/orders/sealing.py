"""The one way in for an order, whether typed, edited, repeated or built in the form."""

from dataclasses import replace
from typing import Any

from sqlalchemy import delete

from bot.narrative.voice import Voice
from bot.store.models import Draft, Seat
from bot.store.queries import add_draft, drafts_of
from bot.table import prompts, rounds, standing
from bot.table.posts import Button, Post, action, lines, paragraphs
from bot.table.scene import Scene
from bot.table.scenes import tapped
from bot.table.table import Call
from rules.notes import Refusal, Unclear
from rules.text.conversation import is_cancel


def read(call: Call, scene: Scene, seat: Seat, text: str) -> Post:
    lasting = standing.PREFIX.match(text)
    text = text[lasting.end() :] if lasting else text
    if is_cancel(text):
        return standing.leave(call, scene, seat, None) if lasting else _withdraw(call, scene, seat)
    try:
        order = scene.game.parse(text, scene.battle, seat.name, _previous(call, scene, seat))
        if lasting:
            return standing.leave(call, scene, seat, order)
    except Refusal as refusal:
        return _not_taken(call, scene, seat, refusal)
    return submit(call, scene, seat, order)


def submit(call: Call, scene: Scene, seat: Seat, order: Any, *, confirmed: bool = False) -> Post:
    """Seal a legal order and read it back; otherwise say why not. The caller then calls `rounds.advance`."""
    game, battle, voice = scene.game, scene.battle, call.voice
    try:
        order = game.validate(order, battle, seat.name)
    except Refusal as refusal:
        return _not_taken(call, scene, seat, refusal, scene.nearest(seat, order))
    risks = [] if confirmed else game.risks(order, battle, seat.name)
    if risks:
        draft = _offer(call, scene, seat, order, confirmed=True)
        return Post(
            paragraphs(
                lines(voice("needs-confirming", heading=scene.heading(seat)), spelt_out(voice, scene, seat, order)),
                voice.lines(risks),
                what_stands(call, scene, seat),
            ),
            (
                Button(voice.label("button-confirm"), _taking(draft), "danger"),
                prompts.form_button(scene, seat, voice, "button-change"),
                *_odds_button(voice, scene, seat, 0, draft.id),
            ),
        )
    _forget_drafts(call, scene, seat)
    if not scene.has_declared(seat):
        call.redraw_board(scene.fight)
    scene.write_order(seat, order)
    # Even an assignment that changes nothing would cost a flush.
    if seat.misses:
        seat.misses = 0
    revision = scene.round.orders[seat.id].revision
    lasting = Button(voice.label("button-standing"), action("standing", scene.round.id, seat.id, revision))
    done = Button(voice.label("button-squad-done"), action("keep", scene.round.id), "success")
    more = (
        [done]
        if seat.user_id is None
        else [lasting] * bool(scene.round.deadline and scene.customs.on_timeout == "standing")
    )
    return Post(
        lines(voice("sealed", heading=scene.heading(seat)), spelt_out(voice, scene, seat, order)),
        (
            Button(voice.label("button-change"), action("form", scene.round.id, seat.id)),
            Button(voice.label("button-withdraw"), action("withdraw", scene.round.id, seat.id, revision)),
            *more,
            *_odds_button(voice, scene, seat, revision, 0),
        ),
    )


def _odds_button(voice: Voice, scene: Scene, seat: Seat, revision: int, draft_id: int) -> list[Button]:
    if not scene.customs.odds:
        return []
    return [Button(voice.label("button-odds"), action("odds", scene.round.id, seat.id, revision, draft_id))]


def spelt_out(voice: Voice, scene: Scene, seat: Seat, order: Any) -> str:
    return lines(
        voice.lines(scene.game.read_back(order, scene.battle, seat.name)),
        *(voice("read-speech", text=text) for text in order.speech),
        *(voice("read-free-action", text=text) for text in order.free_actions),
        *(voice("read-aside", text=text) for text in order.asides),
    )


def _not_taken(call: Call, scene: Scene, seat: Seat, refusal: Refusal, nearest: Any = None) -> Post:
    voice = call.voice
    buttons = [prompts.form_button(scene, seat, voice)]
    suggestion = ""
    if nearest is not None:
        suggestion = voice("suggestion", order=scene.game.words(nearest))
        taking = _taking(_offer(call, scene, seat, nearest))
        buttons.insert(0, Button(voice.label("button-take-suggestion"), taking, "success"))
    headline = voice("unclear" if isinstance(refusal, Unclear) else "refused", heading=scene.heading(seat))
    return Post(
        paragraphs(lines(headline, voice.say(refusal.note), suggestion), what_stands(call, scene, seat)),
        tuple(buttons),
    )


def what_stands(call: Call, scene: Scene, seat: Seat) -> str:
    order = scene.order_of(seat)
    return call.voice("no-order-yet") if order is None else call.voice("order-stands", order=scene.game.words(order))


def _offer(call: Call, scene: Scene, seat: Seat, order: Any, *, confirmed: bool = False) -> Draft:
    """Keep an order for one tap. Only the latest offer can be taken."""
    call.session.execute(delete(Draft).filter_by(round_id=scene.round.id, seat_id=seat.id, kind="confirm"))
    body = {"order": scene.game.dump_order(order), "confirmed": confirmed}
    draft = Draft(round_id=scene.round.id, seat_id=seat.id, user_id=call.user_id, kind="confirm", body=body)
    add_draft(call.session, draft)
    return draft


def _taking(draft: Draft) -> str:
    return action("confirm", draft.round_id, draft.seat_id or 0, draft.id)


def offered(call: Call, scene: Scene, seat: Seat) -> Draft | None:
    return next((each for each in drafts_of(call.session, scene.round.id, seat.id) if each.kind == "confirm"), None)


def in_mind(call: Call, scene: Scene, seat: Seat) -> Any:
    """The order that the player gave last in this round, confirmed or not."""
    draft = offered(call, scene, seat)
    if draft and draft.body["confirmed"]:
        return scene.game.orders.validate_python(draft.body["order"])
    return scene.order_of(seat)


def _previous(call: Call, scene: Scene, seat: Seat) -> Any:
    return in_mind(call, scene, seat) or prompts.last_order(scene, seat)


def _forget_drafts(call: Call, scene: Scene, seat: Seat) -> None:
    for draft in drafts_of(call.session, scene.round.id, seat.id):
        call.session.delete(draft)


def _withdraw(call: Call, scene: Scene, seat: Seat) -> Post:
    had_order = scene.has_declared(seat)
    _forget_drafts(call, scene, seat)
    if had_order:
        scene.write_order(seat, None)
        call.redraw_board(scene.fight)
    text = call.voice("withdrawn" if had_order else "nothing-to-withdraw", heading=scene.heading(seat))
    return Post(text, (prompts.form_button(scene, seat, call.voice),))


def tap_withdraw(call: Call, round_id: int, seat_id: int, revision: int) -> Post:
    scene, seat = tapped(call, round_id, seat_id)
    if scene.round.orders[seat.id].revision != revision:
        raise Refusal("order-replaced")
    answer = _withdraw(call, scene, seat)
    rounds.advance(scene)
    return replace(answer, in_place=True)


def tap_confirm(call: Call, round_id: int, seat_id: int, draft_id: int) -> Post:
    scene, seat = tapped(call, round_id, seat_id)
    draft = offered(call, scene, seat)
    if draft is None or draft.id != draft_id:
        return Post(paragraphs(call.voice("offer-expired"), what_stands(call, scene, seat)))
    order = scene.game.orders.validate_python(draft.body["order"])
    receipt = submit(call, scene, seat, order, confirmed=draft.body["confirmed"])
    rounds.advance(scene)
    return replace(receipt, in_place=True)


def tap_again(call: Call, round_id: int, seat_id: int) -> Post:
    scene, seat = tapped(call, round_id, seat_id)
    receipt = submit(call, scene, seat, prompts.last_order(scene, seat))
    rounds.advance(scene)
    return receipt
