"""The one place that reads users' files, however an editor saved them."""

import codecs
import gzip
import io
import itertools
import json
import re
import tomllib
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path, PurePath
from typing import Any, BinaryIO

from rules.notes import Refusal

MAX_BYTES = 1024 * 1024
# For what the bot itself wrote, a fight or a campaign: what Discord carries, and what that may unpack to.
MAX_PACKED = 10 * MAX_BYTES
MAX_UNPACKED = 64 * MAX_BYTES
# What one volume of a campaign may unpack to. It is read as a stream.
MAX_VOLUME = 256 * MAX_BYTES
MAX_DEPTH = 28
GZIP_MARK = b"\x1f\x8b"
# Our own files take about 30 characters for each list or table, and 12 for each value.
_LEAST_PER_BRACKET, _LEAST_PER_COMMA = 10, 4

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_WIDE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_WIDE_START = re.compile(rb".?[\0\4].?[\0\4]", re.DOTALL)
_SURROGATE = re.compile("[\ud800-\udfff]")
_FENCE = re.compile(r"(\s*)```\w* *(\n.*?)```\s*", re.DOTALL)
_LAST_COMMA = re.compile(r",\s*[}\]]")
# A string that is never closed matches too, or each of its quotes would start another scan to the end.
_TOML_TEXT = re.compile(
    r"""\"{3}(?:[^"\\]|\\.|"(?!""))*+"{0,5}|'{3}(?:[^']|'(?!''))*+'{0,5}|"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|#[^\n]*+""",
    re.DOTALL,
)
_DEEP_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{MAX_DEPTH}}}")
_CYRILLIC_KEY = re.compile(r"(?:^|[{,])\s*+[^\s\"'=#{,а-яё]*+[а-яё][^\"'={,]*+=", re.IGNORECASE)
_PLACE = re.compile(r"(.*) \(at (?:line (\d+), column \d+|end of document)\)", re.DOTALL)


def read(path: Path, limit: int = MAX_BYTES) -> bytes:
    """A file's bytes, up to one more than `decode` takes."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        raise Refusal("file-missing") from None
    except OSError as error:
        raise Refusal("file-unreadable", cause=error.strerror or type(error).__name__) from None


def decode(data: bytes, limit: int = MAX_BYTES) -> str:
    """A file's text, with plain newlines and no byte order mark."""
    if len(data) > limit:
        raise Refusal("file-too-large", limit=limit // 1024)
    for encoding in _encodings(data):
        try:
            # Ctrl-Z is the end-of-file mark that `copy` appends on Windows.
            text = data.decode(encoding).lstrip("\ufeff").removesuffix("\x1a")
        except UnicodeDecodeError:
            continue
        if not _CONTROL.search(text):
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise Refusal("file-not-text")


def _encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    # Narrow text has no control bytes, while wide Latin is full of 0x00 and wide Cyrillic of 0x04.
    if not _CONTROL.search(data.removesuffix(b"\x1a").decode("latin-1")):
        return ["utf-8", "cp1251"]
    # Wide text decodes in the wrong byte order too, but into other scripts.
    return [encoding for encoding in _WIDE if _mostly_latin_or_cyrillic(data.decode(encoding, "replace"))]


def _mostly_latin_or_cyrillic(text: str) -> bool:
    return 2 * sum(letter < "\u0500" for letter in text) > len(text)


def lines(stream: BinaryIO) -> Iterator[str]:
    """A stream's lines, each as soon as it arrives. One that is not text comes garbled, and the rest still come."""
    first = stream.readline()
    if first.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or _WIDE_START.match(first):
        # Wide text cannot be cut at a newline byte.
        yield from decode(first + stream.read(MAX_BYTES)).removesuffix("\n").split("\n")
        return
    for data in itertools.chain([first] if first else [], stream):
        for line in data.removeprefix(codecs.BOM_UTF8).splitlines():
            try:
                yield line.decode()
            except UnicodeDecodeError:
                yield line.decode("cp1251", "replace")


def unpack(data: bytes, filename: str, toml_limit: int = MAX_UNPACKED) -> dict[str, Any]:
    """The table in a fight's or a campaign's file, which may be large, and packed with gzip."""
    if data.startswith(GZIP_MARK):
        try:
            with gzip.GzipFile(fileobj=io.BytesIO(data)) as packed:
                data = packed.read(MAX_UNPACKED + 1)
        except (OSError, EOFError, zlib.error):
            raise Refusal("file-bad-gzip") from None
    return load(data, _unpacked_name(filename), toml_limit if is_toml(filename) else MAX_UNPACKED)


def is_toml(filename: str) -> bool:
    return _reader_of(_unpacked_name(filename)) is _toml


def _unpacked_name(filename: str) -> str:
    # A browser may unpack a download and keep its name, or number a second copy before the last dot.
    return re.sub(r"(?i)( ?\(\d+\)|_\d+)?\.gz$", "", filename)


def open_large(path: Path) -> dict[str, Any]:
    return unpack(read(path, MAX_UNPACKED), path.name)


def load(data: bytes, filename: str, limit: int = MAX_BYTES) -> dict[str, Any]:
    """The table in a TOML or JSON file, told apart by the extension."""
    reader = _reader_of(filename)
    text = decode(data, limit)
    if fenced := _FENCE.fullmatch(text):
        # Copied from a chat with its code fence. The line breaks stay, so that errors give the file's own lines.
        text = fenced[1] + fenced[2]
    if not text.strip():
        raise Refusal("file-empty")
    try:
        table = reader(text)
    except RecursionError:
        raise Refusal("file-too-deep", limit=MAX_DEPTH) from None
    except ValueError:
        # Syntax errors are refusals by now; this is Python's limit on the digits of an integer.
        raise Refusal("file-long-number") from None
    if not isinstance(table, dict):
        raise Refusal("file-not-a-table")
    _check(table, depth=1)
    return table


def _reader_of(filename: str) -> Callable[[str], Any]:
    # Notepad adds .txt to whatever name it is given.
    if reader := _READERS.get(PurePath(filename.casefold().removesuffix(".txt")).suffix):
        return reader
    raise Refusal("file-extension")


def _toml(text: str) -> Any:
    # tomllib's time and memory grow as the square of a dotted key's length, so that is measured first.
    if _DEEP_KEY.search(_TOML_TEXT.sub("_", text)):
        raise Refusal("file-too-deep", limit=MAX_DEPTH)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        place = _PLACE.fullmatch(str(error))
        line = int(place[2]) if place and place[2] else text.rstrip().count("\n") + 1
        raise _syntax("TOML", text, line, place[1] if place else str(error)) from None


def check_density(text: str) -> None:
    """A long run of `[],` packs to nothing, and would take twenty times its length in memory."""
    brackets, commas = text.count("[") + text.count("{"), text.count(",")
    if len(text) > MAX_BYTES and max(brackets * _LEAST_PER_BRACKET, commas * _LEAST_PER_COMMA) > len(text):
        raise Refusal("file-too-many-values")


def _json(text: str) -> Any:
    check_density(text)
    try:
        return json.loads(text, object_pairs_hook=_without_duplicates)
    except json.JSONDecodeError as error:
        if text.startswith(("//", "/*", "#"), error.pos):
            raise Refusal("file-json-comment", line=error.lineno) from None
        # Python points at the comma or at the bracket after it, depending on its version.
        if comma := _LAST_COMMA.match(text, text.rfind(",", 0, error.pos + 1)):
            raise Refusal("file-json-comma", line=text.count("\n", 0, comma.start()) + 1) from None
        raise _syntax("JSON", text, error.lineno, error.msg) from None


_READERS = {".toml": _toml, ".json": _json}


def _syntax(notation: str, text: str, line: int, cause: str) -> Refusal:
    written = text.split("\n")[line - 1]
    if _CYRILLIC_KEY.search(written):
        return Refusal("file-bare-key", line=line)
    if re.search(r"[=:\[{,]\s*[“”„«‘]|^\s*[“”„«‘]", written):
        return Refusal("file-curly-quotes", line=line)
    if "\u00a0" in written:
        return Refusal("file-hard-space", line=line)
    return Refusal("file-syntax", notation=notation, line=line, cause=cause[:120])


def _without_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        _check(key, depth=0)
        if key in table:
            raise Refusal("file-duplicate-key", name=key[:60])
        table[key] = value
    return table


def _check(value: Any, depth: int) -> None:
    if isinstance(value, dict | list):
        if depth > MAX_DEPTH:
            raise Refusal("file-too-deep", limit=MAX_DEPTH)
        for inner in value.values() if isinstance(value, dict) else value:
            _check(inner, depth + 1)
    elif isinstance(value, str) and _SURROGATE.search(value):
        # JSON can spell half of a character, which nothing downstream can store or print.
        raise Refusal("file-not-text")
    elif isinstance(value, int) and value.bit_length() > 128:
        raise Refusal("file-long-number")
