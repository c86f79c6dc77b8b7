"""An order cut into words, numbers and marks."""

import re
import unicodedata
from typing import Literal, NamedTuple

from rules.names import APOSTROPHES

_TOKEN = re.compile(r"(?P<word>[^\W\d_]+(?:'[^\W\d_]+)*)|(?P<number>\d+)|(?P<mark>->|=>|~~|\n|\S)")
_BULLET = re.compile(r"^[ \t]*(?:>+ |#{1,3} (?!\d)|-# |[-–—•·*+](?!\d)|~ (?!\d))", re.MULTILINE)
_ITEM = re.compile(r"(?:^|(?<=[;,] ))[ \t*_]*(\d\d?)(?:\.(?!\d)|\))|(?<= )(\d\d?)\)", re.MULTILINE)
# Bold, italics, spoilers, code, and a server's own emoji. An asterisk before a number may be a times sign.
_MARKDOWN = re.compile(r"<a?:\w+:\d+>|\*{2,}|(?<![\d ])\*|\*(?! ?\d)|\|\||[_`\\]")
_ITALIC_NUMBER = re.compile(r"(?<![\w*])\*(\d[^*\n]{0,80})\*(?![\w*])")
_APOSTROPHES = str.maketrans("’ʼ", "''")
# Elsewhere than inside a word, most of these marks are quotes or markdown.
_INNER_APOSTROPHE = re.compile(rf"(?<=[^\W\d_])[{APOSTROPHES}](?=[^\W\d_])")
# Joiners, variation selectors, stress accents and the frame of a keycap.
_UNSEEN = ("Cf", "Mn", "Me")


class Token(NamedTuple):
    kind: str
    # In lower case, with е for ё.
    text: str
    start: int
    end: int


def tidy(text: str) -> str:
    """The text without what only decorates it."""
    text = _INNER_APOSTROPHE.sub("'", text)
    if not text.isascii():
        composed = unicodedata.normalize("NFC", text).translate(_APOSTROPHES)
        text = "".join(letter for letter in composed if unicodedata.category(letter) not in _UNSEEN)
    return _MARKDOWN.sub(" ", _ITALIC_NUMBER.sub(r" \1 ", text))


def without_lists(text: str) -> str:
    """The text without bullets and item numbers. Numbers are items only while they count up from 1."""
    count = 0
    style: Literal["", ".", ")"] = ""

    def item(found: re.Match[str]) -> str:
        nonlocal count, style
        number = int(found[1] or found[2])
        # Markdown numbers a list by itself, so some write "1." on every line.
        ends_amounts = number == 1 and re.search(r"\d, \Z", found.string[max(0, found.start() - 3) : found.start()])
        if ends_amounts or number not in (count + 1, 1) or (found[2] and style != ")"):
            return found[0]
        count, style = number, ")" if found[0].endswith(")") else "."
        return "\n"

    return _ITEM.sub(item, _BULLET.sub("", text))


def tokens(text: str) -> list[Token]:
    return [
        Token(found.lastgroup or "", found[0].casefold().replace("ё", "е"), *found.span())
        for found in _TOKEN.finditer(text)
    ]
