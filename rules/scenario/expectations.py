"""A scenario's `expect`, held against a game's summary of the battle."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from rules.fields import keyword
from rules.names import fold
from rules.notes import Lines, Note, Refusal, note
from rules.system import Json


def unmet(expect: Json, summary: Json) -> Lines:
    """What differs. A key names a fighter, or a part of the summary such as `distances`."""
    known = {**summary["fighters"], **{key: part for key, part in summary.items() if key not in summary["fighters"]}}
    return list(_differences(expect, known, ("expect",)))


def _differences(expected: Any, actual: Any, path: tuple[str, ...]) -> Iterator[Note]:
    if not isinstance(actual, Mapping):
        if _plain(expected) != _plain(actual):
            yield note("scenario-unmet", field=".".join(path[1:]), expected=_shown(expected), actual=_shown(actual))
    elif isinstance(expected, Mapping):
        for written, inner in expected.items():
            key = _key(written, actual, path)
            yield from _differences(inner, actual[key], (*path, key))
    else:
        raise Refusal("bad-field", field=".".join(path), cause="table", value=_shown(expected), limit="")


def _key(written: str, actual: Mapping[str, Any], path: tuple[str, ...]) -> str:
    if written in actual:
        return written
    for key in actual:
        # A pair may be written either way round.
        if sorted(map(fold, key.split("|"))) == sorted(map(fold, written.split("|"))):
            return key
    raise Refusal("scenario-unknown-expectation", field=".".join((*path, written[:60])), known=tuple(actual)[:25])


def _plain(value: Any) -> Any:
    if isinstance(value, list):
        return [_plain(each) for each in value]
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    # TOML has no null, so "none" stands for it.
    text = str(value).strip().casefold() or "none"
    return keyword(text) if text[0].isalpha() else text


def _shown(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)[:120]
