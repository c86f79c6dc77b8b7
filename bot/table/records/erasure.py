"""Deleting a user's data, so that other people's fights stay whole and still replay."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import Text, cast, delete, or_, select, update
from sqlalchemy.orm import undefer

from bot.store.models import Character, Draft, GameMaster, Lane, Letter, Order, Override, Parcel, Round, Seat
from bot.table import fights, practice
from bot.table.records import authorship
from bot.table.scene import Scene
from bot.table.table import Call

# Words are replaced and not removed, so that a replay asks the same questions and records the same events.
ERASED = "…"
_PROSE = ("speech", "free_actions", "asides")


def erase(call: Call) -> None:
    session, user_id, player = call.session, call.user_id, call.player
    practice.forget(call)
    written = authorship.orders_of(call)
    for seat, orders in written.items():
        _erase_words(call, seat, [order for order in orders if order.body])
    for seat in written:
        if seat.user_id == user_id:
            _leave(call, seat)
    for character in session.scalars(select(Character).filter_by(owner_id=user_id)).all():
        for seat in session.scalars(select(Seat).filter_by(character_id=character.id)).all():
            seat.character = None
        session.delete(character)
    session.execute(update(Order).filter_by(player_id=user_id).values(player_id=None))
    session.execute(update(Override).filter_by(user_id=user_id).values(user_id=None, why=""))
    mentions = (cast(column, Text).contains(str(user_id)) for column in (Override.what, Override.changes))
    for line in session.scalars(select(Override).where(or_(*mentions))).all():
        line.what, line.changes = _without_id(line.what, user_id), _without_id(line.changes, user_id)
    for model in (GameMaster, Draft, Letter):
        session.execute(delete(model).filter_by(user_id=user_id))
    session.execute(delete(Parcel).filter_by(address=user_id, private=True))
    session.execute(delete(Lane).filter_by(address=user_id))
    call.parcels[:] = [parcel for parcel in call.parcels if parcel["address"] != user_id]
    session.delete(player)


def _leave(call: Call, seat: Seat) -> None:
    fight = seat.fight
    if not fight.over:
        scene = Scene(call, fight)
        if seat in scene.acting or (scene.round.phase == "muster" and seat in scene.seats):
            fights.unseat(scene, seat)
    if seat in fight.seats:
        seat.user_id, seat.last_order, seat.standing_order, seat.owed_words = 0, None, None, False


def _erase_words(call: Call, seat: Seat, orders: list[Order]) -> None:
    session = call.session
    said = {text for each in orders for key in _PROSE for text in (each.body or {}).get(key, ())}
    for order in orders:
        order.body = _silenced(order.body)
    spoken_in = {order.round_id for order in orders}
    for played in session.scalars(select(Round).filter_by(fight_id=seat.fight_id).options(undefer("*"))).all():
        if played.id in spoken_in:
            played.events = _unquoted(played.events, seat.name, said)
            played.questions = _unquoted(played.questions, seat.name, said)
        if seat.user_id == call.user_id and played.seating and (kept := played.seating.get(str(seat.id))):
            played.seating = played.seating | {str(seat.id): kept | {"standing_order": None}}
    for line in session.scalars(select(Override).filter_by(fight_id=seat.fight_id)).all():
        line.what, line.changes = _unquoted(line.what, seat.name, said), _unquoted(line.changes, seat.name, said)


def _silenced(order: Any) -> Any:
    return order | {key: [ERASED] * len(order[key]) for key in _PROSE if key in order}


def _unquoted(value: Any, name: str, said: Collection[str]) -> Any:
    """Stored notes without a fighter's words. Somebody else who said the same keeps theirs."""
    if isinstance(value, list):
        return [_unquoted(each, name, said) for each in value]
    if not isinstance(value, dict):
        return value
    text = value.get("text")
    if isinstance(text, str) and text in said and value.get("who") in (None, {"name": name}):
        return value | {"text": ERASED}
    return {key: _unquoted(each, name, said) for key, each in value.items()}


def _without_id(value: Any, user_id: int) -> Any:
    if isinstance(value, list):
        return [_without_id(each, user_id) for each in value]
    if isinstance(value, dict):
        return {key: _without_id(each, user_id) for key, each in value.items()}
    return 0 if value in (user_id, str(user_id)) else value
