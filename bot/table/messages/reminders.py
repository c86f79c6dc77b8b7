"""The DM that reminds a player of a deadline, or of a proposal that they have not tapped."""

from dataclasses import replace

from bot.narrative.voice import Voice
from bot.store import reach
from bot.store.models import Seat
from bot.table.base.actions import action
from bot.table.base.posts import Button, Post, lines
from bot.table.fight import quiet_hours, timers
from bot.table.fight.context import FightContext
from bot.table.messages import offers
from bot.table.messages.prompts import form_buttons, if_silent


def remind(context: FightContext) -> None:
    """Remind those whose time for it has come, and set the timer for the rest."""
    played = context.round
    due = [user_id for user_id, moment in timers.reminder_times(context).items() if moment <= context.tx.now]
    played.reminded = [*(played.reminded or ()), *due]
    timers.set_wake_time(context)
    for user_id in due:
        voice = context.voice_for(user_id)
        posts = [_for_seat(context, seat, voice) for seat in context.players if seat.user_id == user_id]
        if played.deadline and context.awaits_gm and user_id in reach.game_masters(context.campaign):
            posts.append(Post(lines(_opening(context, None, voice), timers.clock(context, voice))))
        silent = quiet_hours.is_quiet_now(context.tx, user_id)
        for post in filter(None, posts):
            context.tx.whisper(user_id, replace(post, silent=silent), context.fight)


def is_away(context: FightContext, seat: Seat) -> bool:
    return seat.back_at is not None and seat.back_at > context.tx.now


def _for_seat(context: FightContext, seat: Seat, voice: Voice) -> Post | None:
    if not seat.reachable or is_away(context, seat):
        return None
    offer = offers.untapped(context, seat, voice)
    if offer is None and (context.round.deadline is None or seat not in context.awaited):
        return None
    offer = offer or Post()
    sealed = context.order_of(seat)
    text = lines(
        _opening(context, seat, voice),
        offer.text,
        "" if sealed is None else voice("order-stands", order=context.game.words(sealed)),
        timers.clock(context, voice),
        *if_silent(context, seat, voice),
    )
    everything = Button(voice.label("button-waiting"), action("waiting"))
    # Discord refuses a message in which two buttons do the same.
    buttons = {each.action: each for each in (*offer.buttons, *form_buttons(context, seat, voice), everything)}
    return Post(text, tuple(buttons.values()), offer.selects)


def _opening(context: FightContext, seat: Seat | None, voice: Voice) -> str:
    played, heading = context.round, context.heading(seat)
    if played.deadline is None:
        return voice("reminder-untapped", heading=heading)
    if played.remind_at and context.tx.now < played.remind_at:
        return voice("reminder-early", heading=heading)
    return voice("reminder", heading=heading)
