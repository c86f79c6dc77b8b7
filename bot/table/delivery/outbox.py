"""What is waiting to be sent. Each address is a lane, delivered in order."""

import logging
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Row, bindparam, delete, func, or_, select, text, update
from sqlalchemy.orm import aliased

from bot.store import claims
from bot.store.models import Fight, Lane, Parcel, Player, Round
from bot.table.posts import POSTS, Post
from bot.table.table import Tx

# Built once: this is the hot path. The database leaves out what cannot go, so a backlog is not read on every pass.
_STOPPER = aliased(Parcel)
_STOPPED = select(_STOPPER.address).where(_STOPPER.held | (_STOPPER.not_before > bindparam("now")))
_DUE = (
    select(Parcel.__table__, Player.dm_channel_id, Player.dms_closed, Round.board_id, Lane.message_id)
    .outerjoin(Lane, Lane.address == Parcel.address)
    .outerjoin(Player, Player.user_id == Parcel.address)
    .outerjoin(Round, Round.id == Parcel.board_of)
    .where(
        Parcel.address.not_in(bindparam("busy", expanding=True)),
        Parcel.address.not_in(_STOPPED),
        or_(
            Round.id.is_(None),
            Round.id.not_in(bindparam("resting", expanding=True)),
            (Round.phase != "muster") & (Round.phase != "open"),
        ),
    )
    .order_by(Parcel.id)
    .limit(bindparam("most"))
)
_NEXT_RETRY = select(func.min(Parcel.not_before)).where(Parcel.not_before > bindparam("now"))
_BEGINNING = (
    select(Fight.id)
    .join(Round, Round.id == Fight.round_id)
    .where(Fight.id.in_(bindparam("fights", expanding=True)), Round.number <= 1)
)
_IDS = Parcel.id.in_(bindparam("ids", expanding=True))
_DELETE = delete(Parcel).where(_IDS)
_BOARD_POSTED = update(Round).where(Round.id == bindparam("played")).values(board_id=bindparam("message"))
_REACHED = text(
    "INSERT INTO lanes (address, message_id) VALUES (:address, :message) "
    "ON CONFLICT (address) DO UPDATE SET message_id = excluded.message_id"
)
# Parcels handed out in one pass, and addresses being written to at once.
BATCH = 500
MAX_LANES = 100

log = logging.getLogger(__name__)


@dataclass
class Delivery:
    # A board stands for every redraw that was asked for.
    parcel_ids: list[int]
    address: int
    private: bool
    # None for a user whose DM channel has never been opened.
    channel_id: int | None
    post: Post
    nonce: str
    created_at: datetime
    attempts: int
    board_of: int | None
    # The message to edit, for a board that is already in the channel.
    message_id: int | None
    # The last message known to have reached the address.
    after_id: int
    # The user's DMs were closed when they were last tried.
    was_closed: bool = False


class Receipt(NamedTuple):
    delivery: Delivery
    channel_id: int
    message_id: int


@dataclass
class Mail:
    lanes: dict[int, list[Delivery]] = field(default_factory=dict)
    retry_at: datetime | None = None


def exchange(tx: Tx, receipts: Sequence[Receipt], busy: Collection[int] = (), resting: Collection[int] = ()) -> Mail:
    """Strike out what has been delivered, and give what can go now.

    Nothing goes to `busy` addresses, and the open boards of `resting` rounds are not edited.
    """
    delivered(tx, receipts)
    return _due(tx, busy, resting, MAX_LANES - len(busy))


def _due(tx: Tx, busy: Collection[int], resting: Collection[int], free_lanes: int) -> Mail:
    connection = tx.session.connection()
    mail = Mail(retry_at=connection.scalar(_NEXT_RETRY, {"now": tx.now}))
    if free_lanes <= 0:
        return mail
    most = BATCH * free_lanes // MAX_LANES
    parcels = connection.execute(_DUE, {"now": tx.now, "busy": [*busy], "resting": [*resting], "most": most}).all()
    chosen = set(list(dict.fromkeys(parcel.address for parcel in parcels))[:free_lanes])
    if len(parcels) == most and len(chosen) < free_lanes:
        # Other addresses may be waiting behind a few long lanes.
        mail.retry_at = tx.now
    _pack(tx, mail, [parcel for parcel in parcels if parcel.address in chosen])
    return mail


def exchange_shared(tx: Tx, busy: Collection[int], resting: Collection[int]) -> Mail:
    """The same among several processes. Receipts are committed first, or a peer would find those parcels again."""
    session = tx.session
    claims.keep(session, busy)
    wanted = set(session.scalars(select(Parcel.address).distinct())).difference(busy)
    ours = claims.claim(session, wanted)
    mail = _due(tx, {*busy, *(wanted - ours)}, resting, MAX_LANES - len(busy))
    mail.lanes = {address: lane for address, lane in mail.lanes.items() if address in ours}
    claims.keep(session, {*busy, *mail.lanes})
    return mail


def _unwanted(tx: Tx, parcels: Sequence[Row[Any]]) -> set[int]:
    """Discord bans a bot that keeps knocking at closed DMs. A new fight does knock, or its table would not be told."""
    closed = [parcel for parcel in parcels if parcel.private and parcel.dms_closed]
    fights = [parcel.fight_id for parcel in closed if parcel.fight_id]
    beginning = set(tx.session.connection().scalars(_BEGINNING, {"fights": fights})) if fights else set()
    return {parcel.id for parcel in closed if parcel.fight_id not in beginning}


def _pack(tx: Tx, mail: Mail, parcels: Sequence[Row[Any]]) -> None:
    boards: dict[int, Delivery] = {}
    unwanted = _unwanted(tx, parcels)
    if unwanted:
        log.info("Dropped %d messages for users whose DMs are closed", len(unwanted))
        tx.session.connection().execute(_DELETE, {"ids": [*unwanted]})
        # There may be more behind them.
        mail.retry_at = tx.now
    for parcel in parcels:
        if board := boards.get(parcel.board_of):
            board.parcel_ids.append(parcel.id)
            board.post = POSTS.validate_python(parcel.post)
        elif parcel.id not in unwanted:
            delivery = Delivery(
                parcel_ids=[parcel.id],
                address=parcel.address,
                private=parcel.private,
                channel_id=parcel.dm_channel_id if parcel.private else parcel.address,
                post=POSTS.validate_python(parcel.post),
                nonce=parcel.nonce,
                created_at=parcel.created_at,
                attempts=parcel.attempts,
                board_of=parcel.board_of,
                message_id=parcel.board_id,
                after_id=parcel.message_id or 0,
                was_closed=bool(parcel.private and parcel.dms_closed),
            )
            mail.lanes.setdefault(parcel.address, []).append(delivery)
            boards |= {parcel.board_of: delivery} if parcel.board_of else {}


def delivered(tx: Tx, receipts: Sequence[Receipt]) -> None:
    if not receipts:
        return
    connection = tx.session.connection()
    connection.execute(_DELETE, {"ids": [parcel_id for each in receipts for parcel_id in each.delivery.parcel_ids]})
    new = {each.delivery.address: each.message_id for each in receipts if each.message_id != each.delivery.message_id}
    if new:
        connection.execute(_REACHED, [{"address": address, "message": message} for address, message in new.items()])
    for delivery, channel_id, message_id in receipts:
        if delivery.board_of and delivery.message_id != message_id:
            connection.execute(_BOARD_POSTED, {"played": delivery.board_of, "message": message_id})
        if delivery.channel_id != channel_id or delivery.was_closed:
            tx.session.merge(Player(user_id=delivery.address, dm_channel_id=channel_id, dms_closed=False))
    tx.session.flush()
