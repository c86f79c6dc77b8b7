"""An imported fight that is unfinished and has no channel yet. A channel holds one, and threads do not travel."""

from sqlalchemy import select

from bot.store import models
from bot.store.models import Campaign, Fight, Round
from bot.table.base import access, audit
from bot.table.base.posts import Post
from bot.table.base.transaction import Call
from bot.table.base.user_text import matching
from bot.table.campaign import characters
from bot.table.fight import consent, lookup
from bot.table.fight.context import FightContext
from bot.table.messages import boards
from bot.table.rounds import lifecycle
from bot.table.server import channels
from rules.names import fold
from rules.notes import Refusal, note

# A parked fight is stored as over, so that nothing waits on it, and in no channel, so that nobody can read it.
NOWHERE = models.NOWHERE


def is_running(fight: Fight) -> bool:
    return not fight.over or fight.channel_id == NOWHERE


def parked(call: Call, campaign: Campaign) -> list[Fight]:
    waiting = select(Fight).filter_by(campaign_id=campaign.id, channel_id=NOWHERE).order_by(Fight.id)
    return list(call.session.scalars(waiting))


def reopen(call: Call, fight: Fight, channel_id: int) -> None:
    """With a new seed, and with no DM: players come by the board's button, which accepts their seat."""
    for seat in fight.seats:
        if seat.user_id:
            consent.assign(call, seat, seat.user_id)
        if seat.character:
            characters.release(call, seat.character)
    fight.channel_id, fight.over = channel_id, False
    context, last = FightContext(call, fight), fight.round
    if last.number == 0:
        last.phase = "muster"
        boards.redraw(call, fight)
        if not all(seat.reachable for seat in context.players):
            call.announce(fight, consent.offer(context.campaign, note("offer-muster")))
        return
    lifecycle.open_round(context, last.number + (last.phase == "resolved"), context.battle, quietly=True)
    if last.phase == "void":
        call.session.delete(call.session.get_one(Round, last.id))


def restore(call: Call, fight: str | None) -> Post:
    campaign = access.campaign_as_gm(call)
    if lookup.find(call):
        raise Refusal("fight-exists")
    waiting = [each for each in _waiting(call, campaign) if not fight or _is_called(each, fight)]
    if not waiting:
        raise Refusal("restore-nothing")
    consent.take_gm_part(call, campaign)
    title = waiting[0].title or campaign.name
    if waiting[0].stranded:
        audit.record(call, waiting[0], note("audit-fight-moved"))
        channels.bring(call, waiting[0])
        return Post(call.voice("fight-moved", fight=title))
    reopen(call, waiting[0], call.caller.channel_id)
    return Post(call.voice("restored", title=title))


def _waiting(call: Call, campaign: Campaign) -> list[Fight]:
    """The fights with no channel: those that have lost theirs, and those from a file."""
    return [*channels.stranded(call, campaign), *parked(call, campaign)]


def _is_called(fight: Fight, typed: str) -> bool:
    return typed == str(fight.id) or fold(typed) == fold(fight.title)


def waiting_fights(call: Call, typed: str) -> list[tuple[str, str]]:
    campaign = access.campaign_as_gm(call)
    return matching(typed, ((each.title or campaign.name, str(each.id)) for each in _waiting(call, campaign)))
