"""An entry's fields as `field = value` lines. They are written as TOML, and read more forgivingly."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from typing import Any

import tomli_w

from bot import files
from rules.fields import keyword
from rules.homebrew import Fields
from rules.notes import Refusal

_LINE = re.compile(r"""((?:"[^"]*"|[^=:"])+)[=:](.*)""")
_KEY_PART = re.compile(r'\s*"([^"]*)"\s*|([^."]+)')
# A `story`, which is no table: `{who} strikes`.
_OPENS_WITH_PLACEHOLDER = re.compile(r"\{[\w -]+\}.")
_QUOTES = "\"'“”„«»"


class Bare(str):
    """A word of the form's own, which is written without quotes."""


def written(fields: Mapping[str, Any]) -> list[str]:
    """One line a field, with dots for nested ones. The form is read line by line, so no list may be wrapped."""
    return list(_lines(fields, ""))


def document(entries: Mapping[str, Mapping[str, Mapping[str, Any]]]) -> str:
    """A catalogue file."""
    return tomli_w.dumps(_without_unset(entries))


def _without_unset(value: Any) -> Any:
    """TOML has no null, and a field that is left out gets its default."""
    if isinstance(value, Mapping):
        return {field: _without_unset(inner) for field, inner in value.items() if inner is not None}
    if isinstance(value, list | tuple):
        return [_without_unset(inner) for inner in value]
    return value


def _lines(table: Mapping[str, Any], path: str) -> Iterator[str]:
    for field, value in table.items():
        if isinstance(value, Mapping) and value:
            yield from _lines(value, f"{path}{_key(field)}.")
        elif value is not None:
            yield f"{path}{_key(field)} = {_on_one_line(value)}"


def _key(key: str) -> str:
    if isinstance(key, Bare):
        return key
    return tomli_w.dumps({key: 0}).removesuffix(" = 0\n")


def _on_one_line(value: Any) -> str:
    if isinstance(value, Bare):
        return value
    if isinstance(value, Mapping):
        return "{" + ", ".join(_lines(value, "")) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_on_one_line, value)) + "]"
    return tomli_w.dumps({"value": value}).removeprefix("value = ").removesuffix("\n")


def read(text: str) -> Fields:
    fields: Fields = {}
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not line or line.startswith(("#", "```")):
            continue
        found = _LINE.fullmatch(line)
        path = [quoted or keyword(bare) for quoted, bare in _KEY_PART.findall(found[1])] if found else []
        if not found or not 0 < len(path) <= files.MAX_DEPTH:
            raise Refusal("catalog-bad-line", line=number, text=line[: files.LONGEST_QUOTE])
        table = fields
        for part in path[:-1]:
            table = table.setdefault(part, {})
            if not isinstance(table, dict):
                raise Refusal("catalog-twice", name=part[: files.LONGEST_QUOTE])
        if path[-1] in table:
            raise Refusal("catalog-twice", name=".".join(path)[: files.LONGEST_QUOTE])
        table[path[-1]] = _value(found[2].strip(), number)
    return fields


def _value(text: str, line: int) -> Any:
    """A TOML value if it is one. Otherwise text, or a flat list of texts, with or without quotes."""
    try:
        return tomllib.loads(f"value = {text}")["value"]
    except (ValueError, RecursionError):
        listed = text.startswith("[") and text.endswith("]")
        inside = text[1:-1] if listed else text
        if _OPENS_WITH_PLACEHOLDER.match(text):
            return text
        if inside.startswith(("[", "{")) or (listed and re.search(r"[\[\]{}]", inside)):
            raise Refusal("catalog-bad-line", line=line, text=text[: files.LONGEST_QUOTE]) from None
        if listed:
            return [unquoted(each.strip()) for each in inside.split(",") if each.strip()]
        return unquoted(text)


def unquoted(text: str) -> str:
    return text[1:-1] if len(text) > 1 and text[0] in _QUOTES and text[-1] in _QUOTES else text
