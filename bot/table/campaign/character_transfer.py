"""Handing a character to another player."""

from sqlalchemy import delete, select
from sqlalchemy.orm import load_only

from bot.store.models import NOWHERE, Character, Draft, Fight, Round, Seat
from bot.table.base import access, audit
from bot.table.base.caller import Member
from bot.table.base.posts import Post, lines
from bot.table.base.transaction import Call, Tx
from bot.table.campaign import characters, notices
from bot.table.campaign.staff import require_member
from bot.table.fight import consent, timers
from bot.table.fight.context import FightContext
from bot.table.messages import prompts, shared_orders
from bot.table.rounds import corrections, seating
from rules.notes import Refusal, Who, note


def give(call: Call, name: str, user: Member) -> Post:
    campaign = access.here(call)
    character = characters.named(call, campaign, name)
    if character.owner_id != call.user_id and not access.is_gm(call, campaign):
        raise Refusal("not-your-character", name=character.name)
    require_member(user)
    notices.watch(call, character)
    return hand_over(call, character, user.id)


def hand_over(call: Call, character: Character, user_id: int) -> Post:
    """The caller's right to do it has been checked."""
    campaign = character.campaign
    was, now = (note("mention-user", user=each) for each in (character.owner_id, user_id))
    audit.record(call, campaign, note("audit-give", who=Who(character.name)), [note("was-now", before=was, after=now)])
    character.owner_id, character.self_made = user_id, False
    parked = select(Seat).join(Fight).where(Seat.character_id == character.id, Fight.channel_id == NOWHERE)
    for waiting in call.session.scalars(parked):
        consent.assign(call, waiting, user_id)
    seat = characters.seat_of(call, character)
    if seat and seat.user_id != user_id:
        _reseat(call, FightContext(call, seat.fight), seat, user_id)
    given = call.voice("character-given", who=Who(character.name), user=user_id)
    return Post(lines(given, call.voice("offer-made") if seat and not seat.reachable else ""))


def _reseat(call: Call, context: FightContext, seat: Seat, user_id: int) -> None:
    consent.assign(call, seat, user_id)
    seat.standing_order, seat.standing_terms, seat.misses = None, None, 0
    seating.forget_plans(context, seat)
    forget_standing_orders(call, seat)
    consent.offer_seat(context, seat)
    if not seating.is_taking_part(context, seat):
        return
    _allow_time(call, context)
    if context.is_open:
        # The old player's order was their secret, and the new one makes their own.
        call.session.execute(delete(Draft).filter_by(seat_id=seat.id))
        shared_orders.retract(context, seat)
        context.write_order(seat, None)
        prompts.send(context, seat)
        corrections.proceed(context)


def _allow_time(call: Call, context: FightContext) -> None:
    played, before = context.round, context.round.deadline
    if not access.is_gm(call, context.campaign):
        # Or two players could hold a round for good, by passing a character to and fro.
        if played.prolonged:
            return
        played.prolonged = True
    seating.allow_time(context)
    if played.deadline and played.deadline != before and not context.fight.paused:
        moved = context.voice("deadline-moved", deadline=note("moment", at=timers.stamp(played.deadline)))
        call.announce(context.fight, Post(moved))


def forget_standing_orders(tx: Tx, seat: Seat) -> None:
    """Past rounds keep a seat's standing order and misses for an undo, and those were its former player's."""
    key = str(seat.id)
    rounds = select(Round).filter_by(fight_id=seat.fight_id).options(load_only(Round.seating))
    for played in tx.session.scalars(rounds).all():
        if played.seating and any(played.seating.get(key, {}).values()):
            played.seating = {other: kept for other, kept in played.seating.items() if other != key}
