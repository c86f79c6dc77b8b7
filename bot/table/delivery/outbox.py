"""What is waiting to be sent. Each address is a lane, delivered in order."""

import logging
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Row, bindparam, delete, func, or_, select, text, update
from sqlalchemy.orm import aliased

from bot.store import claims
from bot.store.models import DeliveryCursor, Fight, OutboxMessage, Player, PostMessage, Round
from bot.table.base.posts import POSTS, Post
from bot.table.base.transaction import Tx

# Built once: this is the hot path. The database leaves out what cannot go, so a backlog is not read on every pass.
_STOPPER = aliased(OutboxMessage)
_STOPPED = select(_STOPPER.address).where(_STOPPER.held | (_STOPPER.not_before > bindparam("now")))
_DUE = (
    select(OutboxMessage.__table__, Player.dm_channel_id, Player.dms_closed, Round.board_id, DeliveryCursor.message_id)
    .add_columns(PostMessage.message_id.label("posted_id"), PostMessage.taken_down)
    .outerjoin(PostMessage, PostMessage.id == OutboxMessage.post_message_id)
    .outerjoin(DeliveryCursor, DeliveryCursor.address == OutboxMessage.address)
    .outerjoin(Player, Player.user_id == OutboxMessage.address)
    .outerjoin(Round, Round.id == OutboxMessage.board_of)
    .where(
        OutboxMessage.address.not_in(bindparam("busy", expanding=True)),
        OutboxMessage.address.not_in(_STOPPED),
        or_(
            Round.id.is_(None),
            Round.id.not_in(bindparam("resting", expanding=True)),
            (Round.phase != "muster") & (Round.phase != "open"),
        ),
    )
    .order_by(OutboxMessage.id)
    .limit(bindparam("most"))
)
_NEXT_RETRY = select(func.min(OutboxMessage.not_before)).where(OutboxMessage.not_before > bindparam("now"))
_BEGINNING = (
    select(Fight.id)
    .join(Round, Round.id == Fight.round_id)
    .where(Fight.id.in_(bindparam("fights", expanding=True)), Round.number <= 1)
)
_IDS = OutboxMessage.id.in_(bindparam("ids", expanding=True))
_DELETE = delete(OutboxMessage).where(_IDS)
_BOARD_POSTED = update(Round).where(Round.id == bindparam("played")).values(board_id=bindparam("message"))
_MUSTER_POSTED = (
    update(Fight)
    .where(Fight.id == select(Round.fight_id).filter_by(id=bindparam("played"), number=0).scalar_subquery())
    .values(message_id=bindparam("message"))
)
_REACHED = text(
    "INSERT INTO lanes (address, message_id) VALUES (:address, :message) "
    "ON CONFLICT (address) DO UPDATE SET message_id = excluded.message_id"
)
# Messages handed out in one pass, and addresses being written to at once.
BATCH = 500
MAX_LANES = 100

log = logging.getLogger(__name__)


@dataclass
class Delivery:
    # A board stands for every redraw that was asked for.
    outbox_ids: list[int]
    address: int
    private: bool
    # None for a user whose DM channel has never been opened.
    channel_id: int | None
    post: Post
    nonce: str
    created_at: datetime
    attempts: int
    board_of: int | None
    # The message to edit, for a board that is already in the channel, or the one to take down.
    message_id: int | None
    # The last message known to have reached the address.
    after_id: int
    # The user's DMs were closed when they were last tried.
    was_closed: bool = False
    # For a part of a character's post: its row, and whether it is to be deleted rather than sent.
    post_message_id: int | None = None
    takes_down: bool = False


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
    rows = connection.execute(_DUE, {"now": tx.now, "busy": [*busy], "resting": [*resting], "most": most}).all()
    chosen = set(list(dict.fromkeys(queued.address for queued in rows))[:free_lanes])
    if len(rows) == most and len(chosen) < free_lanes:
        # Other addresses may be waiting behind a few long lanes.
        mail.retry_at = tx.now
    _pack(tx, mail, [queued for queued in rows if queued.address in chosen])
    return mail


def exchange_shared(tx: Tx, busy: Collection[int], resting: Collection[int]) -> Mail:
    """The same among several processes. Receipts are committed first, or a peer would find those messages again."""
    session = tx.session
    claims.keep(session, busy)
    wanted = set(session.scalars(select(OutboxMessage.address).distinct())).difference(busy)
    ours = claims.claim(session, wanted)
    mail = _due(tx, {*busy, *(wanted - ours)}, resting, MAX_LANES - len(busy))
    mail.lanes = {address: lane for address, lane in mail.lanes.items() if address in ours}
    claims.keep(session, {*busy, *mail.lanes})
    return mail


def _unwanted(tx: Tx, rows: Sequence[Row[Any]]) -> set[int]:
    """Discord bans a bot that keeps knocking at closed DMs. A new fight does knock, or its table would not be told."""
    closed = [queued for queued in rows if queued.private and queued.dms_closed]
    fights = [queued.fight_id for queued in closed if queued.fight_id]
    beginning = set(tx.session.connection().scalars(_BEGINNING, {"fights": fights})) if fights else set()
    return {queued.id for queued in closed if queued.fight_id not in beginning}


def _pack(tx: Tx, mail: Mail, rows: Sequence[Row[Any]]) -> None:
    boards: dict[int, Delivery] = {}
    unwanted = _unwanted(tx, rows)
    if unwanted:
        log.info("Dropped %d messages for users whose DMs are closed", len(unwanted))
        tx.session.connection().execute(_DELETE, {"ids": [*unwanted]})
        # There may be more behind them.
        mail.retry_at = tx.now
    for queued in rows:
        if board := boards.get(queued.board_of):
            board.outbox_ids.append(queued.id)
            board.post = POSTS.validate_python(queued.post)
        elif queued.id not in unwanted:
            delivery = Delivery(
                outbox_ids=[queued.id],
                address=queued.address,
                private=queued.private,
                channel_id=queued.dm_channel_id if queued.private else queued.address,
                post=POSTS.validate_python(queued.post),
                nonce=queued.nonce,
                created_at=queued.created_at,
                attempts=queued.attempts,
                board_of=queued.board_of,
                message_id=queued.board_id or queued.posted_id,
                after_id=queued.message_id or 0,
                was_closed=bool(queued.private and queued.dms_closed),
                post_message_id=queued.post_message_id,
                takes_down=bool(queued.taken_down),
            )
            mail.lanes.setdefault(queued.address, []).append(delivery)
            boards |= {queued.board_of: delivery} if queued.board_of else {}


def delivered(tx: Tx, receipts: Sequence[Receipt]) -> None:
    if not receipts:
        return
    connection = tx.session.connection()
    connection.execute(_DELETE, {"ids": [outbox_id for each in receipts for outbox_id in each.delivery.outbox_ids]})
    new = {each.delivery.address: each.message_id for each in receipts if each.message_id != each.delivery.message_id}
    if new:
        connection.execute(_REACHED, [{"address": address, "message": message} for address, message in new.items()])
    for delivery, channel_id, message_id in receipts:
        if delivery.board_of and delivery.message_id != message_id:
            connection.execute(_BOARD_POSTED, {"played": delivery.board_of, "message": message_id})
            connection.execute(_MUSTER_POSTED, {"played": delivery.board_of, "message": message_id})
        if delivery.post_message_id and not delivery.takes_down:
            posted = update(PostMessage).filter_by(id=delivery.post_message_id)
            connection.execute(posted.values(address=delivery.address, message_id=message_id))
        if delivery.channel_id != channel_id or delivery.was_closed:
            tx.session.merge(Player(user_id=delivery.address, dm_channel_id=channel_id, dms_closed=False))
    tx.session.flush()
