"""Reading the values that a GM types."""

import re
from collections.abc import Iterable
from typing import Protocol, TypeVar

from rules.names import fold
from rules.notes import Label, Refusal, note

_WHOLE = re.compile(r"[+-]?[0-9]{1,18}")
_LARGEST = 10**18


class _Named(Protocol):
    @property
    def name(self) -> Label: ...


T = TypeVar("T", bound=_Named)


def whole(value: str, field: str, least: int = -_LARGEST, most: int = _LARGEST) -> int:
    text = "".join(value.replace("−", "-").split())
    if not _WHOLE.fullmatch(text):
        raise Refusal("bad-field", field=field, cause="whole", value=value[:60], limit="")
    number = int(text)
    if not least <= number <= most:
        cause, limit = ("small", least) if number < least else ("large", most)
        raise Refusal("bad-field", field=field, cause=cause, value=text, limit=limit)
    return number


def is_none(value: str) -> bool:
    return value.strip().casefold() in ("none", "нет", "0", "-")


def called(typed: str, things: Iterable[T]) -> T | None:
    """A thing by its key, if it has one, or by its name in either language."""
    things, word = list(things), fold(typed)
    by_key = (each for each in things if word and word == fold(getattr(each, "key", "")))
    by_name = (each for each in things if word in (fold(each.name.en), fold(each.name.ru)))
    return next(by_key, None) or next(by_name, None)


def one_of(typed: str, things: Iterable[T]) -> T:
    things = list(things)
    if found := called(typed, things):
        return found
    known = tuple(dict.fromkeys(each.name for each in things))[:25]
    raise Refusal("unknown-choice", value=typed[:60], known=known or (note("value-none"),))
