"""A campaign's channel: losing it, and /campaign move."""

from sqlalchemy import ColumnElement, select, update

from bot.narrative.voice import Voice
from bot.store.models import NOWHERE, Campaign, Fight, Parcel
from bot.table import audit, campaigns, consent, staff
from bot.table.customs import customs_of
from bot.table.posts import Post, lines
from bot.table.server import suspension
from bot.table.table import Call, Tx, language_of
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
    customs = customs_of(fight.campaign)
    if fight.round.deadline or customs.deadline_after or customs.deadline_at:
        suspension.suspend(tx, fight)


def stranded(tx: Tx, campaign: Campaign) -> list[Fight]:
    return [fight for fight in suspension.running_fights(tx, campaign) if fight.stranded]


def bring(call: Call, fight: Fight) -> None:
    """Go on with a fight in the caller's channel or thread. Its seed and its sealed orders stay as they are."""
    _redirect(call, Parcel.fight_id == fight.id)
    fight.channel_id, fight.stranded, fight.round.board_id = call.caller.channel_id, False, None
    call.redraw_board(fight)
    suspension.resume(call, fight)


def _redirect(call: Call, which: ColumnElement[bool]) -> None:
    waiting = update(Parcel).where(which, ~Parcel.private)
    call.session.execute(waiting.values(address=call.caller.channel_id, held=False, not_before=None))


def move(call: Call, campaign: str | None) -> Post:
    occupant = campaigns.find(call)
    moved = campaigns.in_server(call, campaign)
    if occupant:
        raise Refusal("campaign-exists", name=occupant.name)
    consent.take_gm_part(call, moved)
    old_id, was_stranded = moved.channel_id, moved.stranded
    moved.channel_id, moved.stranded = call.caller.parent_id or call.caller.channel_id, False
    was, now = (note("mention-channel", channel=each) for each in (old_id, call.caller.channel_id))
    audit.record(call, moved, note("audit-campaign-moved"), [note("was-now", before=was, after=now)])

    # A fight's log is asked for where the fight was. One that an import has parked is in no channel.
    finished = select(Fight.id).where(Fight.campaign_id == moved.id, Fight.over, Fight.channel_id != NOWHERE)
    _redirect(call, Parcel.fight_id.in_(finished) | (Parcel.address == old_id))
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
