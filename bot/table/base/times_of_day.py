"""Times of day as people write them."""

import re
from typing import NamedTuple

from bot.table.base.time_zones import find_zone, zone_named
from rules.durations import is_span

_NAMED_HOURS = {r"noon|midday|полдень|полудня": "12:00", r"midnight|полночь|полуночи": "00:00"}
# That many days would be «дней».
_NOT_DAYS = re.compile(r"(?:[56]|1[0-2]) дня")
_CLOCK = re.compile(
    r"(?P<lead>(?:at|until|till|to|в|до|к) )?(?P<hour>[0-9]{1,2})(?:[:.\-](?P<minute>[0-5][0-9]))?"
    r"(?P<unit> ?(?:o'clock|час(?:а|ов|ам)?|ч)\b)?"
    r"(?: ?(?P<half>[ap]\.?m\b\.?|(?:утра|дня|вечера|ночи)\b))?(?:,? (?P<zone>.+)|(?P<attached>[^\W\d].*))?"
)


class TimeOfDay(NamedTuple):
    # As "21:00".
    clock: str
    # None unless the text names one.
    zone: str | None


def read_time(text: str) -> TimeOfDay | None:
    """`21:00`, `21.00`, `9pm`, `noon`, `в 9 вечера`, each with or without a zone. `3 дня` and `21 ч` are spans."""
    written = " ".join(text.casefold().split())
    if is_span(text) and not _NOT_DAYS.fullmatch(written):
        return None
    for words, clock in _NAMED_HOURS.items():
        written = re.sub(rf"\b(?:12 )?(?:{words})\b", clock, written)
    found = _CLOCK.fullmatch(written)
    if found is None:
        return None
    zone = found["zone"] or found["attached"]
    hour = _hour(int(found["hour"]), found["half"])
    # A number alone is no time, but "21 мск" is.
    is_marked = found["lead"] or found["minute"] or found["half"] or (zone and find_zone(zone))
    if hour is None or not is_marked:
        return None
    return TimeOfDay(f"{hour:02}:{found['minute'] or '00'}", zone_named(zone) if zone else None)


def _hour(hour: int, half: str | None) -> int | None:
    """The hour out of 24, if there is such an hour."""
    if half is None:
        return hour % 24 if hour <= 24 else None
    # «11 ночи» comes before midnight, and «2 ночи» after it; «11 дня» comes before noon.
    if half == "ночи":
        afternoon = hour >= 9 and hour != 12
    elif half == "дня":
        afternoon = hour not in (10, 11)
    else:
        afternoon = half == "вечера" or half.startswith("p")
    if hour > 12:
        return hour if afternoon and hour < 24 else None
    if half == "вечера" and hour == 12:
        return 0
    return hour % 12 + 12 if afternoon else hour % 12
