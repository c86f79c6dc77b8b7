"""Time zones as people write them."""

import re
from datetime import UTC, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel.core import get_global
from babel.dates import get_timezone_location

from rules.notes import Label, Refusal

_MOSCOW_OFFSET = timedelta(hours=3)
_WIDEST_OFFSET = timedelta(hours=15)
_OFFSET = re.compile(
    r"(?:utc|gmt|(?P<moscow>мск|msk))?\s*(?P<sign>[+\-−–])\s*(?P<hours>0?[0-9]|1[0-4])(?::?(?P<minutes>[0-5][0-9]))?"
)
_IN_LABEL = re.compile(r".*\(([^(),]+), UTC[^()]*\)")
_AROUND_ZONE = re.compile(r"^(?:по|in) | (?:standard |daylight )?time$| времени$| время$")
_CASE_ENDING = re.compile("[аеуиыяюь]$")
# What CLDR does not list: abbreviations, and large cities that give their name to no zone.
# Whoever writes EST in July means New York's clocks, so an abbreviation follows daylight saving.
_OTHER_NAMES = {
    "UTC": "utc, gmt, гринвич",
    "Europe/Moscow": "мск, msk, московское, московскому, санкт-петербург, петербург, питер, спб, saint petersburg, "
    "st petersburg, казань, kazan, нижний новгород, ростов-на-дону, краснодар, воронеж",
    "Asia/Yekaterinburg": "екб, ekaterinburg, пермь, perm, уфа, ufa, челябинск, chelyabinsk, тюмень",
    "Asia/Novosibirsk": "нск",
    "Asia/Vladivostok": "хабаровск, khabarovsk",
    "Asia/Almaty": "астана, astana, алма-ата",
    "Asia/Shanghai": "пекин, beijing",
    "Asia/Kolkata": "дели, delhi",
    "America/New_York": "et, est, edt, eastern",
    "America/Chicago": "ct, cst, cdt, central",
    "America/Denver": "mt, mst, mdt, mountain",
    "America/Los_Angeles": "pt, pst, pdt, pacific",
    "Europe/London": "bst, uk",
    "Europe/Lisbon": "wet",
    "Europe/Berlin": "cet, cest",
    "Europe/Athens": "eet, eest",
    "Asia/Tokyo": "jst",
    "Asia/Seoul": "kst",
    "Australia/Sydney": "aest, aedt",
}


@cache
def zone_names() -> list[str]:
    # Etc/GMT+3 is three hours behind UTC, which nobody who picks it expects.
    return ["UTC", *sorted(name for name in available_timezones() if "/" in name and not name.startswith("Etc/"))]


def _key(text: str) -> str:
    return " ".join(re.sub(r"[-_.'’]", " ", text.casefold().replace("ё", "е")).split())


def _city(name: str, language: str) -> str:
    return get_timezone_location(ZoneInfo(name), locale=language, return_city=True)


@cache
def _spellings() -> dict[str, set[str]]:
    """Each zone's cities and other names. An old name, such as Asia/Istanbul, counts as today's."""
    renamed, known = get_global("zone_aliases"), set(zone_names())
    spellings: dict[str, set[str]] = {}
    for name in zone_names():
        current = renamed[name] if renamed.get(name) in known else name
        spellings.setdefault(current, set()).add(_key(name.rpartition("/")[2]))
    for name, words in spellings.items():
        if name != "UTC":
            words.update(_key(_city(name, language)) for language in ("en", "ru"))
    for name, others in _OTHER_NAMES.items():
        taken = set(map(_key, others.split(", ")))
        for words in spellings.values():
            words.difference_update(taken)
        spellings[name].update(taken)
    return spellings


def zone_named(text: str) -> str:
    """The name to store for `Europe/Moscow`, `Екатеринбург`, `EST`, `UTC+3`, `МСК+2` or a zone's label."""
    if name := find_zone(text):
        return name
    raise Refusal("bad-timezone", value=text[:60])


def find_zone(text: str) -> str | None:
    labelled = _IN_LABEL.fullmatch(text.strip())
    asked = _AROUND_ZONE.sub("", (labelled[1] if labelled else text).strip(" ()").casefold())
    if asked == "utc-00:00":
        # A stored name must read as itself.
        return asked.upper()
    if (offset := _offset(asked)) is not None:
        return _offset_name(offset) if abs(offset) < _WIDEST_OFFSET else None
    key = _key(asked)
    found = [name for name in zone_names() if _key(name) == key]
    found = found or [name for name, words in _spellings().items() if key in words]
    # «По Москве», «по Екатеринбургу».
    stem = _CASE_ENDING.sub("", key)
    found = found or [
        name for name, words in _spellings().items() if any(_CASE_ENDING.sub("", word) == stem for word in words)
    ]
    return found[0] if len(found) == 1 else None


def _offset(text: str) -> timedelta | None:
    found = _OFFSET.fullmatch(text)
    if found is None:
        return None
    offset = timedelta(hours=int(found["hours"]), minutes=int(found["minutes"] or 0))
    if found["sign"] != "+":
        offset = -offset
    return offset + _MOSCOW_OFFSET if found["moscow"] else offset


def _offset_name(offset: timedelta) -> str:
    hours, minutes = divmod(abs(offset) // timedelta(minutes=1), 60)
    return f"UTC{'-' if offset < timedelta(0) else '+'}{hours:02}:{minutes:02}"


def zone_info(name: str) -> tzinfo:
    offset = _offset(name.casefold())
    return ZoneInfo(name) if offset is None else timezone(offset)


def zone_label(name: str, now: datetime) -> Label:
    """A zone as it is shown back and offered: «Москва (Europe/Moscow, UTC+03:00)»."""
    if "/" not in name:
        return Label(name, name)
    detail = f"({name}, {_offset_name(now.astimezone(zone_info(name)).utcoffset() or timedelta(0))})"
    return Label(f"{_city(name, 'en')} {detail}", f"{_city(name, 'ru')} {detail}")


def zones_like(typed: str) -> list[str]:
    """Zones to offer for what has been typed so far, in either language, the likeliest first."""
    key, spellings = _key(typed), _spellings()
    if not key:
        return list(dict.fromkeys(["Europe/Moscow", *_OTHER_NAMES, *spellings]))
    meant = find_zone(typed)
    starting = [name for name, words in spellings.items() if any(word.startswith(key) for word in words)]
    holding = [name for name, words in spellings.items() if any(key in word for word in (*words, _key(name)))]
    return list(dict.fromkeys(filter(None, [meant, *starting, *holding])))


def next_time(clock: str, zone_name: str, after: datetime) -> datetime:
    """When the zone's clocks next show that time."""
    zone = zone_info(zone_name)
    days = (after.astimezone(zone).date() + timedelta(days=ahead) for ahead in range(3))
    moments = (datetime.combine(day, time.fromisoformat(clock), zone).astimezone(UTC) for day in days)
    return next(moment for moment in moments if moment >= after)
