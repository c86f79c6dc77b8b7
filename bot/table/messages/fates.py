"""The DM to a player whose fighter has been killed, has fallen or has been rescued. No prompt would tell them."""

from collections.abc import Sequence
from typing import Any

from bot.store.models import Seat
from bot.table.base.posts import Post, lines
from bot.table.fight.context import FightContext
from bot.table.messages.recaps import recap
from rules.battle import Battle, Fighter, Viewer
from rules.events import Event
from rules.notes import Note


def tell(context: FightContext, before: Battle[Any], after: Battle[Any], events: Sequence[Event] = ()) -> None:
    """Tell each player whose fighter's fate differs between the two. `events` are the round's, if a round did it."""
    # A practice duel's report is a DM already.
    if context.fight.practice:
        return
    for seat in context.fight.seats:
        if not (seat.user_id and seat.reachable and seat.name in before and seat.name in after):
            continue
        if _is_news(before[seat.name], after[seat.name], after.over):
            voice = context.voice_for(seat.user_id)
            state = context.game.view(after, seat.name, Viewer(frozenset({seat.name})))[0]
            text = lines(
                voice("fate", heading=context.heading(seat)),
                recap(context.game, seat.name, events, voice),
                voice.say(state),
                voice(_outlook(after, seat)),
            )
            context.tx.whisper(seat.user_id, Post(text), context.fight)


def tell_ruling(context: FightContext, seat: Seat, ruling: Note) -> None:
    """For a GM's ruling on a fighter's fate that comes after the fight's end."""
    if seat.user_id and seat.reachable:
        voice = context.voice_for(seat.user_id)
        text = lines(voice("fate", heading=context.heading(seat)), voice.say(ruling))
        context.tx.whisper(seat.user_id, Post(text), context.fight)


def _is_news(was: Fighter, now: Fighter, over: bool) -> bool:
    if was.status == now.status or "left" in (was.status, now.status):
        return False
    if was.in_fight and now.in_fight:
        # The next prompt tells them, or else the call for their last words.
        return over and not now.parting
    return True


def _outlook(battle: Battle[Any], seat: Seat) -> str:
    if battle.over:
        return "fate-over"
    return "fate-back" if battle[seat.name].in_fight else "fate-out"
