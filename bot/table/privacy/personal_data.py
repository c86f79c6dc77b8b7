"""/privacy: what the bot keeps about a user, and a copy of it."""

from datetime import datetime

from sqlalchemy import inspect, select

from bot.store.models import (
    Base,
    Campaign,
    Character,
    Draft,
    Fight,
    GameMaster,
    Order,
    Override,
    PendingChange,
    Player,
    QueuedOrder,
    RadioMessage,
    Round,
    Seat,
    SeenDm,
    Whisper,
)
from bot.table.base.actions import action
from bot.table.base.posts import Button, Post
from bot.table.base.transaction import Call
from bot.table.privacy import authorship, erasure
from bot.table.records import character_files, formats
from bot.table.records.attachments import as_json, attachment
from rules.notes import Refusal
from rules.system import Json

_HELD_SEAT = ("name", "standing_order", "standing_terms", "back_at", "stand_in", "misses", "consent", "in_server")
_QUEUED = ("round_number", "written_at", "plan", "post", "post_private")


def explain(call: Call) -> Post:
    voice = call.voice
    return Post(
        voice("privacy"),
        (
            Button(voice.label("button-my-data"), action("my-data"), "primary"),
            Button(voice.label("button-forget"), action("forget"), "danger"),
        ),
    )


def warn(call: Call) -> Post:
    voice = call.voice
    confirm = Button(voice.label("button-forget-confirm"), action("forget-for-good", call.user_id), "danger")
    return Post(voice("privacy-warning"), (confirm,))


def forget(call: Call, user_id: int) -> Post:
    if user_id != call.user_id:
        raise Refusal("not-yours")
    # Worded first: their language goes with the rest.
    done = call.voice("privacy-forgotten")
    erasure.erase(call)
    return Post(done, in_place=True)


def export(call: Call) -> Post:
    return call.on_snapshot(_exported)


def _exported(call: Call) -> Post:
    """It only reads, and never a round's state."""
    session, user_id = call.session, call.user_id
    player = session.get(Player, user_id) or Player(user_id=user_id, locale=call.caller.locale, dms_closed=False)
    parts = select(Campaign.name, GameMaster).join(GameMaster).where(GameMaster.user_id == user_id)
    mastered = session.execute(parts.order_by(Campaign.id)).all()
    written_in = select(Order.round_id).filter_by(player_id=user_id)
    numbered = session.execute(select(Round.id, Round.number).where(Round.id.in_(written_in)))
    numbers = {row.id: row.number for row in numbered}
    queued = select(QueuedOrder, Seat).join(Seat).where(QueuedOrder.player_id == user_id)
    spoken = select(RadioMessage, Fight).join(Fight).where(RadioMessage.player_id == user_id)
    own_whisper = (Whisper.author_id == user_id) | (Whisper.reader_id == user_id)
    whispered = select(Whisper, Campaign.name).join(Campaign).where(own_whisper)
    table = formats.header("personal-data") | {
        "player": _columns(player),
        "game_master_of": [name for name, _ in mastered],
        "game_master_parts": [{"campaign": name} | _columns(gm, "consent", "in_server") for name, gm in mastered],
        "characters": [
            {"campaign": each.campaign.name, "retired": each.key is None}
            | _columns(each, "approved", "refusal")
            | character_files.written(each)
            for each in session.scalars(select(Character).filter_by(owner_id=user_id).order_by(Character.id))
        ],
        "fights": [_seat(call, seat, orders, numbers) for seat, orders in authorship.orders_of(call).items()],
        "queued_orders": [
            _place(seat.fight) | {"name": seat.name} | _columns(each, *_QUEUED)
            for each, seat in session.execute(queued.order_by(Seat.id, QueuedOrder.round_number))
        ],
        # Only their own words: what they heard is somebody else's.
        "radio": [
            _place(fight) | _columns(each, "round_number", "speaker", "text", "at")
            for each, fight in session.execute(spoken.order_by(RadioMessage.id))
        ],
        "whispers": [
            {"campaign": name, "written_by_you": each.author_id == user_id}
            | _columns(each, "kind", "name", "text", "at")
            for each, name in session.execute(whispered.order_by(Whisper.id))
        ],
        "drafts": [
            _columns(each, "kind", "body") for each in session.scalars(select(Draft).filter_by(user_id=user_id))
        ],
        "pending_changes": [
            _columns(each, "kind", "body", "made_at")
            for each in session.scalars(select(PendingChange).filter_by(user_id=user_id))
        ],
        "messages_read": [
            _columns(each, "message_id", "digest")
            for each in session.scalars(select(SeenDm).filter_by(user_id=user_id))
        ],
        # The details are the campaign's secrets, and this user may be its GM no longer.
        "audit": [
            _columns(each, "at", "why") | {"action": each.what["key"]}
            for each in session.scalars(select(Override).filter_by(user_id=user_id).order_by(Override.id))
        ],
    }
    return Post(call.voice("privacy-exported"), files=(attachment("my data", "json", as_json(table)),))


def _place(fight: Fight) -> Json:
    return {"campaign": fight.setting.name, "fight": fight.title}


def _seat(call: Call, seat: Seat, orders: list[Order], round_numbers: dict[int, int]) -> Json:
    held = seat.user_id == call.user_id
    return {
        **_place(seat.fight),
        **(_columns(seat, *_HELD_SEAT) if held else _columns(seat, "name")),
        "orders": [
            {"round": round_numbers[order.round_id]}
            | _columns(order, "written_at", "body", "post", "post_private", "shared")
            for order in orders
            if order.source in ("player", "queued") and order.body is not None
        ],
    }


def _columns(row: Base, *names: str) -> Json:
    values = {name: getattr(row, name) for name in names or inspect(type(row)).columns.keys()}
    return {name: value.isoformat() if isinstance(value, datetime) else value for name, value in values.items()}
