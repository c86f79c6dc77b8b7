"""A campaign's channel: losing it, and /campaign move."""

from sqlalchemy import ColumnElement, select, update

from bot.narrative.voice import Voice
from bot.store.models import NOWHERE, Campaign, Fight, OutboxMessage
from bot.table.base import access, audit
from bot.table.base.caller import language_of
from bot.table.base.campaign_options import options_of
from bot.table.base.posts import Post, lines
from bot.table.base.transaction import Call, Tx
from bot.table.campaign import staff
from bot.table.fight import consent
from bot.table.messages import boards
from bot.table.server import suspension
from rules.notes import Refusal, note


def lost(tx: Tx, channel_id: int) -> None:
    """A channel or a thread has been deleted. Its campaign and its fights wait, whole, for another."""
    if campaign := tx.session.scalar(select(Campaign).filter_by(channel_id=channel_id, stranded=False)):
        campaign.stranded = True
        # Its threads have gone with it.
        for each in suspension.running_fights(tx, campaign):
            _strand(tx, each)
        staff.tell_gms(tx, campaign, note("channel-lost", campaign=campaign.name))
    elif fight := tx.session.scalar(select(Fight).filter_by(channel_id=channel_id, over=False, stranded=False)):
        _strand(tx, fight)
        staff.tell_gms(tx, fight.campaign, note("thread-lost", fight=fight.title or fight.campaign.name))


def _strand(tx: Tx, fight: Fight) -> None:
    """Orders are still taken, and reports kept. But no clock runs out on players who cannot see the fight."""
    fight.stranded = True
    options = options_of(fight.campaign)
    if fight.round.deadline or options.deadline_after or options.deadline_at:
        suspension.suspend(tx, fight)


def stranded(tx: Tx, campaign: Campaign) -> list[Fight]:
    return [fight for fight in suspension.running_fights(tx, campaign) if fight.stranded]


def bring(call: Call, fight: Fight) -> None:
    """Go on with a fight in the caller's channel or thread. Its seed and its sealed orders stay as they are."""
    _redirect(call, OutboxMessage.fight_id == fight.id)
    fight.channel_id, fight.stranded, fight.round.board_id = call.caller.channel_id, False, None
    boards.redraw(call, fight)
    suspension.resume(call, fight)


def _redirect(call: Call, which: ColumnElement[bool]) -> None:
    waiting = update(OutboxMessage).where(which, ~OutboxMessage.private)
    call.session.execute(waiting.values(address=call.caller.channel_id, held=False, not_before=None))


def move(call: Call, campaign: str | None) -> Post:
    occupant = access.find(call)
    moved = access.in_server(call, campaign)
    if occupant:
        raise Refusal("campaign-exists", name=occupant.name)
    consent.take_gm_part(call, moved)
    old_id, was_stranded = moved.channel_id, moved.stranded
    moved.channel_id, moved.stranded = call.caller.parent_id or call.caller.channel_id, False
    was, now = (note("mention-channel", channel=each) for each in (old_id, call.caller.channel_id))
    audit.record(call, moved, note("audit-campaign-moved"), [note("was-now", before=was, after=now)])

    # A fight's log is asked for where the fight was. One that an import has parked is in no channel.
    finished = select(Fight.id).where(Fight.campaign_id == moved.id, Fight.over, Fight.channel_id != NOWHERE)
    _redirect(call, OutboxMessage.fight_id.in_(finished) | (OutboxMessage.address == old_id))
    call.session.execute(update(Fight).where(Fight.id.in_(finished)).values(channel_id=call.caller.channel_id))
    news = Post(Voice(language_of(moved.language))("campaign-moved", campaign=moved.name, channel=now))
    for channel_id in [call.caller.channel_id] if was_stranded else [call.caller.channel_id, old_id]:
        call.send(channel_id, news)

    # A channel holds one fight, and threads stay behind.
    fights = sorted(suspension.running_fights(call, moved), key=lambda fight: fight.channel_id != old_id)
    for fight in fights[1:]:
        _strand(call, fight)
    if fights:
        bring(call, fights[0])
    voice = call.voice
    waiting = voice("campaign-moved-waiting", count=len(fights) - 1) if len(fights) > 1 else ""
    return Post(lines(voice("campaign-moved", campaign=moved.name, channel=now), waiting))
