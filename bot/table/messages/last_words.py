"""A fighter who is dying when the fight ends still has their last words."""

from collections.abc import Container

from sqlalchemy import select

from bot.narrative.voice import Voice
from bot.store.models import Seat
from bot.table.base import audit
from bot.table.base.actions import action
from bot.table.base.posts import Box, Button, Dialog, Post
from bot.table.base.transaction import Call
from bot.table.base.user_text import one_line
from bot.table.fight.context import FightContext
from rules.notes import Refusal, Who

MAX_WORDS = 300


def invite(context: FightContext, but: Container[str] = ()) -> None:
    for seat in context.seats:
        if seat.user_id and context.battle[seat.name].parting and seat.name not in but:
            seat.owed_words = True
            voice = context.voice_for(seat.user_id)
            invitation = Post(voice("last-words-invite", who=Who(seat.name)), (button(seat, voice),))
            context.tx.whisper(seat.user_id, invitation, context.fight)


def button(seat: Seat, voice: Voice, *, named: bool = False) -> Button:
    return Button(seat.name if named else voice.label("button-last-words"), action("farewell", seat.id), "primary")


def owed(call: Call) -> list[Seat]:
    return list(call.session.scalars(select(Seat).where(Seat.user_id == call.user_id, Seat.owed_words)))


def speak(call: Call, seat_id: int, words: str | None = None) -> Post:
    seat = next((seat for seat in owed(call) if seat.id == seat_id), None)
    if seat is None:
        raise Refusal("expired")
    context = FightContext(call, seat.fight)
    if words is None:
        title = call.voice.label("button-last-words")
        return Post(dialog=Dialog(title, action("farewell", seat.id), (Box(title, MAX_WORDS, required=True),)))
    text = one_line(words, MAX_WORDS)
    seat.owed_words = False
    audit.record_last_words(call, seat.fight, Who(seat.name), text)
    call.announce(seat.fight, Post(context.voice("last-words", who=Who(seat.name), text=text)))
    return Post(call.voice("last-words-heard"))
