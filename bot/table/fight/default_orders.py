"""What a fighter does when no order comes."""

from collections.abc import Mapping
from typing import Any, cast

from bot.store.models import Seat
from bot.table.scene import Scene
from bot.table.table import Table
from rules.battle import Battle
from rules.dice.labelled import Dice
from rules.system import Game, Temperament


def standing_order(scene: Scene, seat: Seat) -> Any:
    return None if seat.standing_order is None else scene.game.orders.validate_python(seat.standing_order)


def chosen(scene: Scene, seat: Seat, temperament: Temperament) -> Any:
    """The computer's order for a seat. Those of all who choose for themselves are worked out with it."""
    minds = {each.name: each.temperament for each in scene.acting if each.temperament} | {seat.name: temperament}
    choices = scene.tx.outside(_choices, scene.fight.id, scene.game, scene.battle, scene.round.whim, minds)
    return choices[seat.name]


async def _choices(
    table: Table, fight_id: int, game: Game, battle: Battle[Any], whim: str, minds: Mapping[str, Any]
) -> dict[str, Any]:
    """The game is handed the round's start and its whim, and so can see neither an order nor a die.

    Each choice is a job of its own, so that a large squad takes turns with other fights. A round is never refused.
    """
    return {
        name: await table.workers.in_thread(fight_id, game.choose, battle, name, temperament, Dice(whim))
        for name, temperament in minds.items()
    }


def default_order(scene: Scene, seat: Seat) -> tuple[Any, str]:
    """The order, and its source."""
    game, place = scene.game, (scene.battle, seat.name)
    if seat.temperament:
        return chosen(scene, seat, cast(Temperament, seat.temperament)), "player"
    standing = standing_order(scene, seat)
    if standing is not None and game.is_legal(standing, *place):
        standing = game.validate(standing, *place)
        # A player's standing order never takes a risk that they have not seen.
        if seat.user_id is None or (scene.customs.on_timeout != "fallback" and not game.risks(standing, *place)):
            return standing, "standing"
    elif standing is not None and seat.user_id is None:
        return game.suggest(standing, *place), "standing"
    return game.fallback(*place), "fallback"
