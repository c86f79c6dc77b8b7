"""/waiting."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sqlalchemy import select

from bot.narrative.voice import Voice
from bot.store.models import QueuedOrder
from bot.table.attention import own_fights, tasks
from bot.table.attention.tasks import Task
from bot.table.base.actions import action
from bot.table.base.posts import Option, Post, Select, lines, paragraphs
from bot.table.base.transaction import Call
from bot.table.fight import timers
from bot.table.fight.context import FightContext
from bot.table.messages import reminders
from rules.notes import Refusal, Who, note

# A page fits a phone's screen or two, and one menu with the option that turns it.
_PAGE = 10
_TURN = "page."


def listing(call: Call, picked: str = "") -> Post:
    """The list, or what was picked in its menu: a task, or another page."""
    running = own_fights.running(call)
    found = tasks.of_caller(call, running)
    if picked.startswith(_TURN):
        start = int(picked.removeprefix(_TURN))
        return replace(_page(call, found, start if start < len(found) else 0), in_place=True)
    if picked:
        # The list is made anew, so an old menu opens only what still waits for this user.
        task = next((each for each in found if each.key == picked), None)
        if task is None:
            raise Refusal("waiting-done")
        return task.show()
    first = _page(call, found, 0)
    post = replace(first, text=paragraphs(first.text, lines(*_plans(call, running, call.voice))))
    if call.caller.guild_id is None:
        return post
    # An answer to a prompt that was opened in a server would be typed there, for all to read.
    call.player.dms_closed = False
    call.whisper(call.user_id, post)
    return Post(call.voice("waiting-sent"))


def _page(call: Call, found: Sequence[Task], start: int) -> Post:
    voice, end = call.voice, start + _PAGE
    if not found:
        return Post(voice("waiting-nothing"))
    shown, options = [voice("waiting-title", count=len(found))], []
    for number, task in enumerate(found[start:end], start + 1):
        line = voice("waiting-line", number=number, what=task.what, where=task.where)
        shown.append(f"{line} {voice('waiting-due', at=timers.stamp(task.due))}" if task.due else line)
        options.append(Option(f"{number}. {voice.plain(task.what)}", task.key, voice.plain(task.where)))
    if end < len(found):
        shown.append(voice("waiting-more", count=len(found) - end))
        options.append(Option(voice.label("waiting-next"), f"{_TURN}{end}"))
    if start:
        options.append(Option(voice.label("waiting-first"), f"{_TURN}0"))
    return Post(lines(*shown), selects=(Select(voice.label("waiting-open"), action("waiting"), tuple(options)),))


def _plans(call: Call, running: Sequence[FightContext], voice: Voice) -> Iterator[str]:
    """What is queued, and where the caller is away."""
    own = select(QueuedOrder.seat_id, QueuedOrder.round_number).filter_by(player_id=call.user_id)
    queued = call.session.execute(own.order_by(QueuedOrder.round_number)).all()
    for context in running:
        for seat in tasks.own_seats(call, context):
            where = note("waiting-fighter", who=Who(seat.name), fight=context.title)
            rounds = tuple(number for seat_id, number in queued if seat_id == seat.id and number > context.round.number)
            if rounds:
                yield voice("waiting-queued", where=where, rounds=rounds)
            if seat.back_at and reminders.is_away(context, seat):
                yield voice("waiting-away", where=where, at=timers.stamp(seat.back_at))
