"""A GM's answer in words to a free action or a note, in private or aloud."""

from dataclasses import replace

from sqlalchemy import select

from bot.store.models import RadioMessage, Seat
from bot.table.base import access
from bot.table.base.actions import action
from bot.table.base.posts import Box, Dialog, Post, lines, paragraphs
from bot.table.base.transaction import Call
from bot.table.fight import former_names, lookup
from bot.table.fight.context import FightContext
from bot.table.messages import question_cards
from bot.table.whispers import sending
from rules.notes import Note, Refusal, note


def tap_question(call: Call, round_id: int, tag: str, aloud: int, *texts: str) -> Post:
    context, played = lookup.of_round(call, round_id)
    access.require_gm(call, context.campaign)
    question = next((each for each in question_cards.open_questions(played) if question_cards.tag(each) == tag), None)
    deed = question_cards.deed_in(question) if question else None
    if question is None or deed is None:
        # Somebody has answered meanwhile. What was typed is given back, to be whispered.
        raise Refusal("words-too-late", text=texts[0] if texts else "")
    seat = former_names.seat_in(context, played.number, deed.who.name)
    # Whoever wrote the order, since the fighter may have changed hands.
    order = played.orders.get(seat.id)
    player_id = order.player_id if order else None
    _check_audience(context, seat, player_id, aloud)
    if not texts:
        return _dialog(call, action("in-words", round_id, tag, aloud), aloud)
    # The table heard a free action, unless its doer was hidden then. It never heard an aside.
    unheard = question.private_to or context.load(played.start)[deed.who.name].hidden
    about = None if aloud and unheard else note("words-about", text=deed.text)
    receipt = _answer(call, context, seat, None if aloud else player_id, played.number, texts[0], about)
    # It has no verdict for a replay to find, so it is no longer a question at all.
    played.questions = [each for each in played.questions if each["key"] != question.key]
    card = question_cards.draw(context, played, None, call.voice)
    return replace(card, text=paragraphs(receipt, card.text), in_place=True)


def tap_note(call: Call, seat_id: int, player_id: int, aloud: int, *texts: str) -> Post:
    seat = call.session.get(Seat, seat_id)
    if seat is None:
        raise Refusal("expired")
    context = lookup.of_fight(call, seat.fight_id)
    access.require_gm(call, context.campaign)
    written = select(RadioMessage.id).filter_by(fight_id=seat.fight_id, speaker=seat.name, player_id=player_id)
    if seat not in context.seats or call.session.scalar(written.limit(1)) is None:
        raise Refusal("expired")
    _check_audience(context, seat, player_id, aloud)
    if not texts:
        return _dialog(call, action("note-in-words", seat_id, player_id, aloud), aloud)
    # What is said aloud follows the last report in the log.
    number = context.round.number - (aloud and context.round.phase != "resolved")
    return Post(_answer(call, context, seat, None if aloud else player_id, max(number, 0), texts[0], None))


def _check_audience(context: FightContext, seat: Seat, player_id: int | None, aloud: int) -> None:
    if aloud and context.battle[seat.name].hidden:
        raise Refusal("words-would-reveal")
    if not aloud and not player_id:
        raise Refusal("words-no-player")


def _dialog(call: Call, submit: str, aloud: int) -> Post:
    box = Box(call.voice.label("box-words", aloud=aloud), sending.MAX_WHISPER, required=True)
    return Post(dialog=Dialog(call.voice.label("button-words", aloud=aloud), submit, (box,)))


def _answer(
    call: Call, context: FightContext, seat: Seat, reader: int | None, number: int, text: str, about: Note | None
) -> str:
    """With no reader, it is for the table. Gives the GM's receipt."""
    drafted = sending.draft(call, context.campaign, context.fight, "answer" if reader else "aloud", seat.name, text)
    drafted.round_number = number
    if reader:
        return sending.deliver(call, context.campaign, drafted, [reader], about)
    call.session.add(drafted)
    voice = context.voice
    call.announce(context.fight, Post(lines(voice.say(about) if about else "", sending.shown(drafted, voice))))
    return call.voice("words-announced")
