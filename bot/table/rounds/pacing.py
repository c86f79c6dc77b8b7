"""The timers of a round that nobody attends, and the return of those who were away."""

from bot.table.base.actions import action
from bot.table.base.posts import Button, Post
from bot.table.fight import attendance, timers
from bot.table.fight.context import FightContext
from bot.table.messages import boards, planned


def hold(context: FightContext) -> bool:
    """Set the timers of an unattended round, or give an attended one its own back. Says whether the round must wait."""
    played = context.round
    if attendance.is_deserted(context):
        _wait_for_return(context)
        return True
    if played.deadline and played.deadline == attendance.first_return(context) and not played.remind_at:
        timers.start(context)
        boards.redraw(context.tx, context.fight)
    end = attendance.pace_end(context)
    if attendance.is_paced(context):
        # A GM may have put it off further.
        if played.closes_at is None or played.closes_at < end:
            played.closes_at = end
            timers.set_wake_time(context)
            boards.redraw(context.tx, context.fight)
        return True
    if played.closes_at == end and context.tx.now < end and context.queued:
        played.closes_at = None
        timers.set_wake_time(context)
    return False


def _wait_for_return(context: FightContext) -> None:
    """The round's only timer is the end of the shortest absence, at which `lifecycle.lock` lets it go on."""
    played, back_at = context.round, attendance.first_return(context)
    if played.deadline != back_at or played.closes_at:
        played.deadline, played.remind_at, played.closes_at = back_at, None, None
        timers.set_wake_time(context)
        boards.redraw(context.tx, context.fight)


def tell_gms(context: FightContext) -> None:
    for user_id, voice in context.gms:
        button = Button(voice.label("button-resolve"), action("resolve", context.round.id))
        text = voice("away-everybody", fight=context.title, round=context.round.number)
        context.tx.whisper(user_id, Post(text, (button,)), context.fight)


def end_absences(context: FightContext) -> None:
    """Bring back those whose time away is over."""
    for seat in context.fight.seats:
        if seat.back_at and seat.back_at <= context.tx.now:
            seat.back_at = seat.stand_in = None
            if seat.user_id and seat in context.acting:
                voice = context.voice_for(seat.user_id)
                news = planned.played_for(context, seat, voice)
                context.tx.whisper(seat.user_id, Post(f"{voice('away-over')}\n{news}"), context.fight)
