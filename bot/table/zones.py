"""Times of day and time zones, as people write them."""

import re
from datetime import UTC, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from rules.notes import Refusal

_CLOCK = re.compile(r"([01]?[0-9]|2[0-3]):([0-5][0-9])")
_OFFSET = re.compile(r"(?:utc|gmt)?\s*([+\-−])\s*(0?[0-9]|1[0-4])(?::([0-5][0-9]))?")
_CITIES = {"москва": "Europe/Moscow", "мск": "Europe/Moscow", "msk": "Europe/Moscow", "utc": "UTC", "gmt": "UTC"}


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
