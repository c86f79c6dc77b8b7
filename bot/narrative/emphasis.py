"""A player's post as a quotation. Their italics, bold, underlines, strikes and spoilers show, and all else is text.

Every line is quoted, so none can pose as the bot's. Every mark is closed on its line and opened again on the next, so
none runs out of the post, and a spoiler stays one across lines and messages.
"""

import re
import sys
from bisect import bisect_right
from itertools import groupby

from bot.narrative import documents
from bot.narrative.markup import escape

# Discord's marks, each with a forum's tags for the same.
_TAGS = {"***": ("b", "i"), "**": ("b",), "*": ("i",), "__": ("u",), "_": ("i",), "~~": ("s",), "||": ("spoiler",)}
# A word with no space in it is cut at this length, so that any piece fits a message.
_LONGEST_PIECE = 100
_PIECE = re.compile(rf"\\[*_~|]|\*+|_+|~+|\|\||\s|[^\s*_~|\\]{{1,{_LONGEST_PIECE}}}|.")
_QUOTE = "> "

# A word or a space, and the marks that are over it, outermost first.
Piece = tuple[str, tuple[str, ...]]


def _pieces(text: str) -> list[Piece]:
    """A mark that nothing closes is text."""
    found = list(_PIECE.finditer(text))
    closers = _paired(text, found)
    pieces: list[Piece] = []
    over: dict[int, str] = {}
    for number, piece in enumerate(found):
        if number in closers:
            over[closers[number]] = piece[0]
        elif number in over:
            del over[number]
        else:
            typed = piece[0][1:] if len(piece[0]) == 2 and piece[0][0] == "\\" else piece[0]
            starts = range(0, len(typed), _LONGEST_PIECE)
            pieces += [(typed[start : start + _LONGEST_PIECE], tuple(over.values())) for start in starts]
    return pieces


def _paired(text: str, found: list[re.Match[str]]) -> dict[int, int]:
    """The number of the piece that closes each mark, by the number of the piece that opens it."""
    closers: dict[int, int] = {}
    opened: dict[str, int] = {}
    for number, piece in enumerate(found):
        mark = piece[0]
        if mark not in _TAGS:
            continue
        before, after = text[piece.start() - 1 : piece.start()] or " ", text[piece.end() : piece.end() + 1] or " "
        # As in Discord, "2 * 3 * 4" and snake_case_words hold no italics. Nor does a line of stars between scenes.
        may_open = not (mark[0] == "*" and after.isspace()) and not (mark == "_" and before.isalnum())
        may_close = not (mark == "*" and before.isspace()) and not (mark == "_" and after.isalnum())
        if mark in opened and may_close:
            closers[opened.pop(mark)] = number
        elif may_open:
            opened[mark] = number
    return closers


def quoted(text: str, limit: int = sys.maxsize) -> list[str]:
    """The quotation in parts of at most `limit` characters, where an emoji counts as two."""
    parts: list[list[str]] = [[]]
    room = limit
    for line in _lines(_pieces(text)):
        drawn = _drawn(line)
        if _size(drawn) > room and parts[-1] and _size(drawn) <= limit:
            parts.append([])
            room = limit
        rest = line
        while _size(drawn) > room:
            cut = _most_that_fits(rest, room)
            if cut:
                parts[-1].append(_drawn(rest[:cut]))
            parts.append([])
            rest, room = rest[cut:], limit
            drawn = _drawn(rest)
        parts[-1].append(drawn)
        room -= _size(drawn) + 1
    return [joined for part in parts if (joined := _without_blank_ends(part))]


def runs(text: str) -> list[tuple[str, list[str]]]:
    """The post as stretches of plain text, each with the tags that are over it, outermost first."""
    return [
        ("".join(word for word, _ in run), [tag for mark in marks for tag in _TAGS[mark]])
        for marks, run in groupby(_pieces(text), key=lambda piece: piece[1])
    ]


def bbcode(text: str) -> str:
    """The quotation for a forum."""
    drawn = ""
    for plain, tags in runs(text):
        words = documents.bbcode(escape(plain)).removesuffix("\n")
        drawn += "".join([*(f"[{tag}]" for tag in tags), words, *(f"[/{tag}]" for tag in reversed(tags))])
    return f"[quote]{drawn}[/quote]\n"


def _without_blank_ends(part: list[str]) -> str:
    filled = [number for number, line in enumerate(part) if line != _QUOTE]
    return "\n".join(part[filled[0] : filled[-1] + 1]) if filled else ""


def _size(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _most_that_fits(line: list[Piece], room: int) -> int:
    """How many of the line's pieces fit, ending at a space if there is one."""
    fitting = bisect_right(range(1, len(line) + 1), room, key=lambda count: _size(_drawn(line[:count])))
    return next((count for count in range(fitting, 0, -1) if line[count - 1][0].isspace()), fitting)


def _lines(pieces: list[Piece]) -> list[list[Piece]]:
    lines: list[list[Piece]] = [[]]
    for piece in pieces:
        if piece[0] == "\n":
            lines.append([])
        else:
            lines[-1].append(piece)
    return lines


def _drawn(line: list[Piece]) -> str:
    drawn, gap = "", ""
    opened: tuple[str, ...] = ()
    for marks, run in groupby(line, key=lambda piece: piece[1]):
        text = "".join(word for word, _ in run)
        if text.isspace():
            gap = " "
            continue
        kept = max(count for count in range(len(opened) + 1) if opened[:count] == marks[:count])
        # A mark holds only if it touches its words.
        gap = " " if gap or text[0].isspace() else ""
        drawn += "".join(reversed(opened[kept:])) + (gap if drawn else "") + "".join(marks[kept:])
        drawn += escape(text.strip())
        opened, gap = marks, " " if text[-1].isspace() else ""
    return _QUOTE + drawn + "".join(reversed(opened))
