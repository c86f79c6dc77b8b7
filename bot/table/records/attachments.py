"""The files that the bot writes."""

import json
import re
from collections.abc import Iterator
from typing import Any

from bot import files
from bot.table.base.posts import File
from bot.table.records.volumes import PACK_FROM, Volumes
from rules.editing.patches import NULL
from rules.notes import Refusal
from rules.system import Json

_BARE = re.compile(r"[A-Za-z0-9_-]+")
_JSON = json.JSONEncoder(ensure_ascii=False)


def attachments(title: str, extension: str, text: str) -> tuple[File, ...]:
    volumes = Volumes(title, extension)
    volumes.write(text)
    return volumes.files()


def attachment(title: str, extension: str, text: str) -> File:
    """For a text that has to be one file."""
    file, *more = attachments(title, extension, text)
    if more:
        raise Refusal("export-too-large", packed=files.MAX_PACKED >> 20, unpacked=files.MAX_VOLUME >> 20)
    return file


def as_json(table: Json) -> str:
    """Indented while it is small enough for a person to read."""
    dense = json.dumps(table, ensure_ascii=False, separators=(",", ":"))
    return (dense if len(dense) > PACK_FROM // 8 else json.dumps(table, ensure_ascii=False, indent=2)) + "\n"


def as_toml(table: Json, comment: str) -> str:
    """Two levels of sections, and below them one line a key, so that each order, die and fighter has its own."""
    return "\n".join([*(f"# {line}" for line in comment.splitlines()), *_section(table, ())]) + "\n"


def _section(table: Json, path: tuple[str, ...]) -> Iterator[str]:
    nested = {key: value for key, value in table.items() if _is_section(key, value, path)}
    yield from (f"{_key(key)} = {_value(value)}" for key, value in table.items() if key not in nested)
    for key, value in nested.items():
        name = ".".join(map(_key, (*path, key)))
        for inner in value if isinstance(value, list) else [value]:
            gap = "" if path else "\n"
            if isinstance(value, list):
                yield f"{gap}[[{name}]]"
            elif not all(_is_section(part, held, (*path, key)) for part, held in inner.items()):
                yield f"{gap}[{name}]"
            yield from _section(inner, (*path, key))


def _is_section(key: str, value: Any, path: tuple[str, ...]) -> bool:
    if not value or not (len(path) < 2 or (key == "fighters" and path[-1] in ("set", "result"))):
        return False
    if isinstance(value, list):
        return all(isinstance(each, dict) for each in value)
    return isinstance(value, dict) and path != ("fighters",)


def _key(key: str) -> str:
    return key if _BARE.fullmatch(key) else _value(key)


def _value(value: Any) -> str:
    if value is None:
        return _value(NULL)
    if isinstance(value, dict):
        pairs = ", ".join(f"{_key(key)} = {_value(inner)}" for key, inner in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_value, value))}]"
    # JSON's scalars are TOML's, but for one control character.
    return _JSON.encode(value).replace("\x7f", "\\u007f")
