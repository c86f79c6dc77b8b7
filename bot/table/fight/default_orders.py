"""What a fighter does when no order comes."""

from collections.abc import Mapping
from typing import Any, cast

from bot.store.models import Seat, Source
from bot.table.base.runner import Table
from bot.table.fight import queued_orders
from bot.table.fight.context import FightContext
from rules.battle import Battle, Declaration
from rules.labelled_dice import Dice
from rules.missions import aftermath
from rules.notes import Refusal
from rules.posts import plans
from rules.practice.levels import Level, choose_at
from rules.system import Game, Temperament

# As a stand-in, where any other is a temperament.
STANDING = "standing"


def standing_order(context: FightContext, seat: Seat) -> Declaration | None:
    return None if seat.standing_order is None else context.game.orders.validate_python(seat.standing_order)


def _settled_standing(context: FightContext, seat: Seat) -> Declaration | None:
    """The standing order, with its condition decided and its spare targets taken."""
    terms = seat.standing_terms
    # Terms hold the order that they were written for, and apply to no other.
    if not terms or terms["order"] != seat.standing_order:
        return standing_order(context, seat)
    try:
        return plans.settle(context.game, plans.load_plan(context.game, terms), context.battle, seat.name)
    except Refusal:
        return None


def chosen(context: FightContext, seat: Seat, temperament: Level) -> Declaration:
    """The computer's order for a seat. Those of all who choose for themselves are worked out with it."""
    minds = {each.name: each.temperament for each in context.acting if each.temperament}
    if seat.back_at:
        minds |= {each.name: each.stand_in for each in context.players if each.stand_in and each.stand_in != STANDING}
    minds[seat.name] = temperament
    choices = context.tx.outside(_choices, context.fight.id, context.game, context.battle, context.round.ai_seed, minds)
    return choices[seat.name]


async def _choices(
    table: Table, fight_id: int, game: Game, battle: Battle[Any], ai_seed: str, minds: Mapping[str, Any]
) -> dict[str, Declaration]:
    """The game is handed the round's start and its `ai_seed`, and so can see neither an order nor a die.

    Each choice is a job of its own, so that a large squad takes turns with other fights. A round is never refused.
    """
    return {
        name: await table.workers.in_thread(fight_id, choose_at, game, battle, name, temperament, Dice(ai_seed))
        for name, temperament in minds.items()
    }


def default_order(context: FightContext, seat: Seat) -> tuple[Declaration, Source]:
    """The order, and its source."""
    game, place = context.game, (context.battle, seat.name)
    # Temperaments and standing orders are for fighting.
    at_peace = aftermath.is_at_peace(context.battle)
    if seat.temperament and not at_peace:
        return chosen(context, seat, cast(Level, seat.temperament)), "player"
    # Its author was asked afresh and has not answered. It is still the latest that they wanted.
    review = queued_orders.review(context, seat)
    if review and review.order is not None and not review.risks:
        return review.order, "queued"
    if at_peace:
        return game.fallback(*place), "fallback"
    if seat.back_at:
        return _stand_in_order(context, seat), "away"
    standing = _settled_standing(context, seat)
    if standing is not None and game.is_legal(standing, *place):
        standing = game.validate(standing, *place)
        # A player's standing order never takes a risk that they have not seen.
        if seat.user_id is None or (context.options.on_timeout != "fallback" and not game.risks(standing, *place)):
            return standing, "standing"
    elif standing is not None and seat.user_id is None:
        return game.suggest(standing, *place), "standing"
    return game.fallback(*place), "fallback"


def _stand_in_order(context: FightContext, seat: Seat) -> Declaration:
    """A stand-in takes no risk that a player would have to confirm."""
    game, place = context.game, (context.battle, seat.name)
    if seat.stand_in in (None, STANDING):
        wishes = [_settled_standing(context, seat)]
    else:
        choice = chosen(context, seat, cast(Temperament, seat.stand_in))
        wishes = [choice, game.suggest(choice, *place)]
    for wish in wishes:
        if wish is not None and game.is_legal(wish, *place):
            order = game.validate(wish, *place)
            if not game.risks(order, *place):
                return order
    return game.fallback(*place)
