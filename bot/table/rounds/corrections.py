"""Changing a fight under way. An order that the change spoils goes back to its owner, or once locked to the GM."""

from typing import Any

from sqlalchemy import delete, select

from bot.store.models import Draft, Seat
from bot.table import prompts, rounds, silence, squad_prompts
from bot.table.posts import Button, Post, action, lines
from bot.table.scene import Scene
from rules.battle import Battle
from rules.notes import Refusal


def apply(scene: Scene, battle: Battle[Any]) -> None:
    before, were_acting = scene.battle, scene.acting
    if battle.over and scene.round.number:
        # The start is left as it was, for an undo to go back to.
        scene.round.end = scene.game.dump(battle)
        scene.adopt(battle)
        rounds.call_off(scene)
        return
    squad = scene.squad
    scene.store(battle)
    if scene.round.phase == "muster":
        scene.tx.redraw_board(scene.fight)
        return
    _expire_offers(scene, before)
    acting = scene.acting
    for seat in scene.seats:
        if seat not in acting:
            if scene.has_declared(seat):
                scene.write_order(seat, None)
        elif scene.has_declared(seat):
            _revalidate(scene, seat, before)
            changed = before[seat.name] != battle[seat.name] or _renumbered(before, battle, seat)
            if scene.is_open and scene.has_declared(seat) and changed:
                prompts.send(scene, seat)
        elif not scene.is_open:
            scene.write_order(seat, *silence.default_order(scene, seat))
        elif seat not in were_acting or _outlook(before, seat) != _outlook(battle, seat):
            prompts.send(scene, seat)
    stranded = not scene.players and any(seat.user_id for seat in were_acting)
    stale = any(seat not in squad or _renumbered(before, battle, seat) for seat in scene.squad)
    if scene.is_open and (stranded or stale):
        squad_prompts.send(scene)
    proceed(scene)


def _expire_offers(scene: Scene, before: Battle[Any]) -> None:
    """A tap confirms the risks that were shown, so an offer lasts only while they are the same."""
    game, session = scene.game, scene.tx.session
    session.execute(delete(Draft).filter_by(round_id=scene.round.id, kind="squad"))
    names = {seat.id: seat.name for seat in scene.acting}
    for draft in session.scalars(select(Draft).filter_by(round_id=scene.round.id, kind="confirm")).all():
        order, name = game.orders.validate_python(draft.body["order"]), names.get(draft.seat_id or 0)
        legal = name and game.is_legal(order, scene.battle, name)
        if not (name and legal and game.risks(order, scene.battle, name) == game.risks(order, before, name)):
            session.delete(draft)


def proceed(scene: Scene) -> None:
    """Go on after a change to the round: it may be complete now, or need a new preview."""
    if scene.is_open:
        scene.tx.redraw_board(scene.fight)
        rounds.advance(scene)
    else:
        rounds.settle(scene)


def _outlook(battle: Battle[Any], seat: Seat) -> tuple[Any, dict[int, str]]:
    return battle[seat.name], {number: foe.name for number, foe in battle.enemies(seat.name).items() if foe.in_fight}


def _renumbered(before: Battle[Any], after: Battle[Any], seat: Seat) -> bool:
    """Whether a target's number that was shown now means somebody else, as it may when a fighter changes sides."""
    now = after.enemies(seat.name)
    return any(number in now and now[number].name != name for number, name in _outlook(before, seat)[1].items())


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
    waits = scene.is_open and scene.customs.wait_for_gm
    scene.round.gm_ready = scene.round.gm_ready and not waits
    scene.write_order(seat, nearest, "gm" if seat.user_id else "player")
    for user_id, voice in scene.gms:
        notice = voice("order-bent", heading=scene.heading(seat), order=words(order), nearest=words(nearest))
        keep = (Button(voice.label("button-keep"), action("keep", scene.round.id), "success"),) if waits else ()
        scene.tx.whisper(user_id, Post(lines(notice, voice.say(refusal.note)), keep), scene.fight)
