"""Changing a fight under way. An order that the change spoils goes back to its owner, or once locked to the GM."""

from typing import Any

from sqlalchemy import delete

from bot.store.models import Draft, Seat
from bot.table import prompts, rounds, silence
from bot.table.posts import Post, lines
from bot.table.scene import Scene
from rules.battle import Battle
from rules.notes import Refusal


def apply(scene: Scene, battle: Battle[Any]) -> None:
    before, were_acting = scene.battle, scene.acting
    scene.store(battle)
    if scene.round.phase == "muster":
        scene.tx.redraw_board(scene.fight)
        return
    if battle.over:
        rounds.call_off(scene)
        return
    # The risks that they were shown may no longer be the risks.
    scene.tx.session.execute(
        delete(Draft).where(Draft.round_id == scene.round.id, Draft.kind != "form", Draft.kind != "which")
    )
    acting = scene.acting
    for seat in scene.seats:
        if seat not in acting:
            if scene.has_declared(seat):
                scene.write_order(seat, None)
        elif scene.has_declared(seat):
            _revalidate(scene, seat, before)
        elif not scene.is_open:
            scene.write_order(seat, *silence.default_order(scene, seat))
        elif seat not in were_acting or _outlook(before, seat) != _outlook(battle, seat):
            prompts.send(scene, seat)
    proceed(scene)


def proceed(scene: Scene) -> None:
    """Go on after a change to the round: it may be complete now, or need a new preview."""
    if scene.is_open:
        scene.tx.redraw_board(scene.fight)
        rounds.advance(scene)
    else:
        rounds.settle(scene)


def _outlook(battle: Battle[Any], seat: Seat) -> tuple[Any, list[str]]:
    return battle[seat.name], [foe.name for foe in battle.targets(seat.name)]


def _revalidate(scene: Scene, seat: Seat, before: Battle[Any]) -> None:
    game, order, source = scene.game, scene.order_of(seat), scene.round.orders[seat.id].source
    try:
        valid = game.validate(order, scene.battle, seat.name)
        if game.risks(valid, scene.battle, seat.name) not in ([], game.risks(order, before, seat.name)):
            raise Refusal("order-riskier")
    except Refusal as refusal:
        _return(scene, seat, order, refusal)
    else:
        if valid != order:
            scene.write_order(seat, valid, source)


def _return(scene: Scene, seat: Seat, order: Any, refusal: Refusal) -> None:
    words = scene.game.words
    if scene.is_open and seat.user_id:
        scene.write_order(seat, None)
        voice = scene.voice_for(seat.user_id)
        scene.tx.whisper(
            seat.user_id, Post(lines(voice("order-returned", order=words(order)), voice.say(refusal.note))), scene.fight
        )
        prompts.send(scene, seat)
        return
    nearest = scene.nearest(seat, order)
    scene.write_order(seat, nearest, "gm" if seat.user_id else "player")
    for user_id, voice in scene.gms:
        notice = voice("order-bent", heading=scene.heading(seat), order=words(order), nearest=words(nearest))
        scene.tx.whisper(user_id, Post(lines(notice, voice.say(refusal.note))), scene.fight)
