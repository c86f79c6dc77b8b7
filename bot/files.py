"""The one place that reads users' files, however an editor saved them."""

import gzip
import io
import itertools
import json
import math
import re
import tomllib
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path, PurePath
from typing import Any, BinaryIO

from charset_normalizer import CharsetMatch, from_bytes

from rules.notes import Refusal

MAX_BYTES = 1024 * 1024
# An exported fight or campaign may be larger: up to what Discord carries when packed, and more when unpacked.
MAX_PACKED = 10 * MAX_BYTES
MAX_UNPACKED = 64 * MAX_BYTES
# What one volume of a campaign may unpack to. It is read as a stream.
MAX_VOLUME = 256 * MAX_BYTES
MAX_DEPTH = 28
GZIP_MARK = b"\x1f\x8b"
# How many characters a refusal repeats of the user's own text, and of a parser's message.
LONGEST_QUOTE, LONGEST_CAUSE = 60, 120
_MOST_BITS = 128
# An export takes about 30 characters for each list or table, and 12 for each value. A far denser file is refused.
_LEAST_PER_BRACKET, _LEAST_PER_COMMA = 10, 4

_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "cp1251"]
_SAMPLE_LENGTH = 4096
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
# How UTF-16 and UTF-32 begin: with a byte order mark, or with the high bytes of two Latin or Cyrillic letters.
_WIDE_START = re.compile(rb"\xff\xfe|\xfe\xff|.?[\0\4].?[\0\4]", re.DOTALL)
_SURROGATE = re.compile("[\ud800-\udfff]")
_FENCE = re.compile(r"(\s*)```\w* *(\n.*?)```\s*", re.DOTALL)
_LAST_COMMA = re.compile(r",\s*[}\]]")
# TOML's strings and comments. An unclosed string matches too, or each of its quotes would start a scan to the end.
_TOML_TEXT = re.compile(
    r"""\"{3}(?:[^"\\]|\\.|"(?!""))*+"{0,5}|'{3}(?:[^']|'(?!''))*+'{0,5}|"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|#[^\n]*+""",
    re.DOTALL,
)
_DEEP_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{MAX_DEPTH}}}")
_CYRILLIC_KEY = re.compile(r"(?:^|[{,])\s*+[^\s\"'=#{,а-яё]*+[а-яё][^\"'={,]*+=", re.IGNORECASE)
_PLACE = re.compile(r"(.*) \(at (?:line (\d+), column \d+|end of document)\)", re.DOTALL)


def read(path: Path, limit: int = MAX_BYTES) -> bytes:
    """A file's bytes. At most one byte past the limit is read, which is enough for `decode` to refuse the file."""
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
    text = _text(data)
    if text is None:
        raise Refusal("file-not-text")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _text(data: bytes) -> str | None:
    """None if the bytes are not text."""
    # The library's statistics cannot judge a line as short as «да» or "?". So it drops no reading as too messy
    # (the threshold), and valid UTF-8 goes before its own favourite.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    for reading in sorted(readings, key=_is_certain, reverse=True):
        # Ctrl-Z is the end-of-file mark that `copy` appends on Windows.
        text = str(reading).lstrip("\ufeff").removesuffix("\x1a")
        if (_is_certain(reading) or _mostly_latin_or_cyrillic(text)) and not _CONTROL.search(text):
            return text
    return None


def _is_certain(reading: CharsetMatch) -> bool:
    return reading.bom or reading.encoding in ("ascii", "utf_8")


def _mostly_latin_or_cyrillic(text: str) -> bool:
    """Nearly any bytes are valid UTF-16, but a picture's come out as Chinese and Korean letters."""
    sample = text[:_SAMPLE_LENGTH]
    return 2 * sum(letter < "\u0500" for letter in sample) > len(sample)


def lines(stream: BinaryIO) -> Iterator[str]:
    """A stream's lines, each as soon as it arrives. One that is not text comes garbled, and the rest still come."""
    first = stream.readline()
    if _WIDE_START.match(first):
        # In UTF-16 and UTF-32 the newline byte is only part of a character, so the stream is read whole.
        yield from decode(first + stream.read(MAX_BYTES)).removesuffix("\n").split("\n")
        return
    for data in itertools.chain([first], stream):
        for line in data.splitlines():
            text = _text(line)
            yield line.decode(errors="replace") if text is None else text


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
    """Refuse a large text of tiny values: a run of `[],` packs well, but parses into twenty times its size."""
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
    return Refusal("file-syntax", notation=notation, line=line, cause=cause[:LONGEST_CAUSE])


def _without_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        _check(key, depth=0)
        if key in table:
            raise Refusal("file-duplicate-key", name=key[:LONGEST_QUOTE])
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
    elif isinstance(value, int) and value.bit_length() > _MOST_BITS:
        raise Refusal("file-long-number")
