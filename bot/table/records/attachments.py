"""The files that the bot writes."""

import gzip
import json
import re
from collections.abc import Iterator
from typing import Any

from bot import files
from bot.table.posts import File
from rules.notes import Refusal
from rules.patches import NULL
from rules.system import Json

# A log is three files in one message, which Discord limits as a whole too.
PACK_FROM = 2 * files.MAX_BYTES
_BARE = re.compile(r"[A-Za-z0-9_-]+")


def attachment(title: str, extension: str, text: str) -> File:
    # Discord drops most letters outside ASCII from a file's name.
    stem = "-".join(re.findall(r"[a-z0-9]+", title.casefold()))[:60]
    name, data = f"{stem}.{extension}", text.encode()
    if len(data) <= PACK_FROM:
        return File(name, data)
    if len(data) > files.MAX_UNPACKED or len(packed := gzip.compress(data, 6, mtime=0)) > files.MAX_PACKED:
        raise Refusal("export-too-large", packed=files.MAX_PACKED >> 20, unpacked=files.MAX_UNPACKED >> 20)
    return File(f"{name}.gz", packed)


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
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
