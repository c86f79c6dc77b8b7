"""Answering a round's card, and reviewing its report before the table sees it."""

from dataclasses import replace

from bot.narrative import report
from bot.narrative.markup import unmark
from bot.narrative.stored import sayable
from bot.store.models import Round
from bot.table.base import access, audit
from bot.table.base.actions import action
from bot.table.base.posts import Box, Dialog, Post, lines, split
from bot.table.base.transaction import Call
from bot.table.base.user_text import prose
from bot.table.fight import former_names, lookup, past
from bot.table.fight.context import FightContext
from bot.table.gm import overrides, target_fighter
from bot.table.gm.target_fighter import Subject
from bot.table.messages import fates, question_cards, reports, squad_prompts
from bot.table.rounds import lifecycle
from rules.battle import GM, TABLE
from rules.events import Chronicle
from rules.notes import Refusal, note
from rules.questions import Answer, Question
from rules.scenario.transcript import replay

BOX = 4000
BOXES = 5


def tap_answer(call: Call, round_id: int, asked: int, tag: str | None = None, number: int = 0) -> Post:
    """`asked` is the card's player, or 0 for the GMs. With no tag, every suggestion on the card is taken."""
    context, played = _card_tapped(call, round_id, asked)
    was_locked, answered = played.phase == "locked", False
    for question in question_cards.open_questions(played) if was_locked else _as_asked_today(context, played):
        if question_cards.addressee(context, question) == (asked or None) and tag in (
            None,
            question_cards.tag(question),
        ):
            _answer(call, context, played, question, question.answers[number])
            answered = True
    if was_locked and answered:
        # A GM who answers as a player is not looking at the GMs' card.
        lifecycle.settle(context, None if asked and access.is_gm(call, context.campaign) else call.user_id)
    return replace(question_cards.draw(context, played, asked or None, call.voice), in_place=True)


def tap_question(call: Call, round_id: int, asked: int, tag: str) -> Post:
    """Turn the card's buttons to another of its questions."""
    context, played = _card_tapped(call, round_id, asked)
    return replace(question_cards.draw(context, played, asked or None, call.voice, tag), in_place=True)


def _card_tapped(call: Call, round_id: int, asked: int) -> tuple[FightContext, Round]:
    context, played = lookup.of_round(call, round_id)
    if not asked:
        access.require_gm(call, context.campaign)
    elif asked != call.user_id:
        raise Refusal("not-yours")
    if played.phase not in ("locked", "resolved"):
        raise Refusal("expired")
    return context, played


def _as_asked_today(context: FightContext, played: Round) -> list[Question]:
    """A resolved round's open questions. One that an older version put takes today's effects for the same answers."""
    waiting = question_cards.open_questions(played)
    if not waiting:
        return []
    outcome, _ = replay(context.game, next(past.rounds(context, [played.id])).bare)
    today = {(each.key, tuple(answer.key for answer in each.answers)): each for each in outcome.questions}
    return [today.get((each.key, tuple(answer.key for answer in each.answers)), each) for each in waiting]


def _answer(call: Call, context: FightContext, played: Round, question: Question, answer: Answer) -> None:
    played.answers = played.answers | {question.key: answer.key}
    question, answer = former_names.today(context, played.number, (question, answer))
    if question_cards.addressee(context, question) is None:
        audit.record(
            call, context.fight, note("audit-judge"), [note("was-now", before=question.text, after=answer.label)]
        )
    if answer.told and not question.blocking:
        # Whoever wrote the order, since the fighter may have changed hands.
        written = (played.orders.get(seat.id) for seat in context.seats if seat.name == question.private_to)
        listener = next((row.player_id for row in written if row), None)
        if listener:
            voice = context.voice_for(listener)
            call.whisper(listener, Post(voice.say(sayable(voice, answer.told))), context.fight)
        elif not question.private_to and not Chronicle(context.battle).is_secret(answer.told):
            call.announce(context.fight, Post(context.voice.say(sayable(context.voice, answer.told))))
    if answer.treatment and not question.blocking:
        seat = context.seat(answer.treatment.name)
        if not context.fight.over:
            overrides.treat(call, Subject(context.campaign, context.battle, seat.name, context), answer.treatment)
        elif seat.character:
            target = target_fighter.of_character(call, seat.character)
            overrides.treat(call, target, answer.treatment._replace(name=target.name))
            if answer.told and not context.battle[seat.name].in_fight:
                fates.tell_ruling(context, seat, sayable(context.voice, answer.told))


def card(call: Call) -> Post:
    """Whatever waits for a GM, for one who gets no DMs."""
    context = lookup.latest(call)
    for played in filter(None, (context.round, past.last_round(context))):
        if any(question_cards.addressee(context, each) is None for each in question_cards.open_questions(played)):
            return question_cards.draw(context, played, None, call.voice)
        if played.phase == "locked" and context.options.review:
            return reports.preview_post(context, context.outcome(), call.user_id)
    if context.is_open and context.squad:
        return squad_prompts.squad_prompt(context, call.voice)
    return Post(call.voice("card-done"))


def _previewed(call: Call, round_id: int, revision: int) -> FightContext:
    context = lookup.running(call, round_id)
    if context.round.phase != "locked" or context.round.revision != revision:
        raise Refusal("preview-stale")
    return context


def tap_publish(call: Call, round_id: int, revision: int) -> Post:
    lifecycle.publish(_previewed(call, round_id, revision))
    return Post(call.voice("published"))


def tap_arithmetic(call: Call, round_id: int, revision: int) -> Post:
    context = _previewed(call, round_id, revision)
    return Post(
        lines(call.voice("rolls", round=context.round.number), report.rolls(context.outcome().events, GM, call.voice))
    )


def tap_retell(call: Call, round_id: int, revision: int, *texts: str) -> Post:
    context, voice = _previewed(call, round_id, revision), call.voice
    played, outcome = context.round, context.outcome()
    story = played.story or unmark(
        report.narration(
            context.game, outcome, TABLE, context.voice, str(context.fight.id), played.number, played.memory
        )
    )
    if not texts:
        boxes = tuple(Box(voice.label("box-story"), BOX, part) for part in split(story, BOX)[:BOXES])
        return Post(dialog=Dialog(voice.label("button-retell"), action("retell", round_id, revision), boxes))
    # Left empty, it is the bot's own story again.
    played.story = prose("\n\n".join(texts), BOX * BOXES + 2 * BOXES) or None
    played.revision += 1
    audit.record(call, context.fight, note("audit-retell"))
    return reports.preview_post(context, outcome, call.user_id)
