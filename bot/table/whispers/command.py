"""/whisper, and the button that replies to one."""

from sqlalchemy import select

from bot.store import reach
from bot.store.models import Campaign, Fight, Whisper
from bot.table.base import access, disposal
from bot.table.base.actions import action
from bot.table.base.posts import Box, Dialog, Post, paragraphs
from bot.table.base.transaction import Call
from bot.table.base.user_text import MAX_TITLE, offering, one_named
from bot.table.campaign import characters
from bot.table.fight import allies, lookup
from bot.table.fight.context import FightContext
from bot.table.whispers import sending
from rules.notes import Refusal
from rules.text.short_names import in_full

_LATEST = 5


def whisper(call: Call, to: str | None, text: str | None) -> Post:
    campaign, context = access.here(call), lookup.find(call)
    fight = context.fight if context else None
    if not text and not to:
        return _received(call, campaign)
    if not access.is_gm(call, campaign):
        if to:
            raise Refusal("whisper-only-to-gm")
        own = [each.name for each in characters.roster(call, campaign) if each.owner_id == call.user_id]
        if not own:
            raise Refusal("whisper-no-character")
        return _to_gms(call, campaign, sending.draft(call, campaign, fight, "to-gm", ", ".join(own), text or ""))
    known = _addressees(call, campaign, context)
    name = one_named(in_full(to, characters.roster(call, campaign)), known) if to else None
    if name is None:
        raise Refusal("whisper-to-whom", name=(to or "")[:MAX_TITLE], names=tuple(known)[:25])
    drafted = sending.draft(call, campaign, fight, "whisper", name, text or "")
    return Post(paragraphs(sending.shown(drafted, call.voice), sending.deliver(call, campaign, drafted, known[name])))


def _addressees(call: Call, campaign: Campaign, context: FightContext | None) -> dict[str, list[int]]:
    """The players behind each name. A fighter comes before a side of that name, so that a doubt tells fewer."""
    everybody = characters.roster(call, campaign)
    known = {each.name: [each.owner_id] for each in everybody}
    if context:
        seen = {fighter.name for fighter in context.battle.seen_by(context.viewer(call))}
        seats = [seat for seat in context.seats if seat.name in seen]
        known |= {seat.name: [seat.user_id] for seat in seats if seat.user_id}
        sides: dict[str, list[int]] = {}
        for seat in seats:
            fighter = context.battle[seat.name]
            listens = seat.user_id and seat.reachable and fighter.status != "left"
            if seat.user_id and listens and not allies.plays_against(context, seat.user_id, seat):
                sides.setdefault(fighter.side, []).append(seat.user_id)
        known |= {side: players for side, players in sides.items() if side not in known}
    if everybody:
        known.setdefault(call.voice.label("whisper-everybody"), [each.owner_id for each in everybody])
    return known


def addressees(call: Call, typed: str) -> list[tuple[str, str]]:
    return offering(typed, _addressees(call, access.campaign_as_gm(call), lookup.find(call)))


def _received(call: Call, campaign: Campaign) -> Post:
    """For whoever gets no DMs."""
    own = select(Whisper).filter_by(campaign_id=campaign.id, reader_id=call.user_id).order_by(Whisper.id.desc())
    rows, voice = call.session.scalars(own.limit(_LATEST)).all(), call.voice
    if not rows:
        return Post(voice("whisper-none", gm=int(access.is_gm(call, campaign))))
    shown = (sending.shown(row, voice) for row in reversed(rows))
    return Post(paragraphs(voice("whisper-latest"), *shown), sending.replying(rows[0], voice))


def _to_gms(call: Call, campaign: Campaign, drafted: Whisper, first: int | None = None) -> Post:
    """A reply goes to the GM who wrote. Anything else goes to those who do not play here, if there are any."""
    gms = reach.game_masters(campaign)
    fight = call.session.get(Fight, drafted.fight_id) if drafted.fight_id else None
    impartial = [each for each in gms if not (fight and any(seat.user_id == each for seat in fight.seats))]
    readers = [first] if first and first in gms else impartial or gms
    if not readers:
        raise Refusal("whisper-no-gm")
    return Post(paragraphs(sending.shown(drafted, call.voice), sending.deliver(call, campaign, drafted, readers)))


def tap_reply(call: Call, whisper_id: int, *texts: str) -> Post:
    heard = call.session.get(Whisper, whisper_id)
    campaign = call.session.get(Campaign, heard.campaign_id) if heard else None
    if heard is None or campaign is None or disposal.is_discarded(campaign):
        raise Refusal("expired")
    if heard.reader_id != call.user_id:
        raise Refusal("not-yours")
    call.campaign = campaign
    if heard.kind == "to-gm":
        access.require_gm(call, campaign)
    elif call.caller.guild_id != campaign.guild_id and not reach.takes_part(call.session, call.user_id, campaign):
        raise Refusal("seat-not-held")
    if not texts:
        box = Box(call.voice.label("box-whisper"), sending.MAX_WHISPER, required=True)
        return Post(dialog=Dialog(call.voice.label("button-reply"), action("reply", whisper_id), (box,)))
    fight = call.session.get(Fight, heard.fight_id) if heard.fight_id else None
    if heard.kind == "to-gm":
        drafted = sending.draft(call, campaign, fight, "whisper", heard.name, texts[0])
        receipt = sending.deliver(call, campaign, drafted, [heard.author_id])
        return Post(paragraphs(sending.shown(drafted, call.voice), receipt))
    # The whisper may have been for a whole side, and the GM needs to know who of it replies.
    own = [each.name for each in characters.roster(call, campaign) if each.owner_id == call.user_id]
    name = heard.name if heard.name in own or not own else ", ".join(own)
    return _to_gms(call, campaign, sending.draft(call, campaign, fight, "to-gm", name, texts[0]), heard.author_id)
