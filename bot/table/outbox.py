"""What is waiting to be sent, and what to do when sending fails. Each address is a lane, delivered in order."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from sqlalchemy import delete, select, update

from bot.store.models import Fight, Parcel, Player, Round
from bot.table import boards, campaigns
from bot.table import scene as scenes
from bot.table.posts import POSTS, Button, Post, action, paragraphs
from bot.table.table import Call, Tx
from rules.notes import Refusal

FIRST_RETRY = timedelta(seconds=2)
LAST_RETRY = timedelta(minutes=10)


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
    board_of: int | None = None
    # The message to edit, for a board that is already in the channel.
    message_id: int | None = None


@dataclass
class Mail:
    lanes: dict[int, list[Delivery]] = field(default_factory=dict)
    retry_at: datetime | None = None


def due(tx: Tx, busy: Collection[int] = (), resting: Collection[int] = ()) -> Mail:
    """What can go now, except to `busy` addresses, and except edits to the open boards of `resting` rounds."""
    mail = Mail()
    blocked = set(busy)
    drawn: dict[int, Delivery] = {}
    waiting = select(Parcel, Player).outerjoin(Player, Player.user_id == Parcel.address).order_by(Parcel.id)
    for parcel, player in tx.session.execute(waiting):
        if parcel.address in blocked:
            continue
        if parcel.held or (parcel.not_before and parcel.not_before > tx.now):
            blocked.add(parcel.address)
            if parcel.not_before and not parcel.held:
                mail.retry_at = min(parcel.not_before, mail.retry_at or parcel.not_before)
        elif parcel.private and player and player.dms_closed:
            # Discord bans a bot that keeps knocking.
            tx.session.delete(parcel)
        elif parcel.board_of in drawn:
            drawn[parcel.board_of].parcel_ids.append(parcel.id)
        elif delivery := _delivery(tx, parcel, player, resting):
            mail.lanes.setdefault(parcel.address, []).append(delivery)
            if parcel.board_of:
                drawn[parcel.board_of] = delivery
    return mail


def _delivery(tx: Tx, parcel: Parcel, player: Player | None, resting: Collection[int]) -> Delivery | None:
    channel_id = (player.dm_channel_id if player else None) if parcel.private else parcel.address
    envelope = ([parcel.id], parcel.address, parcel.private, channel_id)
    if parcel.board_of is None:
        return Delivery(*envelope, POSTS.validate_python(parcel.post), parcel.nonce)
    played = tx.session.get_one(Round, parcel.board_of)
    if played.id in resting and played.phase in ("muster", "open"):
        return None
    scene = scenes.of_fight(tx, played.fight_id)
    return Delivery(*envelope, boards.draw(scene, played, scene.voice), parcel.nonce, played.id, played.board_id)


def delivered(tx: Tx, delivery: Delivery, channel_id: int, message_id: int) -> None:
    tx.session.execute(delete(Parcel).where(Parcel.id.in_(delivery.parcel_ids)))
    if delivery.board_of and delivery.message_id != message_id:
        tx.session.execute(update(Round).where(Round.id == delivery.board_of).values(board_id=message_id))
    if delivery.channel_id is None:
        _player(tx, delivery.address).dm_channel_id = channel_id


def _player(tx: Tx, user_id: int) -> Player:
    return tx.session.merge(Player(user_id=user_id))


def postpone(tx: Tx, delivery: Delivery) -> None:
    if parcel := tx.session.get(Parcel, delivery.parcel_ids[0]):
        parcel.not_before = tx.now + min(FIRST_RETRY * 2 ** min(parcel.attempts, 16), LAST_RETRY)
        parcel.attempts += 1


def dms_closed(tx: Tx, user_id: int) -> None:
    """The round goes on. The channel is told how to open DMs, and nothing of what they held."""
    _player(tx, user_id).dms_closed = True
    parcels = tx.session.scalars(select(Parcel).where(Parcel.address == user_id)).all()
    for fight_id in {parcel.fight_id for parcel in parcels if parcel.fight_id}:
        scene = scenes.of_fight(tx, fight_id)
        tx.announce(scene.fight, Post(scene.voice("dms-closed", user=user_id)))
    for parcel in parcels:
        tx.session.delete(parcel)


def give_up(tx: Tx, delivery: Delivery, cause: str) -> None:
    """Discord will not take this message. A channel's post is kept, and its GMs are told."""
    parcel = tx.session.get(Parcel, delivery.parcel_ids[0])
    if parcel is None:
        return
    told = parcel.post
    # Only a closed channel stops what follows; a message refused for its own sake must not block the rest.
    if cause == "channel" and not parcel.private:
        parcel.held = True
    else:
        tx.session.execute(delete(Parcel).where(Parcel.id.in_(delivery.parcel_ids)))
    if parcel.private or parcel.fight_id is None:
        return
    scene = scenes.of_fight(tx, parcel.fight_id)
    for user_id, voice in scene.gms:
        notice = voice(f"undelivered-{cause}", fight=scene.title, channel=parcel.address)
        if not parcel.held:
            tx.whisper(user_id, Post(paragraphs(notice, told["text"] if told else "")))
            continue
        buttons = (
            Button(voice.label("button-retry"), action("retry", scene.fight.id), "primary"),
            Button(voice.label("button-held"), action("held", scene.fight.id)),
            Button(voice.label("button-end"), action("end", scene.fight.id), "danger"),
        )
        tx.whisper(user_id, Post(notice, buttons))


def release(tx: Tx, channel_id: int) -> None:
    tx.session.execute(update(Parcel).where(Parcel.address == channel_id, Parcel.held).values(held=False))


def _own_fight(call: Call, fight_id: int) -> Fight:
    scene = scenes.of_fight(call, fight_id)
    campaigns.require_gm(call, scene.campaign)
    return scene.fight


def tap_retry(call: Call, fight_id: int) -> Post:
    release(call, _own_fight(call, fight_id).channel_id)
    return Post(call.voice("retrying"))


def tap_held(call: Call, fight_id: int) -> Post:
    waiting = select(Parcel.post).where(Parcel.address == _own_fight(call, fight_id).channel_id).order_by(Parcel.id)
    texts = [post["text"] for post in call.session.scalars(waiting) if post]
    if not texts:
        raise Refusal("nothing-held")
    return Post(paragraphs(*texts))
