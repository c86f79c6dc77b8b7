"""The terminal: its language, its encoding, and what is written to it."""

import io
import json
import locale
import os
import re
import sys
from pathlib import Path
from typing import Any

from bot.narrative.voice import Language, Voice
from rules.notes import Note, note

FAILED = 1
BAD_INPUT = 2

# A name in somebody else's file must not be able to move the cursor or recolour the screen.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def use_utf8() -> None:
    """A pipe on Windows and the C locale default to encodings that have neither Cyrillic nor emoji."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def ensure_stdin() -> None:
    """A service manager may start us with standard input closed, which should read as an empty one."""
    if sys.stdin is None:
        sys.stdin = io.TextIOWrapper(io.BytesIO(), encoding="utf-8")


def system_language() -> Language:
    named = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows sets none of these, and calls its locale "Russian_Russia".
    name = next(filter(None, named), None) or locale.setlocale(locale.LC_CTYPE)
    return "ru" if name.casefold().startswith("ru") else "en"


def show(text: str) -> None:
    sys.stdout.write(_CONTROL.sub("\ufffd", text) + "\n")
    sys.stdout.flush()


def show_json(value: Any) -> None:
    # Escaped, the line reads the same whatever encoding the program at the other end assumes.
    show(json.dumps(value))


def complain(voice: Voice, problem: Note) -> None:
    sys.stderr.write(_CONTROL.sub("\ufffd", voice.plain(problem)) + "\n")


def refuse_file(voice: Voice, path: Path, cause: Note, *, as_json: bool) -> int:
    """Say what is wrong with a file, and give the exit status."""
    problem = note("file-in", path=str(path), cause=cause)
    complain(voice, problem)
    if as_json:
        # Whoever reads the lines pairs them with the files.
        show_json({"error": voice.plain(problem)})
    return BAD_INPUT
