"""What the table heard between two reports."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import select

from bot.narrative import stored
from bot.narrative.voice import Voice
from bot.store.models import Override
from bot.table.base import audit
from bot.table.base.posts import lines
from bot.table.fight.context import FightContext
from bot.table.fight.past import PlayedRound, muster
from bot.table.messages import question_cards, reports
from bot.table.whispers import history as whispers
from rules.battle import Battle, Viewer
from rules.editing.renaming import changes_of_name, renamed_battle
from rules.events import Chronicle, named_in
from rules.notes import Lines, Note, note


class Intervals:
    """All that one reader heard outside a fight's reports, as posts in markdown. Ask for it in the order of play."""

    def __init__(self, context: FightContext, viewer: Viewer) -> None:
        self._context, self._viewer = context, viewer
        self._announced = announcements(context)
        self._previous: PlayedRound | None = None
        self._battle = muster(context)

    def opening(self) -> list[str]:
        return _worded(self._context.voice, self._announced.pop(0, []))

    def before(self, played: PlayedRound, voice: Voice) -> list[str]:
        told = self._until(played.bare.number, played.bare.start, voice)
        self._previous, self._battle = played, played.bare.outcome.battle
        return told

    def closing(self, debrief: str = "") -> list[str]:
        """All that came after the last report. That report has the ending, unless it was a GM who ended the fight."""
        context, voice = self._context, self._context.voice
        told = self._until(context.round.number, context.battle, voice)
        if context.fight.over and not (self._battle and self._battle.over):
            told.append(reports.ending(context, voice))
        if debrief:
            told.append(lines(voice("summary-heading"), debrief))
        return told + _worded(voice, [each for _, later in sorted(self._announced.items()) for each in later])

    def _until(self, number: int, battle: Battle[Any], voice: Voice) -> list[str]:
        """All that came between the last report and this round, which starts in the state `battle`."""
        viewer, before = self._viewer, self._battle or battle
        announced = self._announced.pop(number, [])
        ruled = list(rulings(self._previous, battle, viewer)) if self._previous else []
        before = renamed_battle(self._context.game, before, changes_of_name(before, battle))
        arrived = list(arrivals(before, battle, viewer, announced))
        return _worded(voice, [ruled, arrived, *announced, list(departures(before, battle, viewer))])


def _worded(voice: Voice, posts: list[Lines]) -> list[str]:
    return [voice.lines(stored.sayable(voice, each) for each in told) for told in posts if told]


def announcements(context: FightContext) -> dict[int, list[Lines]]:
    """What the audit holds of it, by the round that came next."""
    told: dict[int, list[Lines]] = {}
    lines = select(Override.round_number, Override.what, Override.changes, Override.why)
    for row in context.tx.session.execute(lines.filter_by(fight_id=context.fight.id).order_by(Override.id)):
        what, changes = audit.NOTE.validate_python(row.what), audit.NOTES.validate_python(row.changes)
        number = (row.round_number or 0) + (audit.AFTERWARDS in changes)
        if what.key == "audit-undo":
            # All that was said since that round is taken back with it.
            for later in sorted(each for each in told if each > number):
                told.setdefault(number, []).extend(told.pop(later))
        if heard := _heard(what, changes, row.why):
            told.setdefault(number, []).append(heard)
    for number, answers in whispers.said_aloud(context.tx.session, context.fight).items():
        told.setdefault(number, []).extend(answers)
    return told


def _heard(what: Note, changes: Lines, why: str) -> Lines:
    if what.key == "audit-narrate":
        return [Note("narration", what.facts)]
    if what.key == "audit-undo":
        return [Note("round-undone", what.facts)]
    if what.key == audit.LAST_WORDS:
        return [Note("last-words", what.facts | {"text": why})] if why else []
    return audit.heard_in(changes)


def rulings(played: PlayedRound, later: Battle[Any], viewer: Viewer) -> Iterator[Note]:
    """What the GMs ruled on a round's card. `later` is the state in which the next round was played."""
    answers = played.bare.answers
    if not answers:
        return
    secrets = (Chronicle(played.bare.outcome.battle), Chronicle(later))
    for question in question_cards.QUESTIONS.validate_python(played.questions):
        for answer in question.answers:
            if answer.told and not question.blocking and answers.get(question.key) == answer.key:
                private = question.private_to or any(each.is_secret(answer.told) for each in secrets)
                if viewer.gm or not private:
                    yield answer.told


def arrivals(before: Battle[Any], after: Battle[Any], viewer: Viewer, announced: list[Lines]) -> Iterator[Note]:
    """Those who joined or came back, unless the audit has their announcement."""
    known = {name for told in announced for each in told if each.key == "reinforcements" for name in named_in(each)}
    was = {fighter.name: fighter.status for fighter in before.fighters}
    for fighter in after.seen_by(viewer):
        is_new = fighter.name not in was and fighter.name not in known
        if is_new or (was.get(fighter.name) == "left" and fighter.in_fight):
            yield note("fighter-joins", who=fighter.who, side=fighter.side)


def departures(before: Battle[Any], after: Battle[Any], viewer: Viewer) -> Iterator[Note]:
    gone = {fighter.name for fighter in before.fighters if fighter.status == "left"}
    for fighter in after.seen_by(viewer):
        if fighter.status == "left" and fighter.name not in gone:
            yield note("fighter-leaves", who=fighter.who)
