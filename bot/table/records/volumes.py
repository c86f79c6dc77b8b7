"""Writing a file of any length, piece by piece, as attachments that Discord will carry.

A small file goes as it is and a larger one is packed with gzip. One that is too large even then is cut into volumes.
Each volume is a gzip file of its own, and joined end to end they are one gzip file too.
"""

import hashlib
import re
import zlib

from bot import files
from bot.table.base.posts import File

# A log is three files in one message, which Discord limits as a whole too.
PACK_FROM = 2 * files.MAX_BYTES
_GZIP = 16 + zlib.MAX_WBITS
_LEVEL = 6
_BLOCK = 64 * 1024
# Room for the next block, and for what the compressor still holds back.
_MARGIN = 8 * _BLOCK
_LONGEST_STEM = 60


def stem_of(title: str) -> str:
    """Discord drops most letters outside ASCII from a file's name."""
    return "-".join(re.findall(r"[a-z0-9]+", title.casefold()))[:_LONGEST_STEM]


class Volumes:
    def __init__(self, title: str, extension: str) -> None:
        self._stem = stem_of(title)
        self._extension = extension
        # The whole text, for as long as it is small enough to go unpacked.
        self._plain: bytearray | None = bytearray()
        self._closed: list[bytes] = []
        self._open_volume()

    def write(self, text: str) -> None:
        data = text.encode()
        if self._plain is not None:
            self._plain += data
            if len(self._plain) <= PACK_FROM:
                return
            data, self._plain = bytes(self._plain), None
        for start in range(0, len(data), _BLOCK):
            if len(self._packed) > files.MAX_PACKED - _MARGIN or self._unpacked > files.MAX_VOLUME - _BLOCK:
                self._close_volume()
            block = data[start : start + _BLOCK]
            self._packed += self._packer.compress(block)
            self._unpacked += len(block)

    def files(self) -> tuple[File, ...]:
        """Call once, when all is written."""
        if self._plain is not None:
            return (File(f"{self._stem}.{self._extension}", bytes(self._plain)),)
        self._close_volume()
        if len(self._closed) == 1:
            return (File(f"{self._stem}.{self._extension}.gz", self._closed[0]),)
        # Tells the volumes of one export from those of another.
        mark, count = hashlib.sha256(self._closed[-1]).hexdigest()[:6], len(self._closed)
        return tuple(
            File(f"{self._stem}-{mark}-part{number:02}of{count:02}.{self._extension}.gz", data)
            for number, data in enumerate(self._closed, 1)
        )

    def _open_volume(self) -> None:
        self._packer = zlib.compressobj(_LEVEL, wbits=_GZIP)
        self._packed, self._unpacked = bytearray(), 0

    def _close_volume(self) -> None:
        self._closed.append(bytes(self._packed + self._packer.flush()))
        self._open_volume()
