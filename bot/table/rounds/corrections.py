"""Changing a fight under way. An order that the change spoils goes back to its owner, or once locked to the GM."""

from typing import Any

from sqlalchemy import delete, select

from bot.store.models import Draft, Seat
from bot.table.base.actions import action
from bot.table.base.posts import Button, Post, lines
from bot.table.fight import queued_orders
from bot.table.fight.context import FightContext
from bot.table.messages import boards, fates, offers, prompts, shared_orders, squad_prompts
from bot.table.rounds import developments, lifecycle, planned_orders
from rules.battle import Battle, Declaration
from rules.notes import Refusal


def apply(context: FightContext, battle: Battle[Any]) -> None:
    before, were_acting = context.battle, context.acting
    if context.round.number:
        battle = developments.settled(context, battle)
        fates.tell(context, before, battle)
    if battle.over and context.round.number:
        # The start is left as it was, for an undo to go back to.
        context.round.end = context.game.dump(battle)
        context.adopt(battle)
        lifecycle.call_off(context)
        return
    squad = context.squad
    reviews = {seat.id: queued_orders.review(context, seat) for seat in context.players if context.is_open}
    context.store(battle)
    if context.round.phase == "muster":
        boards.redraw(context.tx, context.fight)
        return
    _expire_offers(context, before)
    acting = context.acting
    for seat in context.seats:
        if seat not in acting:
            if context.has_declared(seat):
                # If a correction brings them back, so it does their queued order.
                shared_orders.retract(context, seat)
                context.write_order(seat, None, "queued" if queued_orders.pending(context, seat) else "player")
        elif context.is_open and queued_orders.pending(context, seat):
            planned_orders.check_again(context, seat)
            is_news = seat not in were_acting or _outlook(before, seat) != _outlook(battle, seat)
            if seat.back_at is None and (is_news or reviews.get(seat.id) != queued_orders.review(context, seat)):
                prompts.send(context, seat)
        elif context.has_declared(seat):
            _revalidate(context, seat, before)
            changed = before[seat.name] != battle[seat.name] or _renumbered(before, battle, seat)
            if context.is_open and context.has_declared(seat) and changed:
                prompts.send(context, seat)
        elif not context.is_open:
            lifecycle.write_default(context, seat)
        elif seat.back_at is None and (seat not in were_acting or _outlook(before, seat) != _outlook(battle, seat)):
            prompts.send(context, seat)
    stranded = not context.players and any(seat.user_id for seat in were_acting)
    stale = any(seat not in squad or _renumbered(before, battle, seat) for seat in context.squad)
    if context.is_open and (stranded or stale):
        squad_prompts.send(context)
    proceed(context)


def _expire_offers(context: FightContext, before: Battle[Any]) -> None:
    """A tap confirms the risks that were shown, so an offer lasts only while they are the same."""
    game, session = context.game, context.tx.session
    session.execute(delete(Draft).filter_by(round_id=context.round.id, kind="squad"))
    names = {seat.id: seat.name for seat in context.acting}
    for draft in session.scalars(select(Draft).filter_by(round_id=context.round.id, kind="confirm")).all():
        order, name = game.orders.validate_python(draft.body["order"]), names.get(draft.seat_id or 0)
        legal = name and game.is_legal(order, context.battle, name)
        if not (name and legal and game.risks(order, context.battle, name) == game.risks(order, before, name)):
            session.delete(draft)


def proceed(context: FightContext) -> None:
    """Go on after a change to the round: it may be complete now, or need a new preview."""
    if context.is_open:
        boards.redraw(context.tx, context.fight)
        lifecycle.advance(context)
    else:
        lifecycle.settle(context)


def _outlook(battle: Battle[Any], seat: Seat) -> tuple[Any, dict[int, str]]:
    return battle[seat.name], {number: foe.name for number, foe in battle.enemies(seat.name).items() if foe.in_fight}


def _renumbered(before: Battle[Any], after: Battle[Any], seat: Seat) -> bool:
    """Whether a target's number that was shown now means somebody else, as it may when a fighter changes sides."""
    now = after.enemies(seat.name)
    return any(number in now and now[number].name != name for number, name in _outlook(before, seat)[1].items())


def _revalidate(context: FightContext, seat: Seat, before: Battle[Any]) -> None:
    game, order, row = context.game, context.sealed_order(seat), context.round.orders[seat.id]
    try:
        valid = game.validate(order, context.battle, seat.name)
        if game.risks(valid, context.battle, seat.name) not in ([], game.risks(order, before, seat.name)):
            raise Refusal("order-riskier")
    except Refusal as refusal:
        _return(context, seat, order, refusal)
    else:
        if valid != order:
            shared = row.shared
            context.write_order(seat, valid, row.source, post=row.post, post_private=row.post_private)
            row.shared = shared


def _return(context: FightContext, seat: Seat, order: Declaration, refusal: Refusal) -> None:
    words = context.game.words
    if context.is_open and seat.user_id:
        if (row := context.round.orders[seat.id]).post:
            offers.keep_story(context, seat, seat.user_id, row.post, private=row.post_private)
        shared_orders.retract(context, seat)
        context.write_order(seat, None)
        voice = context.voice_for(seat.user_id)
        context.tx.whisper(
            seat.user_id,
            Post(lines(voice("order-returned", order=words(order)), voice.say(refusal.note))),
            context.fight,
        )
        prompts.send(context, seat)
        return
    nearest = context.nearest(seat, order)
    waits = context.is_open and context.options.wait_for_gm
    context.round.gm_ready = context.round.gm_ready and not waits
    row = context.round.orders[seat.id]
    context.write_order(seat, nearest, "gm" if seat.user_id else "player", post=row.post, post_private=row.post_private)
    for user_id, voice in context.gms:
        notice = voice("order-bent", heading=context.heading(seat), order=words(order), nearest=words(nearest))
        keep = (Button(voice.label("button-keep"), action("keep", context.round.id), "success"),) if waits else ()
        context.tx.whisper(user_id, Post(lines(notice, voice.say(refusal.note)), keep), context.fight)
