"""Changing a fight under an open round. Orders that the change spoils go back to their owners."""

from typing import Any

from sqlalchemy import delete

from bot.store.models import Draft, Seat
from bot.table import prompts, rounds
from bot.table.posts import Post, lines
from bot.table.scene import Scene
from rules.battle import Battle
from rules.notes import Refusal


def apply(scene: Scene, battle: Battle[Any]) -> None:
    before, were_acting = scene.battle, scene.acting
    scene.store(battle)
    if not scene.is_open:
        scene.tx.redraw_board(scene.fight)
        return
    if battle.over:
        rounds.call_off(scene)
        return
    # The risks that they were shown may no longer be the risks.
    scene.tx.session.execute(delete(Draft).where(Draft.round_id == scene.round.id, Draft.kind == "confirm"))
    acting = scene.acting
    for seat in scene.seats:
        if seat not in acting:
            if scene.has_declared(seat):
                scene.write_order(seat, None)
        elif scene.has_declared(seat):
            _revalidate(scene, seat, before)
        elif seat not in were_acting or before[seat.name] != battle[seat.name]:
            prompts.send(scene, seat)
    scene.tx.redraw_board(scene.fight)
    rounds.advance(scene)


def still_good(scene: Scene, order: Any, name: str, before: Battle[Any], after: Battle[Any]) -> Any:
    """The order as it stands after a change, or a refusal if it is now illegal or carries risks nobody confirmed."""
    valid = scene.game.validate(order, after, name)
    if scene.game.risks(valid, after, name) not in ([], scene.game.risks(order, before, name)):
        raise Refusal("order-riskier")
    return valid


def _revalidate(scene: Scene, seat: Seat, before: Battle[Any]) -> None:
    order = scene.order_of(seat)
    try:
        if (valid := still_good(scene, order, seat.name, before, scene.battle)) != order:
            scene.write_order(seat, valid, scene.round.orders[seat.id].source)
    except Refusal as refusal:
        scene.write_order(seat, None)
        if seat.user_id:
            voice = scene.voice_for(seat.user_id)
            returned = voice("order-returned", order=scene.game.words(order))
            scene.tx.whisper(seat.user_id, Post(lines(returned, voice.say(refusal.note))), scene.fight)
            prompts.send(scene, seat)
