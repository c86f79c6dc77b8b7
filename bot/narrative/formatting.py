"""Filling in a Fluent pattern with plain digits and with text of any length, and leaving the library as it is."""

import re
import secrets
from collections.abc import Mapping
from typing import Any

from fluent.runtime import FluentBundle
from fluent.runtime.resolver import CurrentEnvironment, Pattern, ResolverEnvironment
from fluent.runtime.types import FluentType

from bot.narrative.markup import escape

# No variant's key is longer, so a longer text selects nothing and can be left out while the pattern is filled in.
_LONGEST_SELECTOR = 64
# Random, so that nobody can type it.
_MARK = secrets.token_hex(8)
_STAND_IN = re.compile(rf"{_MARK}<(.*?)>")


class Text(FluentType, str):
    """Selects a variant by its raw value, and is shown escaped."""

    def format(self, locale: Any) -> str:  # type: ignore[override]
        return escape(self)


class Digits(FluentType, int):
    """Plain digits in any language: many of our numbers are ids and timestamps, which Babel would group, and slowly."""

    def format(self, locale: Any) -> str:
        return int.__repr__(self)


def filled(wording: FluentBundle, pattern: Pattern, arguments: dict[str, Any]) -> tuple[str, list[Exception]]:
    """The text, and what went wrong. Each argument is a `Text`, a `Digits`, or a string to show as it stands."""
    text, errors = _resolved(wording, pattern, arguments)
    if errors:
        # Fluent's guard against runaway wording is shorter than a large fight's list of names.
        return _around_long_texts(wording, pattern, arguments)
    return text, errors


def _resolved(wording: FluentBundle, pattern: Pattern, arguments: dict[str, Any]) -> tuple[str, list[Exception]]:
    # `FluentBundle.format_pattern` does just this, but first turns every integer into one that Babel formats.
    errors: list[Exception] = []
    try:
        text = pattern(ResolverEnvironment(context=wording, current=CurrentEnvironment(args=arguments), errors=errors))
    except ValueError as error:
        return "", [error]
    return str(text), errors


def _around_long_texts(
    wording: FluentBundle, pattern: Pattern, arguments: Mapping[str, Any]
) -> tuple[str, list[Exception]]:
    long = {
        name: escape(value) if isinstance(value, Text) else value
        for name, value in arguments.items()
        if isinstance(value, str) and len(value) > _LONGEST_SELECTOR
    }
    text, errors = _resolved(wording, pattern, {**arguments, **{name: f"{_MARK}<{name}>" for name in long}})
    return _STAND_IN.sub(lambda found: long[found[1]], text), errors
