"""When somebody will be back, as they write it: a span, a time of day, a weekday or a date."""

import re
from datetime import UTC, date, datetime, time, timedelta
from functools import cache

from babel.dates import get_day_names, get_month_names

from bot.table.base.time_zones import next_time, zone_info
from bot.table.base.times_of_day import read_time
from rules.durations import LONGEST, is_span, seconds_in, span
from rules.notes import Refusal
from rules.text.dictionary import lemmas

_QUOTED = 60
_UNTIL = re.compile(r"^(?:until|till|to|до) ")
_DATES = (
    re.compile(r"(?P<year>[0-9]{4})-(?P<month>[0-9]{1,2})-(?P<day>[0-9]{1,2})"),
    re.compile(r"(?P<day>[0-9]{1,2})\.(?P<month>0?[1-9]|1[0-2])(?:\.(?P<year>[0-9]{4}|[0-9]{2}))?"),
    re.compile(r"(?P<day>[0-9]{1,2})(?:st|nd|rd|th|-?го)? (?:of )?(?P<month>[^\W\d]+)\.?(?: (?P<year>[0-9]{4}))?"),
    re.compile(r"(?P<month>[^\W\d]+)\.? (?P<day>[0-9]{1,2})(?:st|nd|rd|th)?(?:,? (?P<year>[0-9]{4}))?"),
)
_CENTURY = 2000
_WEEK = 7


@cache
def _months() -> dict[str, int]:
    names = (get_month_names(width, locale=each) for width in ("wide", "abbreviated") for each in ("en", "ru"))
    return {name.casefold().rstrip("."): number for each in names for number, name in each.items()}


@cache
def _weekdays() -> dict[str, int]:
    names = (get_day_names(width, locale=each) for width in ("wide", "abbreviated") for each in ("en", "ru"))
    return {name.casefold(): number for each in names for number, name in each.items()}


def return_time(text: str, zone: str, now: datetime) -> datetime:
    """A day means its start, in the given zone."""
    written = " ".join(text.casefold().split())
    try:
        day = _day(_UNTIL.sub("", written), now.astimezone(zone_info(zone)).date())
    except ValueError:
        raise Refusal("away-bad-span", value=text[:_QUOTED]) from None
    if day:
        moment = datetime.combine(day, time(), zone_info(zone))
        if moment <= now:
            raise Refusal("away-in-the-past")
        if moment - now > timedelta(seconds=LONGEST):
            raise Refusal("duration-too-long", limit=span(LONGEST))
        return moment.astimezone(UTC)
    if clock := read_time(written):
        return next_time(clock.clock, clock.zone or zone, now + timedelta(seconds=1))
    if is_span(written) and (seconds := seconds_in(written)):
        return now + timedelta(seconds=seconds)
    raise Refusal("away-bad-span", value=text[:_QUOTED])


def _day(written: str, today: date) -> date | None:
    """Raises ValueError for a date that no calendar has."""
    if written in ("tomorrow", "завтра"):
        return today + timedelta(days=1)
    for word in (written, *lemmas(written)):
        if word in _weekdays():
            return today + timedelta(days=(_weekdays()[word] - today.weekday()) % _WEEK or _WEEK)
    for found in filter(None, (pattern.fullmatch(written) for pattern in _DATES)):
        month = int(found["month"]) if found["month"].isdecimal() else _months().get(found["month"])
        if month is None:
            continue
        day = int(found["day"])
        if year := found["year"]:
            return date(int(year) + (_CENTURY if len(year) == 2 else 0), month, day)
        return date(today.year + ((month, day) < (today.month, today.day)), month, day)
    return None
