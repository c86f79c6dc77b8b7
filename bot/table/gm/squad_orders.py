"""Orders that a GM writes: for the whole squad in one DM, or for anybody by command."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from sqlalchemy import delete

from bot.store.models import Draft, Seat
from bot.store.queries import add_draft
from bot.table.base import audit
from bot.table.base.actions import action
from bot.table.base.posts import BUTTONS_LIMIT, Button, Post, lines, paragraphs
from bot.table.base.transaction import Call
from bot.table.fight import default_orders, lookup
from bot.table.fight.context import FightContext
from bot.table.gm import squad_reading
from bot.table.gm.squad_text import Address
from bot.table.gm.target_fighter import seat_named
from bot.table.messages import offers, prompts, squad_prompts
from bot.table.orders import proposals, sealing, stories
from bot.table.rounds import corrections, lifecycle
from bot.table.squad import sharing
from rules.battle import Battle, Declaration
from rules.notes import Note, Refusal, Who, note
from rules.system import Json
from rules.text.conversation import is_cancel


def address(context: FightContext, *, anybody: bool = False) -> Address:
    return Address(
        context.squad_numbers, [seat.name for seat in context.seats] if anybody else (), context.battle.fighters
    )


def understood(context: FightContext, battle: Battle[Any], texts: Mapping[str, str]) -> dict[str, Any]:
    """Each text as a legal order, or a refusal that says whose was not."""
    game, read = context.game, {}
    for name, text in texts.items():
        seat = context.seat(name)
        # "Same again" must not become a way to read a player's sealed order.
        previous = (context.order_of(seat) if seat.user_id is None else None) or prompts.last_order(context, seat)
        order = None
        try:
            order = game.parse(text, battle, name, previous)
            read[name] = game.validate(order, battle, name)
        except Refusal as refusal:
            hint = note("suggestion", order=game.words(game.suggest(order, battle, name))) if order else ""
            raise Refusal("order-of", who=Who(name), cause=refusal.note, hint=hint) from None
    return read


def read(call: Call, context: FightContext, text: str, *, confirmed: bool = False, picked: Json | None = None) -> Post:
    """A DM for the squad. All of it is taken, or none. `picked` holds the proposals that the GM has tapped."""
    voice, played = call.voice, context.round
    if is_cancel(text):
        for seat in filter(context.has_declared, context.squad):
            sharing.order_changed(call, context, seat)
            context.write_order(seat, None)
        played.gm_ready = False
        lifecycle.orders_changed(context)
        return Post(voice("withdrawn", heading=context.heading(None)))
    try:
        texts = address(context).orders(text, [seat.name for seat in context.squad])
        given, posts = squad_reading.read(context, texts, picked or {})
    except Refusal as refusal:
        not_taken = lines(voice("squad-not-taken", heading=context.heading(None)), voice.say(refusal.note))
        if isinstance(refusal, squad_reading.Doubt):
            return _propose(call, context, text, picked or {}, refusal, not_taken)
        return Post(lines(not_taken, voice("squad-unchanged")))
    call.session.execute(delete(Draft).filter_by(round_id=played.id, kind="squad"))
    risks = {name: risk for name, order in given.items() if (risk := context.game.risks(order, context.battle, name))}
    if risks and not confirmed:
        draft = Draft(round_id=played.id, user_id=call.user_id, kind="squad", body={"text": text, "picked": picked})
        add_draft(call.session, draft)
        warnings = [lines(_line(call, context, name, given[name]), voice.lines(risk)) for name, risk in risks.items()]
        button = Button(voice.label("button-confirm"), action("dare", played.id, draft.id), "danger")
        return Post(paragraphs(voice("needs-confirming", heading=context.heading(None)), *warnings), (button,))
    for name, order in given.items():
        seat = context.seat(name)
        post, private = stories.in_mind(context, seat, posts.get(name, ""))
        if context.has_declared(seat):
            sharing.order_changed(call, context, seat)
        context.write_order(seat, order, post=post, post_private=private)
    return _settled(call, context)


def _propose(
    call: Call, context: FightContext, text: str, picked: Json, doubt: squad_reading.Doubt, not_taken: str
) -> Post:
    voice, played = call.voice, context.round
    call.session.execute(delete(Draft).filter_by(round_id=played.id, kind="squad"))
    readings = [offers.dump_reading(context, each) for each in doubt.readings]
    body = {"text": text, "picked": picked, "part": doubt.part, "readings": readings}
    draft = Draft(round_id=played.id, user_id=call.user_id, kind="squad", body=body)
    add_draft(call.session, draft)
    buttons = tuple(
        Button(
            proposals.numbered(context, each, number + 1, voice),
            action("squad-take", draft.round_id, draft.id, number),
            "success",
        )
        for number, each in enumerate(doubt.readings)
    )
    return Post(
        paragraphs(not_taken, proposals.listed(context, doubt.readings, voice), voice("squad-unchanged")), buttons
    )


def tap_proposal(call: Call, round_id: int, draft_id: int, number: int) -> Post:
    """Read the DM again, with this reading for the part that was unclear. Another part may be unclear too."""
    context, draft = lookup.squad_tapped(call, round_id), call.session.get(Draft, draft_id)
    if draft is None or draft.user_id != call.user_id or "readings" not in draft.body:
        raise Refusal("proposal-expired")
    body = draft.body
    picked = body["picked"] | {body["part"]: body["readings"][number]}
    return replace(read(call, context, body["text"], picked=picked), in_place=True)


def _line(call: Call, context: FightContext, name: str, order: Declaration) -> str:
    return call.voice("order-line", who=Who(name), order=context.game.words(order))


def _settled(call: Call, context: FightContext) -> Post:
    context.round.gm_ready = True
    lifecycle.orders_changed(context)
    voice = call.voice
    told = [lines(voice("sealed", heading=context.heading(None)), *squad_prompts.squad_orders(context, voice))]
    buttons: list[Button] = []
    for seat in filter(context.has_declared, context.squad):
        post = stories.in_receipt(context, seat, voice)
        if post.text:
            told.append(lines(voice("squad-post", who=Who(seat.name)), post.text))
            buttons += [replace(each, label=f"{seat.name}: {each.label}") for each in post.buttons]
    return Post(paragraphs(*told), tuple(buttons[:BUTTONS_LIMIT]))


def confirm_risky(call: Call, round_id: int, draft_id: int) -> Post:
    context, draft = lookup.squad_tapped(call, round_id), call.session.get(Draft, draft_id)
    if draft is None or draft.round_id != round_id:
        raise Refusal("offer-expired")
    receipt = read(call, context, draft.body["text"], confirmed=True, picked=draft.body.get("picked"))
    return replace(receipt, in_place=True)


def tap_keep(call: Call, round_id: int) -> Post:
    context = lookup.squad_tapped(call, round_id)
    # One is enough to count as the GM's turn; the others are filled in as the round locks.
    if context.squad and not any(map(context.has_declared, context.squad)):
        context.write_order(context.squad[0], *default_orders.default_order(context, context.squad[0]))
    return _settled(call, context)


def order(call: Call, text: str, fighter: str | None, why: str | None) -> Post:
    context = lookup.running(call)
    acting = [seat.name for seat in context.acting]
    if fighter and is_cancel(text):
        return void(call, fighter, why)
    texts = {_acting(context, fighter).name: text} if fighter else address(context, anybody=True).orders(text, acting)
    if not texts:
        raise Refusal("order-for-whom")
    receipts = []
    for name, written in understood(context, context.battle, texts).items():
        seat = context.seat(name)
        _overrule(call, context, seat, written, why)
        receipts += [
            _line(call, context, name, written),
            call.voice.lines(context.game.risks(written, context.battle, name)),
        ]
    played = context.round
    # An order for one enemy is not yet the GM's last word on the squad.
    whole = not fighter and any(seat.name in texts for seat in context.squad)
    played.gm_ready = played.gm_ready or whole or all(map(context.has_declared, context.squad))
    done = Button(call.voice.label("button-squad-done"), action("keep", played.id), "success")
    buttons = (
        (done,) if context.is_open and context.awaits_gm and any(seat.name in texts for seat in context.squad) else ()
    )
    corrections.proceed(context)
    return Post(lines(call.voice("gm-order-sealed"), *receipts), buttons)


def void(call: Call, fighter: str, why: str | None) -> Post:
    context = lookup.running(call)
    seat = _acting(context, fighter)
    if not context.has_declared(seat):
        raise Refusal("no-order-to-void", who=Who(seat.name))
    _overrule(call, context, seat, None, why)
    corrections.proceed(context)
    return Post(call.voice("order-voided", who=Who(seat.name)))


def _acting(context: FightContext, name: str) -> Seat:
    seat = seat_named(context, name)
    if seat not in context.acting:
        raise Refusal("squad-out", names=(Who(seat.name),))
    return seat


def _overrule(call: Call, context: FightContext, seat: Seat, order: Declaration | None, why: str | None) -> None:
    game = context.game
    # What the player had sealed stays their secret, in the audit too.
    before: Note = note("order-sealed" if context.has_declared(seat) else "value-none")
    after = note("value-none") if order is None else game.words(order)
    what = note("audit-void" if order is None else "audit-order", who=Who(seat.name))
    audit.record(call, context.fight, what, [note("was-now", before=before, after=after)], why)
    post, private = stories.in_mind(context, seat)
    # A player's story may tell of the order that is no longer played, so it waits for their word.
    private = private or bool(post and seat.user_id)
    call.session.execute(delete(Draft).filter_by(round_id=context.round.id, seat_id=seat.id))
    if context.has_declared(seat):
        sharing.order_changed(call, context, seat)
    if order is not None:
        context.write_order(seat, order, "gm" if seat.user_id else "player", post=post, post_private=private)
    elif not context.is_open:
        context.write_order(seat, game.fallback(context.battle, seat.name), "fallback", post=post, post_private=private)
    else:
        context.write_order(seat, None)
        if post and seat.user_id:
            offers.keep_story(context, seat, seat.user_id, post, private=True)
    if seat.user_id is None:
        context.round.gm_ready = context.round.gm_ready and order is not None
        return
    voice = context.voice_for(seat.user_id)
    told = voice("gm-voided-yours" if order is None else "gm-wrote-yours", heading=context.heading(seat))
    spelt = "" if order is None else sealing.spelt_out(voice, context, seat, order)
    buttons = prompts.form_buttons(context, seat, voice) if context.is_open else ()
    kept = stories.in_receipt(context, seat, voice)
    call.whisper(seat.user_id, Post(paragraphs(lines(told, spelt), kept.text), buttons + kept.buttons), context.fight)


def peek(call: Call, fighter: str | None, why: str | None) -> Post:
    context = lookup.running(call)
    seats = [_acting(context, fighter)] if fighter else context.players
    audit.record(call, context.fight, note("audit-peek", names=tuple(Who(seat.name) for seat in seats)), why=why)
    voice = call.voice
    shown = [
        lines(
            voice("peek-heading", heading=context.heading(seat)),
            sealing.spelt_out(voice, context, seat, context.sealed_order(seat))
            if context.has_declared(seat)
            else voice("peek-none"),
        )
        for seat in seats
    ]
    return Post(paragraphs(*shown, voice("peek-logged")))
