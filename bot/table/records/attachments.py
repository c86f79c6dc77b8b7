"""The files that the bot writes."""

import json
from typing import Any

import tomli_w

from bot import files
from bot.table.base.posts import File
from bot.table.records.volumes import PACK_FROM, Volumes
from rules.editing.patches import NULL
from rules.notes import Refusal
from rules.system import Json

# A longer JSON file is written on one line.
_LONGEST_INDENTED = PACK_FROM // 8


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
    return (dense if len(dense) > _LONGEST_INDENTED else json.dumps(table, ensure_ascii=False, indent=2)) + "\n"


def as_toml(table: Json, comment: str) -> str:
    """The comment, a blank line and the table.

    A log is written a round at a time, by appending the text of `{"steps": [step]}`. That is valid TOML because a
    step, with its two hashes, is too long for tomli-w to write inline, and so gets a `[[steps]]` header.
    """
    heading = "".join(f"# {line}\n" for line in comment.splitlines())
    return f"{heading}\n{tomli_w.dumps(_without_nulls(table), indent=2)}"


def _without_nulls(value: Any) -> Any:
    """TOML has no null, so a scenario spells it as the table `NULL`."""
    if isinstance(value, dict):
        return {key: _without_nulls(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [_without_nulls(inner) for inner in value]
    return NULL if value is None else value
