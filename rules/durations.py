"""Spans of time as people write them."""

import re

from rules.notes import Note, Refusal, note

DAY = 24 * 60 * 60
LONGEST = 60 * DAY

_MINUTE = 60
_HOUR = 60 * 60
_UNITS = {
    r"s|secs?|seconds?|с|сек|секунд[аыу]?": 1,
    r"m|mins?|minutes?|м|мин|минут[аыу]?": _MINUTE,
    r"h|hrs?|hours?|ч|час(?:а|ов|ик|ика)?": _HOUR,
    r"d|days?|д|дн|дня|дней|день|сут|сутки|суток": DAY,
    r"w|wks?|weeks?|н|нед|недел[яиью]": 7 * DAY,
    r"fortnights?": 14 * DAY,
    r"mos?|months?|мес|месяц(?:а|ев)?": 30 * DAY,
    r"y|yrs?|years?|г|года?|лет": 365 * DAY,
}
_NUMBERS = {
    r"half an?|half|пол(?!тор|день)": 0.5,
    r"(?:a )?quarter(?: of)?(?: an?)?|четверть": 0.25,
    r"полтор[аы]": 1.5,
    r"(?:a )?couple(?: of)?|two|дв[ае]|двое|пар[ау]": 2,
    r"one|an?|один|одн[ауи]": 1,
    r"three|три|трое": 3,
    r"four|четыре|четверо": 4,
    r"five|пять|пятеро": 5,
    r"six|шесть": 6,
    r"seven|семь": 7,
    r"eight|восемь": 8,
    r"nine|девять": 9,
    r"ten|десять": 10,
    r"twelve|двенадцать": 12,
    r"fifteen|пятнадцать": 15,
    r"twenty|двадцать": 20,
    r"thirty|тридцать": 30,
    r"forty|сорок": 40,
}
# Longer than any span that can be read. It keeps the patterns from working through a whole message.
_LONGEST_TEXT = 200
_NONE = re.compile(r"off|none|no|never|0|нет|выкл|без|без срока|никогда")
_LEAD_IN = re.compile(r"^(?:(?:\+|(?:by|for|in|another|на|через|еще)\b) ?)+")
_HALF = r" (?:and a half|с половиной)"
_PART = re.compile(
    rf"(?:(?P<digits>[0-9]{{1,7}}(?:[.,][0-9]{{1,2}})?)|(?P<word>{'|'.join(_NUMBERS)})(?:(?=[ -])|(?<=пол)))"
    rf"(?P<half>{_HALF})?[ -]?(?:more )?(?P<unit>[^\W\d]+)(?P<half_after>{_HALF})?\.?,? ?(?:(?:and|и) )?"
)
# «Сутки» and "week" are one of each.
_LONE_UNIT = re.compile(
    r"^(?=(?:minute|hour|day|week|fortnight|month|year|минут[ау]|час(?:ик)?|день|сутки|недел[яю]|месяц|год)\b)"
)
_BARE_MINUTES = re.compile(r"(?<=[0-9])( ?(?:h|ч) ?[0-5][0-9])$")
_HOURS_AND_MINUTES = re.compile(r"([0-9]{1,4}):([0-5][0-9])(?: ?(?:h|ч))?")


def seconds_in(text: str, longest: int = LONGEST) -> int:
    """`1d 12h`, `90 мин`, `+1:30`, `half an hour`, `сутки`; `off` is 0."""
    total = _seconds(text)
    if total is None:
        raise Refusal("bad-duration", value=text[:60])
    if total > longest:
        raise Refusal("duration-too-long", limit=span(longest))
    return round(total)


def is_span(text: str) -> bool:
    return _seconds(text) is not None


def _seconds(text: str) -> float | None:
    written = " ".join(text.casefold().replace("ё", "е").split())
    if _NONE.fullmatch(written):
        return 0
    rest = _LEAD_IN.sub("", written)
    if not rest or len(rest) > _LONGEST_TEXT:
        return None
    # A bare 1:30 may be a time of day, or minutes and seconds.
    if (clock := _HOURS_AND_MINUTES.fullmatch(rest)) and not written.replace(":", "").isdecimal():
        return int(clock[1]) * _HOUR + int(clock[2]) * _MINUTE
    rest = _LONE_UNIT.sub("1 ", _BARE_MINUTES.sub(r"\1m", rest))
    total = 0.0
    while part := _PART.match(rest):
        unit = next((size for names, size in _UNITS.items() if re.fullmatch(names, part["unit"])), None)
        if unit is None:
            return None
        total, rest = total + _amount(part) * unit, rest[part.end() :]
    return None if rest else total


def _amount(part: re.Match[str]) -> float:
    if part["digits"]:
        amount = float(part["digits"].replace(",", "."))
    else:
        amount = next(number for words, number in _NUMBERS.items() if re.fullmatch(words, part["word"]))
    return amount + 0.5 if part["half"] or part["half_after"] else amount


def span(seconds: int) -> Note:
    parts = []
    for unit, size in (("days", DAY), ("hours", _HOUR), ("minutes", _MINUTE), ("seconds", 1)):
        count, seconds = divmod(seconds, size)
        if count:
            parts.append(note(f"span-{unit}", count=count))
    return note("as-is", text=tuple(parts)) if parts else note("value-none")
