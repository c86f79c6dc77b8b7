"""The DM that reminds a player of a deadline."""

from bot.store.models import Seat
from bot.table.base.posts import Post, lines
from bot.table.fight import timers
from bot.table.fight.context import FightContext
from bot.table.messages.prompts import form_buttons, if_silent


def remind(context: FightContext) -> None:
    late: list[tuple[int, Seat | None]] = [
        (seat.user_id, seat) for seat in context.awaited if seat.user_id and seat.reachable
    ]
    late += [(user_id, None) for user_id, _ in context.gms if context.awaits_gm]
    for user_id, seat in late:
        voice = context.voice_for(user_id)
        text = lines(
            voice("reminder", heading=context.heading(seat)),
            timers.clock(context, voice),
            *(if_silent(context, seat, voice) if seat else ()),
        )
        context.tx.whisper(user_id, Post(text, form_buttons(context, seat, voice) if seat else ()), context.fight)
