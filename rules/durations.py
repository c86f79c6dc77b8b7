"""Spans of time as people write them."""

import re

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
