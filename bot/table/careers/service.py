"""The character's sheet with its service record. The record is never stored, so an undo or a rerun cannot spoil it."""

from dataclasses import replace

from sqlalchemy import exists, select

from bot.store.models import Character, Round, Seat
from bot.table.base import access
from bot.table.base.posts import Post, lines
from bot.table.base.transaction import Call
from bot.table.campaign import characters
from bot.table.careers import profile
from bot.table.fight import past
from bot.table.fight.context import FightContext
from bot.table.records import history
from rules.service.record import Sortie, sorties

_VICTIMS_NAMED = 8


def sheet(call: Call, name: str | None) -> Post:
    character = characters.named(call, access.here(call), name)
    fought = exists().where(
        Seat.character_id == character.id, Round.fight_id == Seat.fight_id, Round.phase == "resolved"
    )
    record = call.on_snapshot(_record, character.id).text if call.session.scalar(select(fought)) else ""
    return replace(characters.sheet(call, character.name, record), files=profile.portrait_file(call, character))


def _record(call: Call, character_id: int) -> Post:
    character = call.session.get_one(Character, character_id)
    readable = {fight.id for fight in history.readable(call)}
    flown: list[Sortie] = []
    victims: list[str] = []
    for seat in call.session.scalars(select(Seat).filter_by(character_id=character.id).order_by(Seat.id)).all():
        if sortie := sorties_in(FightContext(call, seat.fight)).get(seat.name):
            flown.append(sortie)
            # A fight in a private thread is counted, but who was in it stays there.
            victims += sortie.victories if seat.fight_id in readable else []
    if not flown:
        return Post()
    voice = call.voice
    totals = voice(
        "service-record",
        sorties=len(flown),
        victories=sum(len(each.victories) for each in flown),
        wounds=sum(each.wounds for each in flown),
        rescues=sum(each.rescues for each in flown),
    )
    return Post(lines(totals, voice("service-victims", names=tuple(victims[-_VICTIMS_NAMED:])) if victims else ""))


def sorties_in(context: FightContext) -> dict[str, Sortie]:
    turns = (each.turn for each in past.rounds(context, past.round_ids(context)))
    return sorties(context.game, ((turn.start, turn.outcome) for turn in turns), context.battle)
