"""What a fighter does when no order comes."""

from functools import partial
from typing import Any, cast

from bot.store.models import Seat
from bot.table.scene import Scene
from rules.dice.labelled import Dice
from rules.system import Temperament


def standing_order(scene: Scene, seat: Seat) -> Any:
    return None if seat.standing_order is None else scene.game.orders.validate_python(seat.standing_order)


def chosen(scene: Scene, seat: Seat, temperament: Temperament) -> Any:
    """The game is handed the round's start and its whim, and so can see neither an order nor a die."""
    return scene.tx.think(partial(scene.game.choose, scene.battle, seat.name, temperament, Dice(scene.round.whim)))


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
