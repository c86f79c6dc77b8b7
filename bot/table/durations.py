"""Spans of time, times of day and time zones, as people write them."""

import re
from datetime import UTC, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from rules.notes import Note, Refusal, note

DAY = 24 * 60 * 60
LONGEST = 60 * DAY

_UNITS = {
    r"s|secs?|seconds?|с|сек|секунд[аыу]?": 1,
    r"m|mins?|minutes?|м|мин|минут[аыу]?": 60,
    r"h|hrs?|hours?|ч|час(?:а|ов)?": 60 * 60,
    r"d|days?|д|дн|дня|дней|день|сут|сутки|суток": DAY,
    r"w|weeks?|н|нед|недел[яиью]": 7 * DAY,
}
_PART = re.compile(r"\s*([0-9]{1,7}(?:[.,][0-9]{1,2})?)\s*([^\W\d]+)\.?,?\s*")
_NONE = re.compile(r"off|none|no|0|нет|выкл|без")
_CLOCK = re.compile(r"([01]?[0-9]|2[0-3]):([0-5][0-9])")
_OFFSET = re.compile(r"(?:utc|gmt)?\s*([+\-−])\s*(0?[0-9]|1[0-4])(?::([0-5][0-9]))?")
_CITIES = {"москва": "Europe/Moscow", "мск": "Europe/Moscow", "msk": "Europe/Moscow", "utc": "UTC", "gmt": "UTC"}


def seconds_in(text: str, longest: int = LONGEST) -> int:
    """`1d 12h`, `90 мин`; `off` is 0."""
    rest, total = text.strip().casefold(), 0.0
    if _NONE.fullmatch(rest):
        return 0
    while part := _PART.match(rest):
        unit = next((size for names, size in _UNITS.items() if re.fullmatch(names, part[2])), None)
        if unit is None:
            break
        total, rest = total + float(part[1].replace(",", ".")) * unit, rest[part.end() :]
    if rest or not text.strip():
        raise Refusal("bad-duration", value=text[:60])
    if total > longest:
        raise Refusal("duration-too-long", limit=span(longest))
    return round(total)


def span(seconds: int) -> Note:
    parts = []
    for unit, size in (("days", DAY), ("hours", 3600), ("minutes", 60), ("seconds", 1)):
        count, seconds = divmod(seconds, size)
        parts += [note(f"span-{unit}", count=count)] * bool(count)
    return note("as-is", text=tuple(parts)) if parts else note("value-none")


def time_of_day(text: str) -> str | None:
    found = _CLOCK.fullmatch(text.strip())
    return f"{int(found[1]):02}:{found[2]}" if found else None


@cache
def zone_names() -> list[str]:
    # Etc/GMT+3 is three hours behind UTC, which nobody who picks it expects.
    return ["UTC", *sorted(name for name in available_timezones() if "/" in name and not name.startswith("Etc/"))]


def zone_named(text: str) -> str:
    """The name to store for `Europe/Moscow`, `moscow` or `UTC+3`."""
    asked = text.strip().casefold()
    if offset := _OFFSET.fullmatch(asked):
        return f"UTC{offset[1].replace('−', '-')}{int(offset[2]):02}:{offset[3] or '00'}"
    asked = _CITIES.get(asked, asked).casefold().replace(" ", "_")
    found = [name for name in zone_names() if asked in (name.casefold(), name.casefold().rpartition("/")[2])]
    if len(found) != 1:
        raise Refusal("bad-timezone", value=text[:60])
    return found[0]


def _zone(name: str) -> tzinfo:
    if offset := _OFFSET.fullmatch(name.casefold()):
        return timezone(int(f"{offset[1]}1") * timedelta(hours=int(offset[2]), minutes=int(offset[3])))
    return ZoneInfo(name)


def next_time(clock: str, zone_name: str, after: datetime) -> datetime:
    """When the zone's clocks next show that time."""
    zone = _zone(zone_name)
    days = (after.astimezone(zone).date() + timedelta(days=ahead) for ahead in range(3))
    moments = (datetime.combine(day, time.fromisoformat(clock), zone).astimezone(UTC) for day in days)
    return next(moment for moment in moments if moment >= after)
