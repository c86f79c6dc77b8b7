"""The radio: words for the sender's side, delivered at once. A note for the GMs goes the same way."""

from collections.abc import Iterable
from itertools import takewhile

from sqlalchemy import select

from bot.narrative.voice import Voice
from bot.store import reach
from bot.store.models import RadioMessage, Seat
from bot.table.base.actions import action
from bot.table.base.posts import Button, Post, lines
from bot.table.base.transaction import Call
from bot.table.base.user_text import prose
from bot.table.fight import allies
from bot.table.fight.context import FightContext
from rules.battle import Viewer
from rules.notes import Refusal, Who

MAX_RADIO_LENGTH = 1000
MAX_GM_NOTE_LENGTH = 4000
# From one fighter in one round. Notes for the GMs are counted apart, against the same number.
MAX_RADIO_MESSAGES = 20


def send(call: Call, context: FightContext, seat: Seat, text: str) -> str:
    """Deliver the words, and give the line of the sender's receipt. It raises no refusal: an order may be beside it."""
    if context.fight.practice:
        return call.voice("duel-radio" if context.fight.challenge else "radio-practice")
    if not context.options.radio:
        return call.voice("radio-off")
    listeners = allies.listeners(context, seat)
    try:
        words = _record(call, context, seat, text, MAX_RADIO_LENGTH, [seat, *listeners])
    except Refusal as refusal:
        return call.voice("radio-not-sent", cause=refusal.note)
    readers = [each.user_id for each in listeners if each.user_id] + _listening_gms(context, seat)
    _deliver(call, context, seat, "radio-heard", words, readers)
    if context.battle[seat.name].hidden:
        return call.voice("radio-sent-hidden", who=Who(seat.name))
    names = tuple(Who(each.name) for each in allies.apparent_listeners(context, seat))
    return call.voice("radio-sent", names=names) if names else call.voice("radio-sent-alone")


def tell_gms(call: Call, context: FightContext, seat: Seat, text: str) -> str:
    """The same for a note that only the GMs read."""
    gms = reach.game_masters(context.campaign)
    if context.fight.challenge:
        return call.voice("duel-gm-note")
    if not gms:
        return call.voice("gm-note-practice" if context.fight.practice else "gm-note-no-gm")
    try:
        words = _record(call, context, seat, text, MAX_GM_NOTE_LENGTH, [])
    except Refusal as refusal:
        return call.voice("gm-note-not-sent", cause=refusal.note)
    # It is addressed to the GM, so one who plays on another side reads it if there is no other.
    impartial = [user_id for user_id in gms if not allies.plays_against(context, user_id, seat)]
    _deliver(call, context, seat, "gm-note-heard", words, impartial or gms)
    return call.voice("gm-note-sent")


def heard(context: FightContext, viewer: Viewer) -> list[RadioMessage]:
    """What the viewer may read, oldest first. A row with an empty `heard_by` is a note for the GMs."""
    of_fight = select(RadioMessage).filter_by(fight_id=context.fight.id).order_by(RadioMessage.id)
    rows = list(context.tx.session.scalars(of_fight))
    if viewer.gm:
        return rows
    own = [seat for seat in context.seats if seat.name in viewer.fighters and seat.user_id]
    authors = {seat.user_id for seat in own}
    # Being handed an enemy's fighter does not open that side's past to a player.
    trusted = {
        seat.name
        for seat in own
        if seat.user_id and seat.reachable and not allies.plays_against(context, seat.user_id, seat)
    }
    return [row for row in rows if row.player_id in authors or trusted.intersection(row.heard_by)]


def _listening_gms(context: FightContext, seat: Seat) -> list[int]:
    """A GM who plays a fighter learns no more by the radio than that fighter's side does."""
    gms = reach.game_masters(context.campaign)
    if context.battle[seat.name].hidden:
        return [user_id for user_id in gms if not allies.sides_of(context, user_id)]
    return [user_id for user_id in gms if not allies.plays_against(context, user_id, seat)]


def _record(call: Call, context: FightContext, seat: Seat, text: str, limit: int, hearers: list[Seat]) -> str:
    """Store the message and give its words, or refuse it."""
    words = prose(text, limit)
    if not words:
        raise Refusal("text-empty")
    number = context.round.number
    of_round = select(RadioMessage).filter_by(fight_id=context.fight.id, round_number=number)
    rows = call.session.scalars(of_round.order_by(RadioMessage.id.desc()))
    if hearers:
        conversation = [row for row in rows if seat.name in row.heard_by]
    else:
        conversation = [row for row in rows if row.speaker == seat.name and not row.heard_by]
    # An edited message is read again from its start. Once somebody has answered, the same words are news again.
    if any(row.text == words for row in takewhile(lambda row: row.speaker == seat.name, conversation)):
        raise Refusal("radio-repeated")
    if sum(row.speaker == seat.name for row in conversation) >= MAX_RADIO_MESSAGES:
        raise Refusal("radio-too-many", limit=MAX_RADIO_MESSAGES)
    call.session.add(
        RadioMessage(
            fight_id=context.fight.id,
            round_number=number,
            speaker=seat.name,
            player_id=call.user_id,
            heard_by=[each.name for each in hearers],
            text=words,
            at=call.asked_at,
        )
    )
    return words


def _deliver(call: Call, context: FightContext, seat: Seat, key: str, words: str, readers: Iterable[int]) -> None:
    for user_id in dict.fromkeys(readers):
        if user_id != call.user_id:
            voice = context.voice_for(user_id)
            text = lines(voice(key, heading=context.heading(seat)), _quoted(words, voice))
            answers = _answer_buttons(call, seat, voice) if key == "gm-note-heard" else ()
            call.whisper(user_id, Post(text, answers), context.fight)


def _answer_buttons(call: Call, seat: Seat, voice: Voice) -> tuple[Button, ...]:
    return tuple(
        Button(voice.label("button-words", aloud=aloud), action("note-in-words", seat.id, call.user_id, aloud))
        for aloud in (0, 1)
    )


def _quoted(words: str, voice: Voice) -> str:
    """Every line is marked as a quotation, so that none can pass for the bot's own."""
    return lines(*(voice("radio-words", text=line) for line in words.splitlines() if line))
