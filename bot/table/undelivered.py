"""What is done when Discord will not take a message. None of it loads a fight's state, which may be what is broken."""

from datetime import timedelta

from sqlalchemy import delete, select, update

from bot.narrative.voice import Voice
from bot.store.models import Fight, Parcel, Player
from bot.table import campaigns
from bot.table.outbox import Delivery
from bot.table.posts import Button, Post, action, paragraphs
from bot.table.table import Call, Tx, language_of
from rules.notes import Refusal

FIRST_RETRY = timedelta(seconds=2)
LAST_RETRY = timedelta(minutes=10)


def postpone(tx: Tx, delivery: Delivery) -> None:
    if parcel := tx.session.get(Parcel, delivery.parcel_ids[0]):
        parcel.not_before = tx.now + min(FIRST_RETRY * 2 ** min(parcel.attempts, 16), LAST_RETRY)
        parcel.attempts += 1


def dms_closed(tx: Tx, user_id: int) -> None:
    """The round goes on. The channel is told how to open DMs, and nothing of what they held."""
    tx.session.merge(Player(user_id=user_id)).dms_closed = True
    concerned = select(Fight).where(Fight.id.in_(select(Parcel.fight_id).filter_by(address=user_id)))
    for fight in tx.session.scalars(concerned.where(Fight.campaign_id.is_not(None))).all():
        tx.announce(fight, Post(Voice(language_of(fight.campaign.language))("dms-closed", user=user_id)))
    tx.session.execute(delete(Parcel).filter_by(address=user_id))


def give_up(tx: Tx, delivery: Delivery, cause: str) -> None:
    """Discord will not take this message. A channel's post is kept, and its GMs are told."""
    parcel = tx.session.get(Parcel, delivery.parcel_ids[0])
    if parcel is None:
        return
    # Only a closed channel stops what follows; a message refused for its own sake must not block the rest.
    if cause == "channel" and not parcel.private:
        parcel.held = True
    else:
        tx.session.execute(delete(Parcel).where(Parcel.id.in_(delivery.parcel_ids)))
    if parcel.private or parcel.fight_id is None:
        return
    fight = tx.session.get_one(Fight, parcel.fight_id)
    for gm in fight.campaign.game_masters:
        voice = Voice(tx.language_for(gm.user_id, fight.campaign))
        notice = voice(f"undelivered-{cause}", fight=fight.title or fight.campaign.name, channel=parcel.address)
        buttons = (
            Button(voice.label("button-retry"), action("retry", fight.id), "primary"),
            Button(voice.label("button-held"), action("held", fight.id)),
            Button(voice.label("button-end"), action("end", fight.id), "danger"),
        )
        tx.whisper(gm.user_id, Post(notice, buttons) if parcel.held else Post(paragraphs(notice, delivery.post.text)))


def release(tx: Tx, channel_id: int) -> None:
    tx.session.execute(update(Parcel).where(Parcel.address == channel_id, Parcel.held).values(held=False))


def _own_channel(call: Call, fight_id: int) -> int:
    fight = call.session.get(Fight, fight_id)
    if fight is None:
        raise Refusal("expired")
    call.campaign = campaigns.require_gm(call, fight.campaign)
    return fight.channel_id


def tap_retry(call: Call, fight_id: int) -> Post:
    release(call, _own_channel(call, fight_id))
    return Post(call.voice("retrying"))


def tap_held(call: Call, fight_id: int) -> Post:
    waiting = select(Parcel.post).filter_by(address=_own_channel(call, fight_id), board_of=None).order_by(Parcel.id)
    texts = [post["text"] for post in call.session.scalars(waiting)]
    if not texts:
        raise Refusal("nothing-held")
    return Post(paragraphs(*texts))
