"""A round's timers. They are columns, so a restart loses none."""

from datetime import datetime, timedelta

from bot.narrative.voice import Voice
from bot.store import reach
from bot.table.base.time_zones import next_time
from bot.table.fight import quiet_hours
from bot.table.fight.context import FightContext

# A round that opens at 20:59 is not due at 21:00.
LEAST_NOTICE = timedelta(hours=1)
EARLIEST_REMINDER = timedelta(hours=3)
# With no deadline, a proposal that is left untapped for this long is brought up once.
UNTAPPED_FOR = timedelta(hours=1)
# An open field closes after this long with no order. Once one is in, the other players have the shorter time.
FIELD_IDLE = timedelta(days=1)
FIELD_WAIT = timedelta(minutes=15)


def start(context: FightContext) -> None:
    """Give the open round the campaign's deadline, counted from now."""
    options, now = context.options, context.tx.now
    context.round.paused_at = now if context.fight.paused else None
    if context.battle.aftermath:
        set_deadline(context, now + FIELD_IDLE)
    elif options.deadline_at:
        set_deadline(context, next_time(options.deadline_at, options.timezone, now + LEAST_NOTICE))
    else:
        set_deadline(context, now + timedelta(seconds=options.deadline_after) if options.deadline_after else None)
    release(context)


def hurry_open_field(context: FightContext) -> None:
    """The first order on an open field starts the wait for the rest: a round missed there costs nobody anything."""
    played, soon = context.round, context.tx.now + FIELD_WAIT
    if context.is_open and len(played.orders) == 1 and played.deadline and played.deadline > soon:
        set_deadline(context, soon)


def set_deadline(context: FightContext, deadline: datetime | None) -> None:
    played, now = context.round, context.tx.now
    if deadline:
        played.remind_at, played.reminded = deadline - min((deadline - now) / 4, EARLIEST_REMINDER), None
    elif played.deadline:
        # The deadline's reminder would have named the proposals that are waiting.
        played.remind_at, played.reminded = now + UNTAPPED_FOR, None
    played.deadline = deadline
    set_wake_time(context)


def await_tap(context: FightContext, user_id: int) -> None:
    """A proposal has been made. Its author may take it for a sealed order, so it needs a reminder in any round."""
    played = context.round
    if context.is_open and played.deadline is None:
        played.remind_at = context.tx.now + UNTAPPED_FOR
        played.reminded = [each for each in played.reminded or () if each != user_id]
        set_wake_time(context)


def reminder_times(context: FightContext) -> dict[int, datetime]:
    """When each person's reminder is due, for those whose turn is still to come. `remind_at` is the usual time."""
    tx, played = context.tx, context.round
    if played.remind_at is None:
        return {}
    times = {}
    # A round that is being opened is written once, with its timers.
    with tx.session.no_autoflush:
        people = [seat.user_id for seat in context.players if seat.user_id]
        if context.squad:
            people += reach.game_masters(context.campaign)
        waiting = [each for each in people if each not in (played.reminded or ())]
        tx.preload_players(waiting)
        for user_id in waiting:
            hours = quiet_hours.of_user(tx, user_id)
            times[user_id] = quiet_hours.reminder_time(hours, played.remind_at, played.deadline, tx.now)
    return times


def close_in(context: FightContext, seconds: int | None) -> None:
    if (seconds is None and context.round.closes_at is None) or is_held(context, context.options.grace):
        return
    context.round.closes_at = None if seconds is None else context.tx.now + timedelta(seconds=seconds)
    set_wake_time(context)


def is_held(context: FightContext, grace: int) -> bool:
    """Whether the GM has extended the grace. Then no order, changed or withdrawn, brings its end nearer."""
    played = context.round
    # With no deadline, a distant `closes_at` is the wait for last words.
    if not (played.closes_at and played.deadline and context.is_open):
        return False
    return played.closes_at > (played.paused_at or context.tx.now) + timedelta(seconds=grace)


def release(context: FightContext) -> None:
    """Forget an extended grace, so that an ordinary one can begin."""
    if is_held(context, context.options.grace):
        context.round.closes_at = None
        set_wake_time(context)


def make_up_for_pause(context: FightContext) -> None:
    """Move the timers past the pause so far. A deadline that is a time of day stays one."""
    played, options, now = context.round, context.options, context.tx.now
    stood = now - (played.paused_at or now)
    deadline = played.deadline
    if deadline and not options.deadline_at:
        deadline += stood
    elif deadline and deadline - now < min(LEAST_NOTICE, stood):
        deadline = next_time(options.deadline_at, options.timezone, now + LEAST_NOTICE)
    played.closes_at = played.closes_at and played.closes_at + stood
    played.paused_at = now if context.fight.paused else None
    set_deadline(context, deadline)


def is_complete(context: FightContext) -> bool:
    """Whether every order that the round waits for is in."""
    return not context.awaited and not context.awaits_gm


def closing(context: FightContext) -> datetime | None:
    """When the round will lock if nobody does anything more."""
    played = context.round
    if played.closes_at and played.deadline:
        return min(played.closes_at, played.deadline) if is_complete(context) else played.deadline
    return played.closes_at or played.deadline


def stop(context: FightContext) -> None:
    played = context.round
    played.closes_at = played.deadline = played.remind_at = played.reminded = None
    set_wake_time(context)


def set_wake_time(context: FightContext) -> None:
    played = context.round
    pending = filter(None, (*reminder_times(context).values(), played.deadline, played.closes_at))
    wake_at = None if context.fight.paused else min(pending, default=None)
    if wake_at != played.wake_at:
        played.wake_at, context.tx.table.timer_moved = wake_at, True


def stamp(moment: datetime) -> int:
    """For the wording, which has Discord show it in each reader's own time."""
    return int(moment.timestamp())


def clock(context: FightContext, voice: Voice) -> str:
    """The line that says when the round closes, if that is known."""
    played = context.round
    if context.fight.paused:
        return voice("clock-paused")
    moment = closing(context)
    if moment is None:
        return ""
    return voice("clock-grace" if played.closes_at and is_complete(context) else "clock-deadline", at=stamp(moment))
