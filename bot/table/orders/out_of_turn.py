"""A message that can give no order. It may still hold radio, a note for the GM, or last words."""

from contextlib import suppress

from pydantic import ValidationError
from sqlalchemy import select

from bot.store.models import Fight, Seat, SeenDm
from bot.table.base.posts import Post, paragraphs
from bot.table.base.transaction import Call
from bot.table.fight.context import FightContext
from bot.table.fight.lookup import Place
from bot.table.messages import last_words
from bot.table.orders import dispatch
from rules.notes import Refusal, Who
from rules.posts.reader import read_post
from rules.posts.reading import Intent
from rules.text.conversation import only_speech


def too_late(call: Call, found: list[Place], text: str, why: str, seen: SeenDm | None) -> Post:
    """Words for the side or the GM belong to no round, so they go even though the order does not."""
    found = found or [place for place in _fallen(call) if seen is None or seen.seat_id in (None, place[1].id)]
    context, seat = found[0] if len(found) == 1 else (None, None)
    if context is None or seat is None or not text:
        return Post(why)
    call.campaign, call.cast = context.campaign, context.battle.fighters
    reading = dispatch.reading_of(call, context, seat, text)
    relayed = dispatch.relay(call, context, seat, reading, seen, untaken=reading.intents)
    return Post(paragraphs(why if reading.intents else "", relayed) or call.voice("already-relayed"))


def no_order_due(call: Call, text: str, seen: SeenDm | None) -> Post:
    if text and (owed := last_words.owed(call)):
        return _last_words(call, owed, text, seen)
    # Of several fights, the one in which the writer sat down last.
    if text and (fallen := _fallen(call)):
        return too_late(call, [fallen[-1]], text, call.voice("no-open-round"), seen)
    return Post(call.voice("no-open-round"))


def _fallen(call: Call) -> list[tuple[FightContext, Seat]]:
    """The caller's fighters who are out of a fight that goes on."""
    seats = select(Seat).join(Seat.fight).where(Seat.user_id == call.user_id, ~Fight.over).order_by(Seat.id)
    fallen = []
    for seat in call.session.scalars(seats).all():
        # A fight that cannot be loaded has been logged by `lookup.places`.
        with suppress(ValidationError, KeyError):
            context = FightContext(call, seat.fight)
            if seat.reachable and not context.battle[seat.name].in_fight:
                fallen.append((context, seat))
    return fallen


def _last_words(call: Call, owed: list[Seat], text: str, seen: SeenDm | None) -> Post:
    seat = owed[-1]
    context = FightContext(call, seat.fight)
    voice, buttons = call.voice, tuple(last_words.button(each, call.voice, named=len(owed) > 1) for each in owed)
    if len(owed) > 1:
        return Post(voice("last-words-whose"), buttons)
    speech = only_speech(text)
    if speech is None:
        # Second thoughts about an order may cross the report that ends the fight, and must not be read out.
        start = context.load(context.round.start)
        reading = read_post(context.game, text, start if seat.name in start else context.battle, seat.name)
        relayed = dispatch.relay(call, context, seat, reading, seen, untaken=reading.intents)
        if reading.radio or reading.notes or any(_is_secret(context, each) for each in reading.intents):
            return Post(paragraphs(relayed, voice("last-words-not-these", who=Who(seat.name))), buttons)
    try:
        return last_words.speak(call, seat.id, " ".join(speech or [text]))
    except Refusal as refusal:
        return Post(voice.say(refusal.note), buttons)


def _is_secret(context: FightContext, intent: Intent) -> bool:
    if intent.plan is None:
        return intent.cancels
    game, order = context.game, intent.plan.order
    return bool(order.asides) or game.repeat(order) != game.orders.validate_python({})
