"""A round's questions, gathered on one private card for each person who has to answer them."""

import hashlib
from collections.abc import Sequence
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from bot.narrative.stored import sayable
from bot.narrative.voice import Voice
from bot.store.models import Round
from bot.table.base.actions import action, menu_action
from bot.table.base.posts import MENU_LIMIT, Button, Option, Post, Select, lines, paragraphs
from bot.table.fight.context import FightContext
from rules.battle import Battle
from rules.events import Outcome
from rules.notes import Who
from rules.questions import Question

QUESTIONS = TypeAdapter(list[Question])
_SHOWN = 5
# Four rows of buttons are left under the menu, and three of those buttons are not answers.
_MOST_ANSWERS = 17


class Deed(NamedTuple):
    """What somebody does in their own words."""

    who: Who
    text: str


def deed_in(question: Question) -> Deed | None:
    """The free action or the aside that a question is about. Only these can be answered in words."""
    who, text = question.text.facts.get("who"), question.text.facts.get("text")
    is_deed = question.text.key in ("question-free-action", "question-aside")
    return Deed(who, text) if is_deed and isinstance(who, Who) and isinstance(text, str) else None


def questions_of(played: Round) -> list[Question]:
    return QUESTIONS.validate_python(played.questions)


def open_questions(played: Round) -> list[Question]:
    """A locked round asks what its result depends on, and a resolved one what is left to judge."""
    if played.phase not in ("locked", "resolved"):
        return []
    locked = played.phase == "locked"
    return [each for each in questions_of(played) if each.blocking == locked and each.key not in played.answers]


def _about(question: Question) -> set[str]:
    return {each.treatment.name for each in question.answers if each.treatment}


def ruled_on(played: Round) -> set[str]:
    """The fighters whose fate an answer has decided."""
    return {name for each in questions_of(played) if each.key in played.answers for name in _about(each)}


def drop_overtaken(played: Round, before: Battle[Any], outcome: Outcome[Any]) -> None:
    """Take off a card what the next round has settled or asks afresh: a mage who was caught can no longer crash."""
    saved = {
        each.name for each in before.fighters if not each.in_fight and outcome.battle[each.name].status != each.status
    }
    again = {each.key for each in outcome.questions if _about(each)}
    stale = [each for each in open_questions(played) if each.key in again or _about(each) & saved]
    played.questions = QUESTIONS.dump_python([each for each in questions_of(played) if each not in stale], mode="json")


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


def draw(context: FightContext, played: Round, asked: int | None, voice: Voice, current: str = "") -> Post:
    """The buttons answer the question whose tag is `current`, or else the first."""
    waiting = [each for each in open_questions(played) if addressee(context, each) == asked]
    heading = voice("card", fight=context.title, round=played.number)
    if not waiting:
        return Post(lines(heading, voice("card-done")))
    # Those before it go to the end, so that the menu leads on through any number of questions.
    start = next((place for place, each in enumerate(waiting) if tag(each) == current), 0)
    waiting = waiting[start:] + waiting[:start]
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
    if deed_in(first):
        buttons += [
            Button(voice.label("button-words", aloud=aloud), action("in-words", played.id, tag(first), aloud))
            for aloud in (0, 1)
        ]
    menus = []
    if len(waiting) > 1:
        matters[0] = f"▶️ {matters[0]}"
        others = (Option(voice.plain(sayable(voice, each.text)), tag(each)) for each in waiting[1 : MENU_LIMIT + 1])
        menus.append(Select(voice.label("card-turn-to"), menu_action("question", played.id, whose), tuple(others)))
        buttons.append(
            Button(
                voice.label("button-all-suggested", count=len(waiting)), action("answer", played.id, whose), "success"
            )
        )
    footer = voice("card-footer", count=len(waiting), blocking=int(first.blocking))
    return Post(paragraphs(heading, *matters, footer), tuple(buttons), tuple(menus))
