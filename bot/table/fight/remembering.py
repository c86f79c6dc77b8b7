"""Giving a round its memory as it is first told. An ordinary round reads the round before and one count, no more."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import bindparam, select

from bot.narrative.series import memorised
from bot.store.models import Fight, Round, Seat
from bot.table.fight.context import FightContext
from rules.battle import Battle
from rules.catalog import label
from rules.editing.renaming import renamed
from rules.events import Event, Outcome, events_from
from rules.names import fold
from rules.scenario.file import MAX_STEPS
from rules.story.memory import Happening, Memory
from rules.story.past import EarlierFight, Past, inherited, lasting
from rules.system import Json

# Old enemies and debts are looked for in this many of the campaign's latest fights.
_FIGHTS_RECALLED = 12
# Neither need write a round that is about to change again.
_LAST_ID = (
    select(Round.id)
    .where(Round.fight_id == bindparam("fight"), Round.phase == "resolved", Round.number <= bindparam("up_to"))
    .order_by(Round.number.desc())
    .limit(1)
    .execution_options(autoflush=False)
)
_LAST_ROUND = (
    select(Round.number, Round.memory, Round.events, Round.end["sighted"].label("sighted"))
    .where(Round.id == bindparam("round"))
    .execution_options(autoflush=False)
)


def remember(
    context: FightContext, played: Round, before: Battle[Any], outcome: Outcome[Any], told_as: Json | None
) -> None:
    """`told_as` is the memory of a preview, or of the round that this one corrects. Its wordings are kept."""
    fight, game, after = context.fight, context.game, outcome.battle
    past, earlier, own_tally = _previous(context, played.number)
    seats = {seat.name_in(played.number): seat for seat in fight.seats}
    if not fight.practice:
        past = _with_earlier_fights(context, past, after, seats)
    tally = (own_tally if fight.practice else context.campaign.wordings) or {}
    kept = Memory.load(told_as, after.sighted)
    orders = {
        name: game.orders.validate_python(row.body)
        for name, seat in seats.items()
        if not fight.secretive and (row := played.orders.get(seat.id)) and row.body is not None
    }
    complete = all(each.name in orders for each in before.standing)
    memory, counts = context.work_out(
        memorised,
        game,
        Happening(
            before=before, outcome=outcome, orders=orders if complete else None, answers=played.answers, earlier=earlier
        ),
        past,
        {**tally, **((kept and kept.used) or {})},
        context.voice.language,
        str(fight.id),
        played.number,
    )
    # Never back, because another fight of the campaign may have been told since the preview.
    tally = tally | {key: max(count, tally.get(key, 0)) for key, count in counts.items()}
    if fight.practice:
        played.memory = memory | {"tally": tally}
    else:
        played.memory, context.campaign.wordings = memory, tally


def _previous(context: FightContext, number: int) -> tuple[Past, Sequence[Event], Json | None]:
    """What the round before this one left, under this one's names."""
    row = _last_round(context, context.fight, number - 1) if number > 1 else None
    if row is None:
        return Past(partial=number > 1), (), None
    names = {
        was: now for seat in context.fight.seats if (was := seat.name_in(number - 1)) != (now := seat.name_in(number))
    }
    events = renamed(context.game, events_from(each for each in row.events or () if each.get("part") != "roll"), names)
    memory = Memory.load(row.memory, [names.get(name, name) for name in row.sighted or ()])
    return (memory.past, events, row.memory.get("tally")) if memory else (Past(partial=True), events, None)


def _with_earlier_fights(context: FightContext, past: Past, battle: Battle[Any], seats: Mapping[str, Seat]) -> Past:
    """Only when somebody who may have a past is first seen: in the first round, or with a wave."""
    characters = {name: seat.character_id for name, seat in seats.items()}
    identities = lasting([each for each in battle.fighters if each.name in battle.sighted], characters, present=True)
    if identities.keys() <= set(past.known):
        return past
    session, others = context.tx.session, Fight.id != context.fight.id
    latest = select(Fight).where(Fight.campaign_id == context.campaign.id, others).order_by(Fight.id.desc())
    fights = list(reversed(session.scalars(latest.limit(_FIGHTS_RECALLED)).all()))
    # A GM's own fighter has no career to begin.
    own = {seat.character_id: name for name, seat in seats.items() if seat.character_id and seat.user_id}
    older = select(Seat.character_id).where(Seat.character_id.in_(own), Seat.fight_id < (fights[0].id if fights else 0))
    veterans = set(session.scalars(older.where(Seat.fight_id != context.fight.id).distinct()))
    untried = [name for character, name in own.items() if character not in veterans and name in identities]
    return inherited(past, identities, untried, [each for fight in fights if (each := _earlier(context, fight))])


def _earlier(context: FightContext, fight: Fight) -> EarlierFight | None:
    if (row := _last_round(context, fight, MAX_STEPS)) is None:
        return None
    names = {seat.name_in(row.number): seat.name for seat in fight.seats}
    memory = Memory.load(row.memory, [names.get(name, name) for name in row.sighted or ()])
    end = context.load(fight.round.end or fight.round.start)
    characters = {seat.name: seat.character_id for seat in fight.seats}
    # A GM's «Гоблин» is called by their kind, and the next mission's is another.
    labels = (label(key, entry) for key, entry in context.game.catalog.get("enemy", {}).items())
    kinds = {fold(name) for each in labels for name in (each.en, each.ru)}
    people = [each for each in end.fighters if characters.get(each.name) or fold(each.name) not in kinds]
    # A thread may be private, and who was in it stays there.
    readable = fight.channel_id in (context.campaign.channel_id, context.fight.channel_id)
    return EarlierFight(
        memory.past if memory else Past(partial=True),
        lasting(people, characters),
        public=fight.over and readable,
    )


def _last_round(context: FightContext, fight: Fight, up_to: int) -> Any:
    round_id = context.tx.session.scalar(_LAST_ID, {"fight": fight.id, "up_to": up_to})
    return context.tx.session.execute(_LAST_ROUND, {"round": round_id}).first()
