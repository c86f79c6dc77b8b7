"""/quiet."""

import re
from dataclasses import asdict, replace

from sqlalchemy import select, union

from bot.store.models import GIVEN, Campaign, Fight, GameMaster, Seat
from bot.table.attention.own_fights import running
from bot.table.base import access, disposal
from bot.table.base.campaign_options import CampaignOptions, options_of
from bot.table.base.posts import Post, clip, lines
from bot.table.base.time_zones import zone_label, zone_named
from bot.table.base.times_of_day import TimeOfDay, read_time
from bot.table.base.transaction import Call
from bot.table.fight import quiet_hours, timers
from bot.table.fight.quiet_hours import QuietHours
from rules.durations import span
from rules.notes import Refusal

_LONGEST_TEXT = 100
_OFF = re.compile(r"off|none|no|never|0|нет|никогда|выкл\.?|выключить|отключить|убрать|снять")
_FROM = re.compile(r"^(?:from|between|с|со|от) ")
# In order of trust: a bare hyphen may also be that of «23-00» or of UTC-3.
_SEPARATORS = (re.compile(r" (?:to|until|till|and|до|-) | ?[–—] ?"), re.compile(r" ?- ?"))


def set_hours(call: Call, hours: str | None, timezone: str | None) -> Post:
    """Set the caller's quiet hours, or with no option show them."""
    campaigns = _campaigns(call)
    call.campaign = campaigns[0] if campaigns else None
    before = quiet_hours.of_user(call, call.user_id)
    written = " ".join((hours or "").casefold().split())
    zone = zone_named(timezone) if timezone else None
    if _OFF.fullmatch(written):
        after = None
    elif written:
        after = _read(call, written, zone, before.zone if before else _zone_of(campaigns))
    elif zone and before is None:
        raise Refusal("quiet-needs-hours")
    else:
        after = replace(before, zone=zone) if before and zone else before
    answer = _described(call, after)
    if after != before:
        call.player.quiet_hours = asdict(after) if after else None
        call.session.flush()
        for context in running(call):
            if context.is_open:
                timers.set_wake_time(context)
    return answer


def _described(call: Call, hours: QuietHours | None) -> Post:
    voice = call.voice
    if hours is None:
        return Post(voice("quiet-none"))
    length, zone = span(int(hours.length.total_seconds())), zone_label(hours.zone, call.now)
    return Post(
        lines(voice("quiet-set", start=hours.start, end=hours.end, span=length, zone=zone), voice("quiet-hint"))
    )


def _read(call: Call, written: str, chosen_zone: str | None, usual_zone: str) -> QuietHours:
    times = _two_times(_FROM.sub("", written)) if len(written) <= _LONGEST_TEXT else None
    if times is None:
        raise Refusal("quiet-unclear", value=clip(written, _LONGEST_TEXT))
    start, end = times
    if start.clock == end.clock:
        raise Refusal("quiet-all-day")
    zones = list(dict.fromkeys(filter(None, (start.zone, end.zone, chosen_zone))))
    if len(zones) > 1:
        raise Refusal("quiet-two-zones", first=zone_label(zones[0], call.now), second=zone_label(zones[1], call.now))
    return QuietHours(start.clock, end.clock, zones[0] if zones else usual_zone)


def _two_times(written: str) -> tuple[TimeOfDay, TimeOfDay] | None:
    for separator in _SEPARATORS:
        for found in separator.finditer(written):
            # With "at", a number alone is an hour.
            start, end = (read_time(f"at {part}") for part in (written[: found.start()], written[found.end() :]))
            if start and end:
                return start, end
    return None


def _campaigns(call: Call) -> list[Campaign]:
    """The campaign of this channel, or else those that the caller has a part in, the newest first."""
    if here := access.find(call):
        return [here]
    played = select(Fight.campaign_id).join(Seat).where(Seat.user_id == call.user_id, Seat.consent == GIVEN)
    mastered = select(GameMaster.campaign_id).filter_by(user_id=call.user_id, consent=GIVEN)
    own = select(Campaign).where(Campaign.id.in_(union(played, mastered))).order_by(Campaign.id.desc())
    return [each for each in call.session.scalars(own) if not disposal.is_discarded(each)]


def _zone_of(campaigns: list[Campaign]) -> str:
    """A zone that some GM has chosen says more than the default does."""
    default = CampaignOptions().timezone
    zones = (options_of(each).timezone for each in campaigns)
    return next((zone for zone in zones if zone != default), default)
