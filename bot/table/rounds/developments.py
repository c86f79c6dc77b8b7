"""What a change between two reports sets off: objectives that it decides, and waves that it brings."""

from collections.abc import Sequence
from typing import Any

from bot.narrative.voice import Voice
from bot.table.base import audit
from bot.table.base.posts import Post, lines
from bot.table.base.transaction import Call
from bot.table.fight.context import FightContext
from rules.battle import GM, TABLE, Battle, Viewer
from rules.events import Event, Outcome, heard_by
from rules.missions.rounds import settle
from rules.notes import note


def settled(context: FightContext, battle: Battle[Any]) -> Battle[Any]:
    """The battle with its objectives judged and its waves brought in. Those who may know are told."""
    outcome: Outcome[Battle[Any]] = settle(context.game, battle)
    if outcome.events and isinstance(context.tx, Call):
        changes = [*heard_by(GM, outcome.events), *audit.heard(heard_by(TABLE, outcome.events))]
        audit.record(context.tx, context.fight, note("audit-mission-moves"), changes)
    tell(context, outcome.battle, outcome.events)
    return outcome.battle


def tell(context: FightContext, battle: Battle[Any], events: Sequence[Event]) -> None:
    """Public events go to the channel, and a side's own by DM."""
    tx = context.tx
    if news := heard_by(TABLE, events):
        tx.announce(context.fight, Post(Voice(context.voice.language, battle.fighters, context.game).lines(news)))
    private = [event for event in events if not event.reaches(TABLE)]
    for seat in context.seats:
        if seat.user_id and (own := heard_by(Viewer(frozenset({seat.name})), private)):
            voice = context.voice_for(seat.user_id)
            told = lines(voice("objective-for-your-side", heading=context.heading(seat)), voice.lines(own))
            tx.whisper(seat.user_id, Post(told), context.fight)
