"""What a fighter does when no order comes."""

from collections.abc import Mapping
from typing import Any, cast

from bot.store.models import Seat, Source
from bot.table.base.runner import Table
from bot.table.fight.context import FightContext
from rules.battle import Battle, Declaration
from rules.labelled_dice import Dice
from rules.system import Game, Temperament


def standing_order(context: FightContext, seat: Seat) -> Declaration | None:
    return None if seat.standing_order is None else context.game.orders.validate_python(seat.standing_order)


def chosen(context: FightContext, seat: Seat, temperament: Temperament) -> Declaration:
    """The computer's order for a seat. Those of all who choose for themselves are worked out with it."""
    minds = {each.name: each.temperament for each in context.acting if each.temperament} | {seat.name: temperament}
    choices = context.tx.outside(_choices, context.fight.id, context.game, context.battle, context.round.ai_seed, minds)
    return choices[seat.name]


async def _choices(
    table: Table, fight_id: int, game: Game, battle: Battle[Any], ai_seed: str, minds: Mapping[str, Any]
) -> dict[str, Declaration]:
    """The game is handed the round's start and its `ai_seed`, and so can see neither an order nor a die.

    Each choice is a job of its own, so that a large squad takes turns with other fights. A round is never refused.
    """
    return {
        name: await table.workers.in_thread(fight_id, game.choose, battle, name, temperament, Dice(ai_seed))
        for name, temperament in minds.items()
    }


def default_order(context: FightContext, seat: Seat) -> tuple[Declaration, Source]:
    """The order, and its source."""
    game, place = context.game, (context.battle, seat.name)
    if seat.temperament:
        return chosen(context, seat, cast(Temperament, seat.temperament)), "player"
    standing = standing_order(context, seat)
    if standing is not None and game.is_legal(standing, *place):
        standing = game.validate(standing, *place)
        # A player's standing order never takes a risk that they have not seen.
        if seat.user_id is None or (context.options.on_timeout != "fallback" and not game.risks(standing, *place)):
            return standing, "standing"
    elif standing is not None and seat.user_id is None:
        return game.suggest(standing, *place), "standing"
    return game.fallback(*place), "fallback"
