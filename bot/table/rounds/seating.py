"""A seat in a fight under way: leaving it, and giving time to whoever is newly put in it."""

from dataclasses import replace

from bot.store.models import Seat
from bot.table.base.posts import Post
from bot.table.fight import attendance, queued_orders, timers
from bot.table.fight.context import FightContext
from bot.table.rounds import corrections

FOR_GOOD = 1_000_000


def is_taking_part(context: FightContext, seat: Seat) -> bool:
    return seat in (context.seats if context.round.phase == "muster" else context.acting)


def forget_plans(context: FightContext, seat: Seat) -> None:
    """What a player arranged for a seat goes when they do."""
    queued_orders.clear(context, seat)
    end_absence(context, seat)


def end_absence(context: FightContext, seat: Seat) -> None:
    """A round that stood still for want of players gets its time from now."""
    if seat.back_at and context.is_open and attendance.is_deserted(context):
        timers.start(context)
    seat.back_at = seat.stand_in = None


def unseat(context: FightContext, seat: Seat, *, for_good: bool = False) -> None:
    seat.away_until = FOR_GOOD if for_good else context.round.number + 1
    fighter = context.battle[seat.name]
    forget_plans(context, seat)
    if context.round.phase == "muster":
        context.fight.seats.remove(seat)
        corrections.apply(context, context.battle.without(seat.name))
        return
    if not fighter.hidden:
        context.tx.announce(context.fight, Post(context.voice("fighter-leaves", who=fighter.who)))
    corrections.apply(context, context.battle.changed(replace(fighter, status="left")))


def allow_time(context: FightContext) -> None:
    """Give the round as long as a new one would have. A deadline is never brought forward."""
    played, now = context.round, context.tx.now
    timers.make_up_for_pause(context)
    if not context.is_open:
        if played.closes_at:
            timers.close_in(context, context.options.patience)
        return
    # `rounds.advance` starts the grace, or the wait for last words, afresh.
    timers.close_in(context, None)
    if earliest := played.deadline:
        timers.start(context)
        timers.set_deadline(context, max(earliest, played.deadline or now + timers.LEAST_NOTICE))
