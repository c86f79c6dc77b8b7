"""Orders that a GM writes: for the whole squad in one DM, or for anybody by command."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from sqlalchemy import delete

from bot.store.models import Draft, Seat
from bot.store.queries import add_draft
from bot.table.base import audit
from bot.table.base.actions import action
from bot.table.base.posts import Button, Post, lines, paragraphs
from bot.table.base.transaction import Call
from bot.table.fight import default_orders, lookup
from bot.table.fight.context import FightContext
from bot.table.gm.squad_text import Address
from bot.table.gm.target_fighter import seat_named
from bot.table.messages import prompts, squad_prompts
from bot.table.orders import sealing
from bot.table.rounds import corrections, lifecycle
from rules.battle import Battle, Declaration
from rules.notes import Note, Refusal, Who, note
from rules.text.conversation import is_cancel


def address(context: FightContext, *, anybody: bool = False) -> Address:
    return Address(context.squad_numbers, [seat.name for seat in context.seats] if anybody else ())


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


def read(call: Call, context: FightContext, text: str, *, confirmed: bool = False) -> Post:
    """A DM for the squad. All of it is taken, or none."""
    voice, played = call.voice, context.round
    if is_cancel(text):
        for seat in filter(context.has_declared, context.squad):
            context.write_order(seat, None)
        played.gm_ready = False
        lifecycle.orders_changed(context)
        return Post(voice("withdrawn", heading=context.heading(None)))
    try:
        texts = address(context).orders(text, [seat.name for seat in context.squad])
        given = understood(context, context.battle, texts)
    except Refusal as refusal:
        return Post(
            lines(
                voice("squad-not-taken", heading=context.heading(None)),
                voice.say(refusal.note),
                voice("squad-unchanged"),
            )
        )
    call.session.execute(delete(Draft).filter_by(round_id=played.id, kind="squad"))
    risks = {name: risk for name, order in given.items() if (risk := context.game.risks(order, context.battle, name))}
    if risks and not confirmed:
        draft = Draft(round_id=played.id, user_id=call.user_id, kind="squad", body={"text": text})
        add_draft(call.session, draft)
        warnings = [lines(_line(call, context, name, given[name]), voice.lines(risk)) for name, risk in risks.items()]
        button = Button(voice.label("button-confirm"), action("dare", played.id, draft.id), "danger")
        return Post(paragraphs(voice("needs-confirming", heading=context.heading(None)), *warnings), (button,))
    for name, order in given.items():
        context.write_order(context.seat(name), order)
    return _settled(call, context)


def _line(call: Call, context: FightContext, name: str, order: Declaration) -> str:
    return call.voice("order-line", who=Who(name), order=context.game.words(order))


def _settled(call: Call, context: FightContext) -> Post:
    context.round.gm_ready = True
    lifecycle.orders_changed(context)
    voice = call.voice
    return Post(lines(voice("sealed", heading=context.heading(None)), *squad_prompts.squad_orders(context, voice)))


def confirm_risky(call: Call, round_id: int, draft_id: int) -> Post:
    context, draft = lookup.squad_tapped(call, round_id), call.session.get(Draft, draft_id)
    if draft is None or draft.round_id != round_id:
        raise Refusal("offer-expired")
    receipt = read(call, context, draft.body["text"], confirmed=True)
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
    call.session.execute(delete(Draft).filter_by(round_id=context.round.id, seat_id=seat.id))
    if order is None and not context.is_open:
        context.write_order(seat, game.fallback(context.battle, seat.name), "fallback")
    else:
        context.write_order(seat, order, "gm" if seat.user_id else "player")
    if seat.user_id is None:
        context.round.gm_ready = context.round.gm_ready and order is not None
        return
    voice = context.voice_for(seat.user_id)
    told = voice("gm-voided-yours" if order is None else "gm-wrote-yours", heading=context.heading(seat))
    spelt = "" if order is None else sealing.spelt_out(voice, context, seat, order)
    buttons = prompts.form_buttons(context, seat, voice) if context.is_open else ()
    call.whisper(seat.user_id, Post(lines(told, spelt), buttons), context.fight)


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
