"""What is done when Discord will not take a message. None of it loads a fight's state, which may be what is broken."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta

from sqlalchemy import delete, select, update

from bot.narrative.voice import Voice
from bot.store import reach
from bot.store.models import Campaign, Fight, OutboxMessage, Player, PostMessage, Seat, Whisper
from bot.table.base import access
from bot.table.base.actions import action
from bot.table.base.caller import language_of
from bot.table.base.posts import Button, Post, paragraphs
from bot.table.base.transaction import Call, Tx
from bot.table.delivery.outbox import Delivery
from rules.notes import Note, Refusal, note

FIRST_RETRY = timedelta(seconds=2)
LAST_RETRY = timedelta(minutes=10)
# A failure that passes sooner is not worth a GM's attention.
TRIES_BEFORE_NOTICE = 5


def postpone(tx: Tx, delivery: Delivery, cause: Note) -> None:
    queued = _try_later(tx, delivery)
    if queued is None or queued.attempts != TRIES_BEFORE_NOTICE or delivery.post.about_delivery:
        return
    for user_id, voice, title in _game_masters(tx, queued):
        # When all of Discord is out of reach, one notice will do for every channel and player.
        if not _awaits_notice(tx, user_id):
            since = int(queued.created_at.timestamp())
            notice = voice("undelivered-delayed", fight=title, place=_place(queued), cause=cause, since=since)
            tx.whisper(user_id, Post(notice, about_delivery=True))


def dms_suspended(tx: Tx, delivery: Delivery, cause: Note) -> None:
    """Discord has stopped the bot's DMs, perhaps to the GMs too, so it is the channel that is told."""
    queued = _try_later(tx, delivery)
    if queued and queued.attempts == 1:
        _tell_channels(tx, queued.address, note("dms-suspended", user=queued.address, cause=cause))


def _queued_for(tx: Tx, delivery: Delivery) -> OutboxMessage | None:
    """None if it was deleted, or moved to another channel, while it was on its way."""
    queued = tx.session.get(OutboxMessage, delivery.outbox_ids[0])
    return queued if queued and queued.address == delivery.address else None


def _try_later(tx: Tx, delivery: Delivery) -> OutboxMessage | None:
    if queued := _queued_for(tx, delivery):
        queued.not_before = tx.now + min(FIRST_RETRY * 2 ** min(queued.attempts, 16), LAST_RETRY)
        queued.attempts += 1
    return queued


def dms_closed(tx: Tx, user_id: int) -> None:
    """The round goes on. The channel is told how to open DMs, and nothing of what they held."""
    player = tx.session.merge(Player(user_id=user_id))
    if not player.dms_closed:
        _tell_whisperers(tx, user_id)
    player.dms_closed = True
    _tell_channels(tx, user_id, note("dms-closed", user=user_id))
    tx.session.execute(delete(OutboxMessage).filter_by(address=user_id))


def _tell_whisperers(tx: Tx, user_id: int) -> None:
    """They were told that their words had been sent. A whisper that waits is known by its button."""
    waiting = tx.session.scalars(select(OutboxMessage.post).filter_by(address=user_id))
    buttons = {button["action"] for post in waiting for button in post.get("buttons", ())}
    sent = tx.session.execute(select(Whisper.id, Whisper.author_id, Whisper.campaign_id).filter_by(reader_id=user_id))
    for author_id, campaign_id in {
        (row.author_id, row.campaign_id) for row in sent if action("reply", row.id) in buttons
    }:
        campaign = tx.session.get_one(Campaign, campaign_id)
        if reach.takes_part(tx.session, author_id, campaign):
            notice = Voice(tx.language_for(author_id, campaign))("whisper-closed", user=user_id)
            tx.whisper(author_id, Post(notice, about_delivery=True))


def _tell_channels(tx: Tx, user_id: int, notice: Note) -> None:
    """Those of the fights that were writing to the user, or will be: a receipt belongs to no fight."""
    writing = Fight.id.in_(select(OutboxMessage.fight_id).filter_by(address=user_id))
    seated = Fight.id.in_(select(Seat.fight_id).filter_by(user_id=user_id)) & ~Fight.over
    for fight in tx.session.scalars(select(Fight).where(writing | seated, Fight.campaign_id.is_not(None))).all():
        if reach.may_whisper(tx.session, user_id, fight):
            tx.announce(fight, Post(Voice(language_of(fight.campaign.language)).say(notice), pings=(user_id,)))
    for duel in tx.session.scalars(select(Fight).where(seated, Fight.campaign_id.is_(None))).all():
        if duel.challenge:
            told = Voice(language_of(duel.setting.language))("duel-dms-closed", user=user_id)
            tx.send(duel.challenge["channel_id"], Post(told, pings=(user_id,)))


def hold(tx: Tx, delivery: Delivery, cause: Note) -> None:
    """The channel is closed to the bot. Its posts are kept until somebody asks for another try."""
    queued = _queued_for(tx, delivery)
    if queued is None or queued.fight_id is None:
        # With no fight there is no button to try again, and a held post would keep back the next fight's.
        give_up(tx, delivery, cause)
        return
    queued.held = True
    for user_id, voice, title in _game_masters(tx, queued):
        buttons = (
            Button(voice.label("button-retry"), action("retry", queued.fight_id), "primary"),
            Button(voice.label("button-held"), action("held", queued.fight_id)),
            Button(voice.label("button-end"), action("end", queued.fight_id), "danger"),
        )
        notice = voice("undelivered-channel", fight=title, channel=queued.address, cause=cause)
        tx.whisper(user_id, Post(notice, buttons))


def give_up(tx: Tx, delivery: Delivery, cause: Note) -> None:
    """A message refused for its own sake must not block the rest. The GMs get a post's text, but never a DM's."""
    queued = _queued_for(tx, delivery)
    if queued is None:
        return
    game_masters = _game_masters(tx, queued)
    tx.session.execute(delete(OutboxMessage).where(OutboxMessage.id.in_(delivery.outbox_ids)))
    if delivery.post.about_delivery or delivery.takes_down:
        return
    if delivery.private:
        voice = Voice(tx.language_for(delivery.address, _campaign_of(tx, queued)))
        tx.whisper(delivery.address, Post(voice("undelivered-yours", cause=cause), about_delivery=True))
    for user_id, voice, title in game_masters:
        if not delivery.private:
            notice = voice("undelivered-refused", fight=title, channel=delivery.address, cause=cause)
            tx.whisper(user_id, Post(paragraphs(notice, delivery.post.text)))
        elif user_id != delivery.address:
            notice = voice("undelivered-dm", fight=title, user=delivery.address, cause=cause)
            tx.whisper(user_id, Post(notice, about_delivery=True))


def _campaign_of(tx: Tx, queued: OutboxMessage) -> Campaign | None:
    if queued.fight_id:
        return tx.session.get_one(Fight, queued.fight_id).campaign
    if not queued.private:
        return tx.session.scalar(select(Campaign).filter_by(channel_id=queued.address))
    return None


def _game_masters(tx: Tx, queued: OutboxMessage) -> list[tuple[int, Voice, str]]:
    """Those to tell of a message, each with their voice and the name by which they know its fight."""
    campaign = _campaign_of(tx, queued)
    if campaign is None:
        return []
    title = tx.session.get_one(Fight, queued.fight_id).title if queued.fight_id else ""
    user_ids = reach.game_masters(campaign)
    return [(each, Voice(tx.language_for(each, campaign)), title or campaign.name) for each in user_ids]


def _place(queued: OutboxMessage) -> Note:
    return note("undelivered-to-user" if queued.private else "undelivered-to-channel", id=queued.address)


def _awaits_notice(tx: Tx, user_id: int) -> bool:
    waiting = tx.session.scalars(select(OutboxMessage.post).filter_by(address=user_id))
    return any(post.get("about_delivery") for post in waiting)


def explain(call: Call, words: Note) -> Post:
    """What the chat itself has to say, in the language that the caller reads here."""
    with suppress(Refusal):
        call.campaign = access.here(call)
    return Post(call.voice.say(words))


def send_by_dm(call: Call, posts: Sequence[Post]) -> None:
    """An answer that could not be given where it was asked for."""
    for post in posts:
        call.whisper(call.user_id, post)


def release(tx: Tx, channel_id: int) -> None:
    tx.session.execute(
        update(OutboxMessage).where(OutboxMessage.address == channel_id, OutboxMessage.held).values(held=False)
    )


def _own_channel(call: Call, fight_id: int) -> int:
    fight = call.session.get(Fight, fight_id)
    if fight is None:
        raise Refusal("expired")
    call.campaign = access.require_gm(call, fight.campaign)
    return fight.channel_id


def tap_retry(call: Call, fight_id: int) -> Post:
    release(call, _own_channel(call, fight_id))
    return Post(call.voice("retrying"))


def tap_held(call: Call, fight_id: int) -> Post:
    waiting = (
        select(OutboxMessage.post)
        .filter_by(address=_own_channel(call, fight_id), board_of=None)
        .outerjoin(PostMessage, PostMessage.id == OutboxMessage.post_message_id)
        .where(PostMessage.taken_down.is_not(True))
        .order_by(OutboxMessage.id)
    )
    texts = [post["text"] for post in call.session.scalars(waiting) if post]
    if not texts:
        raise Refusal("nothing-held")
    return Post(paragraphs(*texts))
