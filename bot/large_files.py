"""Reading a packed JSON file that is too large to hold in memory. Its long lists are parsed into a temporary file."""

import codecs
import gzip
import pickle
import zlib
from array import array
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import IO, Any

import ijson

from bot import files
from rules.notes import Refusal

# The most bytes in one item of a long list. All that lies outside those lists shares one more such allowance.
MAX_PIECE = 16 * files.MAX_BYTES
_BLOCK = 64 * 1024
_BETWEEN_CHECKS = 2 * files.MAX_BYTES

# The keys that lead to a list, without positions: ("fights", "rounds") is the rounds of every fight.
Keys = tuple[str, ...]


class LongList:
    """A list whose items are on disk. Each pass reads them afresh."""

    def __init__(self, spool: IO[bytes]) -> None:
        self._spool = spool
        self._offsets = array("q")

    def append(self, item: Any) -> None:
        self._offsets.append(self._spool.tell())
        pickle.dump(item, self._spool)

    def __len__(self) -> int:
        return len(self._offsets)

    def __iter__(self) -> Iterator[Any]:
        for offset in self._offsets:
            self._spool.seek(offset)
            yield pickle.load(self._spool)


def unpacked(volumes: Sequence[Path]) -> Iterator[bytes]:
    """The volumes' unpacked bytes, in blocks. A damaged, oversized or too dense volume is refused part-way."""
    recent = bytearray()
    for volume in volumes:
        try:
            with gzip.open(volume) as packed:
                while block := packed.read(_BLOCK):
                    if packed.tell() > files.MAX_VOLUME:
                        raise Refusal("file-too-large", limit=files.MAX_VOLUME // 1024)
                    recent += block
                    if len(recent) >= _BETWEEN_CHECKS:
                        files.check_density(recent.decode("latin-1"))
                        recent.clear()
                    yield block
        except (OSError, EOFError, zlib.error):
            raise Refusal("file-bad-gzip") from None


def load(volumes: Sequence[Path], long_lists: Mapping[Keys, int], spool: IO[bytes]) -> dict[str, Any]:
    """The file's table. `long_lists` names the lists that become a `LongList`, with the most items in each."""
    try:
        table = _Builder(unpacked(volumes), long_lists, spool).build()
    except (ijson.JSONError, UnicodeDecodeError) as error:
        raise Refusal("file-bad-large-json", cause=str(error).partition("\n")[0][: files.LONGEST_CAUSE]) from None
    if not isinstance(table, dict):
        raise Refusal("file-not-a-table")
    return table


class _Builder:
    def __init__(self, blocks: Iterator[bytes], long_lists: Mapping[Keys, int], spool: IO[bytes]) -> None:
        self._blocks = blocks
        self._long_lists = long_lists
        self._spool = spool
        self._started = False
        # Bytes read for the table that stays in memory, and then for the item of a long list that is being built.
        self._spent = [0]
        self._events: Iterator[tuple[str, Any]] = ijson.basic_parse(self, use_float=True, buf_size=_BLOCK)

    def read(self, size: int) -> bytes:
        """ijson reads this object as a file. It first asks for 0 bytes, to learn whether the file is binary."""
        block = next(self._blocks, b"") if size else b""
        if block and not self._started:
            self._started, block = True, block.removeprefix(codecs.BOM_UTF8)
        self._spent[-1] += len(block)
        if self._spent[-1] > MAX_PIECE:
            raise Refusal("file-piece-too-large", limit=MAX_PIECE // 1024)
        return block

    def build(self) -> Any:
        table = self._value(*next(self._events), (), depth=1)
        # One more read raises an error if anything follows the table, or if the archive's end is damaged.
        next(self._events, None)
        return table

    def _value(self, event: str, value: Any, keys: Keys | None, depth: int) -> Any:
        """`keys` is None inside a long list's item."""
        if event not in ("start_map", "start_array"):
            return value
        if depth > files.MAX_DEPTH:
            raise Refusal("file-too-deep", limit=files.MAX_DEPTH)
        if event == "start_map":
            return self._table(keys, depth)
        if keys is not None and keys in self._long_lists:
            return self._long_list(keys, depth)
        items = []
        for inner, item in self._events:
            if inner == "end_array":
                break
            items.append(self._value(inner, item, keys, depth + 1))
        return items

    def _table(self, keys: Keys | None, depth: int) -> dict[str, Any]:
        table: dict[str, Any] = {}
        for event, key in self._events:
            if event == "end_map":
                break
            if key in table:
                raise Refusal("file-duplicate-key", name=key[: files.LONGEST_QUOTE])
            inner, value = next(self._events)
            table[key] = self._value(inner, value, None if keys is None else (*keys, key), depth + 1)
        return table

    def _long_list(self, keys: Keys, depth: int) -> LongList:
        items, limit = LongList(self._spool), self._long_lists[keys]
        self._spent.append(0)
        for event, item in self._events:
            if event == "end_array":
                break
            if len(items) == limit:
                raise Refusal("bad-field", field=".".join(keys), cause="long", value="", limit=limit)
            items.append(self._value(event, item, None, depth + 1))
            self._spent[-1] = 0
        self._spent.pop()
        return items
