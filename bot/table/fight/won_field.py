"""A field that the players have won, as the table sees it. `rules.missions.aftermath` has the rulings."""

from typing import Any

from sqlalchemy import select

from bot.store.models import Round
from bot.table.fight.context import FightContext
from rules.battle import GM, Battle
from rules.events import Outcome
from rules.missions import aftermath
from rules.scenario.file import MAX_STEPS


def holder(context: FightContext) -> str | None:
    """The side that holds a decided field, if a player is on their feet there to make use of it."""
    battle = context.battle
    if context.fight.practice or not 0 < context.round.number < MAX_STEPS:
        return None
    side = aftermath.holder(battle, (context.fight.outcome or {}).get("winner"))
    return side if any(battle[seat.name].side == side for seat in context.players) else None


def open_rounds(context: FightContext) -> list[Round]:
    """The rounds that were played after the win."""
    played = select(Round).filter_by(fight_id=context.fight.id, phase="resolved")
    return list(context.tx.session.scalars(played.where(Round.start["aftermath"].as_boolean()).order_by(Round.number)))


def is_done(context: FightContext, played: Round, before: Battle[Any], outcome: Outcome[Any]) -> bool:
    """Whether this was a round on an open field in which the players passed and nothing happened."""
    game, after = context.game, outcome.battle
    if not before.aftermath or any(each.fate != before[each.name].fate for each in after.fighters):
        return False
    if any(game.view(before, each.name, GM) != game.view(after, each.name, GM) for each in after.standing):
        return False
    written = (seat for seat in context.players if played.orders[seat.id].source != "fallback")
    return all(context.sealed_order(seat) == game.blank(before, seat.name) for seat in written)
