"""/campaign delete."""

from sqlalchemy import func, select

from bot.narrative.voice import Voice
from bot.store.models import Campaign, Fight
from bot.table.base import access, disposal
from bot.table.base.actions import action
from bot.table.base.caller import language_of
from bot.table.base.posts import Button, Post
from bot.table.base.transaction import Call
from bot.table.campaign import characters, staff
from rules.notes import Refusal, note


def warn(call: Call, campaign: str | None) -> Post:
    doomed, voice = access.in_server(call, campaign), call.voice
    fights = call.session.scalar(select(func.count(Fight.id)).filter_by(campaign_id=doomed.id)) or 0
    cast = len(characters.roster(call, doomed))
    confirm = Button(voice.label("button-forget-confirm"), action("delete-campaign", doomed.id), "danger")
    return Post(voice("campaign-delete-warning", campaign=doomed.name, characters=cast, fights=fights), (confirm,))


def confirm(call: Call, campaign_id: int) -> Post:
    campaign = call.session.get(Campaign, campaign_id)
    if campaign is None or disposal.is_discarded(campaign):
        raise Refusal("expired")
    call.campaign = access.require_gm(call, campaign)
    news = note("campaign-deleted-by", campaign=campaign.name, user=call.user_id)
    staff.tell_gms(call, campaign, news, but=call.user_id)
    if not campaign.stranded:
        in_its_thread = call.caller.parent_id == campaign.channel_id
        channel_id = call.caller.channel_id if in_its_thread else campaign.channel_id
        call.send(channel_id, Post(Voice(language_of(campaign.language)).say(news)))
    disposal.discard(call, campaign)
    return Post(call.voice("campaign-deleted", campaign=campaign.name), in_place=True)
