"""A debrief from a fight's stored rounds. It is never stored itself, so an undo or a rerun cannot spoil it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from pydantic_core import from_json
from sqlalchemy import Text, cast, func, select

from bot.narrative.summaries.debrief import debrief
from bot.narrative.voice import Language, Voice
from bot.store.models import Round
from bot.table.base.faults import log_fault
from bot.table.base.runner import Table
from bot.table.fight import past
from bot.table.fight.context import FightContext
from rules.battle import TABLE, Battle, Viewer
from rules.debrief import summary
from rules.debrief.course import PastRound
from rules.events import Outcome, events_from
from rules.system import Game

# A fight's size is its rounds times its fighters. Up to the first, reading it costs no more than a round does. Up to
# the second, its rows are fetched as text and read in a thread. A larger one is read only in a worker process.
_SMALL = 24
MAX_DEBRIEF_SIZE = 1000

# A round's number, and then its start, its end, its events and its memory in JSON.
_Row = tuple[int, str, str, str | None, str | None]


def in_worker(context: FightContext, viewer: Viewer = TABLE, language: Language | None = None) -> str:
    """The debrief of a fight of any length, for a use case that runs on a snapshot. Empty while it is undecided."""
    if not has_ended(context) or not (ids := past.round_ids(context)):
        return ""
    turns = (each.turn for each in past.rounds(context, ids))
    rounds = (PastRound(each.number, each.start, each.outcome, each.memory) for each in turns)
    return _told(rounds, *_details(context, language), viewer) or outcome(context, language)


def in_transaction(context: FightContext, ids: Sequence[int]) -> str | None:
    """The debrief of a fight that this transaction has ended, or None if it is too long to be read now."""
    size = len(ids) * len(context.battle.fighters)
    if size > MAX_DEBRIEF_SIZE:
        return None
    columns = (cast(each, Text) for each in (Round.start, Round.end, Round.events, Round.memory))
    found = context.tx.session.execute(select(Round.number, *columns).where(Round.id.in_(ids)).order_by(Round.number))
    arguments = ([tuple(row) for row in found], *_details(context))
    work: Callable[..., str] = _from_rows
    told = work(*arguments) if size <= _SMALL else context.tx.outside(_in_thread, context.fight.id, *arguments)
    return told or outcome(context)


def has_ended(context: FightContext) -> bool:
    return context.fight.over or context.battle.aftermath


def outcome(context: FightContext, language: Language | None = None) -> str:
    fought = select(func.count()).select_from(Round).filter_by(fight_id=context.fight.id, phase="resolved")
    if context.battle.aftermath:
        fought = fought.where(Round.start["aftermath"].as_boolean().is_not(True))
    game, battle, spoken, _, winner = _details(context, language)
    rounds = context.tx.session.scalar(fought) or 0
    return Voice(spoken, battle.fighters, game).lines(summary.outcome(battle, rounds, winner))


def _details(
    context: FightContext, language: Language | None = None
) -> tuple[Game, Battle[Any], Language, list[str], str | None]:
    players = [seat.name for seat in context.seats if seat.user_id or seat.character_id]
    winner = (context.fight.outcome or {}).get("winner")
    return context.game, context.battle, language or context.voice.language, players, winner


async def _in_thread(table: Table, fight_id: int, *arguments: Any) -> str:
    return await table.workers.in_thread(fight_id, _from_rows, *arguments)


def _from_rows(rows: Sequence[_Row], game: Game, *details: Any) -> str:
    return _told(_parsed(rows, game), game, *details)


def _parsed(rows: Sequence[_Row], game: Game) -> Iterator[PastRound]:
    for number, start, end, events, memory in rows:
        before, after = (game.battles.validate_python(from_json(each)) for each in (start, end))
        heard = events_from(from_json(events or "null") or [])
        yield PastRound(number, before, Outcome(after, heard), from_json(memory or "null"))


def _told(rounds: Iterable[PastRound], game: Game, *details: Any) -> str:
    """Nothing if the events are another version's, or a file's, and make no sense. The fight must still end."""
    try:
        return debrief(game, rounds, *details)
    except Exception as fault:
        log_fault("summing up a fight", fault)
        return ""
