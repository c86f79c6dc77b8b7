"""An entry's fields as `field = value` lines. They are written as TOML, and read more forgivingly."""

import json
import re
import tomllib
from collections.abc import Iterator, Mapping
from typing import Any

from bot import files
from rules.fields import keyword
from rules.homebrew import Fields
from rules.notes import Refusal

_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")
_LINE = re.compile(r"""((?:"[^"]*"|[^=:"])+)[=:](.*)""")
_KEY_PART = re.compile(r'\s*"([^"]*)"\s*|([^."]+)')
_QUOTES = "\"'“”„«»"


def written(fields: Mapping[str, Any]) -> list[str]:
    return list(_lines(fields, ""))


def document(entries: Mapping[str, Mapping[str, Mapping[str, Any]]]) -> str:
    """A catalogue file."""
    tables = (
        "\n".join((f"[{_key(kind)}.{_key(key)}]", *written(entry), ""))
        for kind, listed in entries.items()
        for key, entry in listed.items()
    )
    return "\n".join(tables)


def _lines(table: Mapping[str, Any], path: str) -> Iterator[str]:
    for field, value in table.items():
        if isinstance(value, Mapping) and value:
            yield from _lines(value, f"{path}{_key(field)}.")
        elif value is not None:
            yield f"{path}{_key(field)} = {_toml(value)}"


def _key(key: str) -> str:
    return key if _BARE_KEY.fullmatch(key) else _toml(key)


def _toml(value: Any) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(_lines(value, "")) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_toml, value)) + "]"
    # JSON spells strings, numbers and switches as TOML does, but for the delete character.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def read(text: str) -> Fields:
    fields: Fields = {}
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not line or line.startswith(("#", "```")):
            continue
        found = _LINE.fullmatch(line)
        path = [quoted or keyword(bare) for quoted, bare in _KEY_PART.findall(found[1])] if found else []
        if not found or not 0 < len(path) <= files.MAX_DEPTH:
            raise Refusal("catalog-bad-line", line=number, text=line[:60])
        table = fields
        for part in path[:-1]:
            table = table.setdefault(part, {})
            if not isinstance(table, dict):
                raise Refusal("catalog-twice", name=part[:60])
        if path[-1] in table:
            raise Refusal("catalog-twice", name=".".join(path)[:60])
        table[path[-1]] = _value(found[2].strip(), number)
    return fields


def _value(text: str, line: int) -> Any:
    """A TOML value if it is one. Otherwise text, or a flat list of texts, with or without quotes."""
    try:
        return tomllib.loads(f"value = {text}")["value"]
    except (ValueError, RecursionError):
        listed = text.startswith("[") and text.endswith("]")
        inside = text[1:-1] if listed else text
        if inside.startswith(("[", "{")) or (listed and re.search(r"[\[\]{}]", inside)):
            raise Refusal("catalog-bad-line", line=line, text=text[:60]) from None
        if listed:
            return [_unquoted(each.strip()) for each in inside.split(",") if each.strip()]
        return _unquoted(text)


def _unquoted(text: str) -> str:
    return text[1:-1] if len(text) > 1 and text[0] in _QUOTES and text[-1] in _QUOTES else text
