"""Running out a round's timer, but never ahead of something that its people sent in time."""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import select

from bot.narrative.voice import Voice
from bot.store.models import Fight, Round
from bot.table.base.arrivals import Arrival
from bot.table.base.caller import language_of
from bot.table.base.posts import Post, lines
from bot.table.base.transaction import Call, Tx
from bot.table.fight import lookup
from bot.table.fight.context import FightContext
from bot.table.rounds import deadlines, lifecycle
from rules.games import GameUnavailable


def upcoming(tx: Tx, count: int, excepted: Collection[int]) -> list[tuple[int, datetime]]:
    """The rounds whose timers run out first, and when."""
    timed = select(Round.id, Round.wake_at).where(Round.wake_at.is_not(None)).order_by(Round.wake_at)
    rows = tx.session.execute(timed.limit(count + len(excepted)))
    return [(round_id, wake_at) for round_id, wake_at in rows if wake_at and round_id not in excepted][:count]


def run_out(tx: Tx, round_id: int) -> Arrival | None:
    """Act on the timer, or give a request that has to be dealt with first.

    A timer that fell while the bot was away waits for all that was written until it came back.
    """
    try:
        context, played = lookup.of_round(tx, round_id)
    except GameUnavailable as unavailable:
        _pause_without_game(tx, tx.session.get_one(Round, round_id), unavailable)
        return None
    arrivals = tx.table.arrivals
    if played.wake_at is None or arrivals.listening_since is None:
        return None
    # The round may have woken for its reminder so late that its deadline has passed as well.
    closes = _closes(played)
    fell_at = closes if closes and closes <= tx.now else played.wake_at
    cutoff = arrivals.moment(max(fell_at, arrivals.listening_since))
    if ahead := arrivals.ahead_of(cutoff, lifecycle.people(context)):
        return ahead[0]
    deadlines.fire(tx, round_id)
    return None


def _pause_without_game(tx: Tx, played: Round, unavailable: GameUnavailable) -> None:
    """Nobody can give an order, so nobody is to miss the deadline. The GM resumes the fight once its game is back."""
    fight = tx.session.get_one(Fight, played.fight_id)
    fight.paused, played.paused_at, played.wake_at = True, tx.now, None
    voice = Voice(language_of(fight.setting.language))
    tx.announce(fight, Post(lines(voice.say(unavailable.note), voice("paused-without-game"))))


def run_out_before(call: Call, context: FightContext) -> bool:
    """A DM that was written after its round's time was up does not slip in. Says whether the timer was run out."""
    if not _time_was_up(call, context) or call.waiting_from(lifecycle.people(context)):
        return False
    deadlines.fire(call, context.round.id)
    return True


def is_too_late(call: Call, context: FightContext) -> bool:
    """Nor does it while the round is held open for another DM, which was written in time and is still unread."""
    return context.is_open and context.options.on_timeout != "wait" and _time_was_up(call, context)


def _time_was_up(call: Call, context: FightContext) -> bool:
    due, since = _closes(context.round), call.table.arrivals.listening_since
    return due is not None and since is not None and since < due < call.asked_at


def _closes(played: Round) -> datetime | None:
    """When the round's time is up: its deadline, or its grace's end. None while no timer runs."""
    return min(filter(None, (played.deadline, played.closes_at)), default=None) if played.wake_at else None
