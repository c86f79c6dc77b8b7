"""What a practice duel says beyond an ordinary fight. The terminal's demo says the same."""

from collections.abc import Callable
from typing import Any

from bot.narrative.voice import Voice
from bot.store.models import Round, Seat
from bot.table.base.actions import action
from bot.table.base.posts import Button, Post, lines
from bot.table.base.runner import Table
from bot.table.fight.context import FightContext
from rules.events import Outcome
from rules.notes import Lines, Who, note
from rules.practice.debrief import DuelRound, debrief
from rules.practice.levels import Level, harder, level_named


def _pupil(context: FightContext) -> Seat:
    """The player is seated first."""
    return min(context.seats, key=lambda seat: seat.id)


def lesson(context: FightContext, voice: Voice) -> str:
    """One for each of the first rounds."""
    key = f"{context.game.key}-lesson-{context.round.number}"
    pupil = context.battle[_pupil(context).name]
    if not voice.knows(key) or pupil.status != "active":
        return ""
    return voice(key, **context.game.coach.lesson_facts(context.battle, pupil.name))


def opponents_order(context: FightContext, played: Round) -> str:
    seat = next(seat for seat in context.seats if seat is not _pupil(context))
    order = context.game.orders.validate_python(played.orders[seat.id].body)
    return context.voice("practice-order", who=Who(seat.name), order=context.game.words(order))


def explanation(context: FightContext, played: Round, outcome: Outcome[Any]) -> str:
    """What the opponent had ordered, why the round went as it did, and what to try."""
    game = context.game
    orders = {seat.name: game.orders.validate_python(played.orders[seat.id].body) for seat in context.seats}
    duel = DuelRound(game, context.load(played.start), orders, outcome, _pupil(context).name)
    told = context.tx.outside(_debrief, context.fight.id, duel)
    return lines(opponents_order(context, played), context.voice.lines(told))


async def _debrief(table: Table, fight_id: int, duel: DuelRound) -> Lines:
    return await table.workers.in_thread(fight_id, debrief, duel)


def rematch_buttons(voice: Voice, level: Level, action_for: Callable[[Level], str]) -> tuple[Button, ...]:
    again = Button(voice.label("button-practice-again"), action_for(level), "primary")
    if (next_level := harder(level)) is None:
        return (again,)
    label = voice.label("button-practice-harder", temperament=note(f"temperament-{next_level}"))
    return again, Button(label, action_for(next_level))


def conclude(context: FightContext) -> None:
    fight = context.fight
    level = level_named(next(seat.temperament for seat in context.seats if seat.temperament))
    buttons = rematch_buttons(context.voice, level, lambda chosen: action("rematch", fight.id, chosen))
    context.tx.announce(fight, Post(context.voice("practice-over"), buttons))
