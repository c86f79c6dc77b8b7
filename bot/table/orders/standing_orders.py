"""A player's standing order: what is played if they miss a round."""

import re
from typing import Any

from bot.store.models import Seat
from bot.table.posts import Button, Post, action
from bot.table.scene import Scene
from bot.table.scenes import tapped
from bot.table.table import Call
from rules.notes import Refusal

PREFIX = re.compile(r"\s*(?:standing(?: order)?|default|по умолчанию|постоянная(?: заявка)?)\s*:", re.IGNORECASE)


def leave(call: Call, scene: Scene, seat: Seat, order: Any) -> Post:
    """Set the standing order, or with None drop it."""
    game, voice = scene.game, call.voice
    if order is None:
        seat.standing_order = None
        return Post(voice("standing-dropped", heading=scene.heading(seat)))
    order = game.validate(game.repeat(order), scene.battle, seat.name)
    if game.risks(order, scene.battle, seat.name):
        raise Refusal("standing-risky")
    seat.standing_order = game.dump_order(order)
    drop = Button(voice.label("button-drop-standing"), action("standing", scene.round.id, seat.id))
    used = int(scene.customs.on_timeout != "fallback")
    return Post(voice("standing-set", heading=scene.heading(seat), order=game.words(order), used=used), (drop,))


def tap(call: Call, round_id: int, seat_id: int, revision: int | None = None) -> Post:
    """With the revision of a sealed order, make that one standing."""
    scene, seat = tapped(call, round_id, seat_id)
    if revision is not None and scene.round.orders[seat.id].revision != revision:
        raise Refusal("order-replaced")
    return leave(call, scene, seat, None if revision is None else scene.order_of(seat))
