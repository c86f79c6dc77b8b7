"""Deleting a user's data, so that other people's fights stay whole and still replay."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import datetime
from typing import Any

from pydantic_core import to_json
from sqlalchemy import Text, cast, delete, or_, select, update
from sqlalchemy.orm import load_only

from bot.store.models import (
    Character,
    DeliveryCursor,
    Draft,
    Fight,
    GameMaster,
    Order,
    OutboxMessage,
    Override,
    PendingChange,
    PostMessage,
    QueuedOrder,
    RadioMessage,
    Round,
    Seat,
    SeenDm,
    Whisper,
)
from bot.table.base.transaction import Call, Tx
from bot.table.campaign import character_transfer
from bot.table.fight.context import FightContext
from bot.table.play import practice
from bot.table.privacy import undelivered
from bot.table.rounds import seating
from rules.games import GAMES

# Words are replaced and not removed, so that a replay asks the same questions and records the same events.
ERASED = "…"
_PROSE = ("speech", "free_actions", "asides")
# Stands for the author of an order whose words have yet to be erased. No snowflake is this large.
_ERASING = 2**63 - 1
_ORDERS_AT_ONCE = 5
_HAS_WORDS = or_(*(cast(Order.body, Text).contains(f'"{key}"') for key in _PROSE))


def erase(call: Call) -> None:
    session, user_id, player = call.session, call.user_id, call.player
    practice.forget(call)
    practice.forget_challenges(call, user_id)
    _erase_audit_words(call)
    _erase_posts_and_plans(call)
    undelivered.withdraw_portraits(call)
    # Leaving may resolve a round, whose report must not quote them.
    unplayed = select(Fight.round_id).where(~Fight.over)
    _erase_words(call, session.scalars(select(Order).filter_by(player_id=user_id).where(Order.round_id.in_(unplayed))))
    for seat in session.scalars(select(Seat).filter_by(user_id=user_id).order_by(Seat.id)).all():
        _leave(call, seat)
    for character in session.scalars(select(Character).filter_by(owner_id=user_id)).all():
        for seat in session.scalars(select(Seat).filter_by(character_id=character.id)).all():
            seat.character = None
        session.delete(character)
    written = update(Order).filter_by(player_id=user_id)
    session.execute(written.where(_HAS_WORDS).values(player_id=_ERASING))
    session.execute(written.values(player_id=None))
    if sweep(call):
        call.table.chores_changed = True
    session.execute(update(Override).filter_by(user_id=user_id).values(user_id=None, why=""))
    mentions = (cast(column, Text).contains(str(user_id)) for column in (Override.what, Override.changes))
    for line in session.scalars(select(Override).where(or_(*mentions))).all():
        line.what, line.changes = _without_id(line.what, user_id), _without_id(line.changes, user_id)
    for model in (GameMaster, Draft, PendingChange, SeenDm):
        session.execute(delete(model).filter_by(user_id=user_id))
    reminded = select(Round).where(Round.id.in_(unplayed), cast(Round.reminded, Text).contains(str(user_id)))
    for played in session.scalars(reminded).all():
        played.reminded = [each for each in played.reminded or () if each != user_id]
    session.execute(delete(OutboxMessage).filter_by(address=user_id, private=True))
    session.execute(delete(PostMessage).filter_by(address=user_id, private=True))
    session.execute(delete(DeliveryCursor).filter_by(address=user_id))
    call.outgoing[:] = [queued for queued in call.outgoing if queued["address"] != user_id]
    session.delete(player)


def _erase_posts_and_plans(call: Call) -> None:
    """No replay needs them, so they are removed outright."""
    undelivered.unquote(call, ERASED)
    call.session.execute(update(Order).filter_by(player_id=call.user_id).values(post=None, post_private=False))
    _erase_whispers(call)
    for model in (QueuedOrder, RadioMessage):
        call.session.execute(delete(model).filter_by(player_id=call.user_id))


def _erase_whispers(call: Call) -> None:
    """Those that they wrote, delivered or not, and those written to them."""
    written = select(Whisper).filter_by(author_id=call.user_id)
    undelivered.withdraw_whispers(call, call.session.scalars(written).all())
    call.session.execute(
        delete(Whisper).where(or_(Whisper.author_id == call.user_id, Whisper.reader_id == call.user_id))
    )


def sweep(tx: Tx) -> datetime | None:
    """Erase the words of a few past rounds: a long fight's are too many to rewrite while others wait."""
    orders = tx.session.scalars(select(Order).filter_by(player_id=_ERASING).limit(_ORDERS_AT_ONCE)).all()
    _erase_words(tx, orders)
    return tx.now if orders else None


def _leave(call: Call, seat: Seat) -> None:
    fight = seat.fight
    # A game that is unavailable must not stand in the way. Its fighter is left with no player.
    if not fight.over and fight.setting.system in GAMES:
        context = FightContext(call, fight)
        if seating.is_taking_part(context, seat):
            seating.unseat(context, seat)
    if seat in fight.seats:
        seat.user_id, seat.last_order, seat.standing_order, seat.owed_words = 0, None, None, False
        seat.standing_terms = seat.back_at = seat.stand_in = None
        character_transfer.forget_standing_orders(call, seat)


def _erase_words(tx: Tx, orders: Iterable[Order]) -> None:
    """An order and its round's events change together, so the round verifies at every moment."""
    for order in list(orders):
        order.player_id = None
        if said := _words(order.body):
            played = tx.session.get_one(Round, order.round_id, options=[load_only(Round.events, Round.questions)])
            order.body = _silenced(order.body)
            for name in _names(tx.session.get_one(Seat, order.seat_id)):
                played.events = played.events and _unquoted_notes(played.events, name, said)
                played.questions = _unquoted_notes(played.questions, name, said)


def _erase_audit_words(call: Call) -> None:
    said: dict[tuple[int, str], set[str]] = defaultdict(set)
    spoken = select(Seat, Order.body).join(Order).where(Order.player_id == call.user_id, _HAS_WORDS)
    for seat, body in call.session.execute(spoken):
        for name in _names(seat):
            said[seat.fight_id, name] |= _words(body)
    for (fight_id, name), words in said.items():
        for line in call.session.scalars(select(Override).filter_by(fight_id=fight_id)).all():
            line.what, line.changes = _unquoted(line.what, name, words), _unquoted(line.changes, name, words)


def _names(seat: Seat) -> set[str]:
    return {seat.name, *(name for _, name in seat.former_names or ())}


def _words(order: Any) -> set[str]:
    return {text for key in _PROSE for text in (order or {}).get(key, ())}


def _silenced(order: Any) -> Any:
    return order | {key: [ERASED] * len(order[key]) for key in _PROSE if key in order}


def _unquoted_notes(notes: list[Any], name: str, said: Collection[str]) -> list[Any]:
    """A large round has thousands of events, and few of them quote anybody."""
    return [_unquoted(each, name, said) if b'"text"' in to_json(each) else each for each in notes]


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
