"""What a duel between two members says beyond an ordinary fight."""

from bot.narrative import report
from bot.narrative.voice import Voice
from bot.store.models import Fight
from bot.table.base.actions import action
from bot.table.base.posts import Button, Post, lines
from bot.table.fight.context import FightContext
from rules.questions import Question


def rematch_button(fight: Fight, voice: Voice) -> Button:
    return Button(voice.label("button-duel-rematch"), action("duel-rematch", fight.id), "primary")


def defaults(context: FightContext, questions: list[Question]) -> list[str]:
    """With no GM to ask, what the rules leave to one goes the suggested way."""
    answers = (each.answers[0] for each in questions if not (each.blocking or each.private_to or each.to))
    return [context.voice.say(each.told) for each in answers if each.told]


def conclude(context: FightContext) -> None:
    """The two get a button for a rematch, and the channel where the challenge was made hears the result."""
    fight, voice = context.fight, context.voice
    assert fight.challenge
    context.tx.announce(fight, Post(voice("duel-over"), (rematch_button(fight, voice),)))
    first, second = (seat.user_id or 0 for seat in fight.seats)
    result = lines(voice("duel-result", first=first, second=second), report.ending(context.battle, voice))
    context.tx.send(fight.challenge["channel_id"], Post(result))
