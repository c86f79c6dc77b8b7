"""A round's questions, gathered on one private card for each person who has to answer them."""

import hashlib
from collections.abc import Sequence

from pydantic import TypeAdapter

from bot.narrative.stored import sayable
from bot.narrative.voice import Voice
from bot.store.models import Round
from bot.table.base.actions import action
from bot.table.base.posts import Button, Post, lines, paragraphs
from bot.table.fight.context import FightContext
from rules.questions import Question

QUESTIONS = TypeAdapter(list[Question])
_SHOWN = 5
_MOST_ANSWERS = 20


def questions_of(played: Round) -> list[Question]:
    return QUESTIONS.validate_python(played.questions)


def open_questions(played: Round) -> list[Question]:
    """A locked round asks what its result depends on, and a resolved one what is left to judge."""
    if played.phase not in ("locked", "resolved"):
        return []
    locked = played.phase == "locked"
    return [each for each in questions_of(played) if each.blocking == locked and each.key not in played.answers]


def addressee(context: FightContext, question: Question) -> int | None:
    """The player who is asked; None for the GMs."""
    return next((seat.user_id for seat in context.seats if seat.name == question.to), None)


def tag(question: Question) -> str:
    return hashlib.sha256(question.key.encode()).hexdigest()[:10]


def send_questions(
    context: FightContext, played: Round, questions: Sequence[Question], reader: int | None = None
) -> None:
    """Keep the round's questions, and send a card to whoever has a new one to answer."""
    known = {each.key for each in questions_of(played) if each.blocking}
    played.questions = QUESTIONS.dump_python(list(questions), mode="json")
    for asked in {addressee(context, each) for each in open_questions(played) if each.key not in known}:
        for user_id, voice in [(asked, context.voice_for(asked))] if asked else context.gms:
            if user_id != reader:
                context.tx.whisper(user_id, draw(context, played, asked, voice), context.fight)


def draw(context: FightContext, played: Round, asked: int | None, voice: Voice) -> Post:
    waiting = [each for each in open_questions(played) if addressee(context, each) == asked]
    heading = voice("card", fight=context.title, round=played.number)
    if not waiting:
        return Post(lines(heading, voice("card-done")))
    first, whose = waiting[0], asked or 0
    matters = [
        lines(
            voice.say(sayable(voice, each.text)), voice("card-suggested", answer=sayable(voice, each.answers[0].label))
        )
        for each in waiting[:_SHOWN]
    ]
    buttons = [
        Button(
            voice.plain(sayable(voice, answer.label)),
            action("answer", played.id, whose, tag(first), number),
            "secondary" if number else "primary",
        )
        for number, answer in enumerate(first.answers[:_MOST_ANSWERS])
    ]
    if len(waiting) > 1:
        buttons.append(
            Button(
                voice.label("button-all-suggested", count=len(waiting)), action("answer", played.id, whose), "success"
            )
        )
    footer = voice("card-footer", count=len(waiting), blocking=int(first.blocking))
    return Post(paragraphs(heading, *matters, footer), tuple(buttons))
