"""What is published of a message, once its order is taken out."""

import re
from collections.abc import Sequence

from rules.posts.bounds.looks import SHORT_MESSAGE, Looks
from rules.posts.layout import narration
from rules.posts.layout.pieces import Piece
from rules.posts.rewrite.small_talk import THEREFORE, is_out_of_story, is_small_talk
from rules.text.prose import GM_LABEL

# Words that are no label, but show that a line is not for everybody.
_PRIVATE = re.compile(
    r"\W*(?:(?:p\.?s\.?|зы)\W+)?(?:(?:мастер|гм|gm|dm)\s*[,—–\]-]|(?:мастеру|гму|ooc|оос)\b|(?<=@)(?:gm|dm|гм|мастер)\b"
    r"|(?:отряду|своим|команде|squad|team)\s*(?:[—–\]]|- )"
    r"|[^:.!?\n]{0,20}\b(?:секрет|не (?:для )?публик|по рации|radio|secret|private|not for|do(?:n't| not) publish)"
    r"[^:.!?\n]{0,20}:)|\(\(|[(\[|].*\b(?:(?:для|for the) (?:мастера|гма?|gm|dm)|мастеру)\b",
    re.IGNORECASE,
)


def for_gm(message: str, rest: Sequence[Piece], asides: Sequence[Piece], order: Sequence[Piece]) -> list[Piece]:
    """The pieces that are kept from the post: a private line, and what follows a note in its paragraph."""
    notes = {each for each in asides if _is_open_note(message[each.start : each.end])}
    private: list[Piece] = []
    paragraph = line = None
    for piece in sorted([*rest, *notes, *order], key=lambda each: each.start):
        if piece in notes:
            paragraph = piece.paragraph
        elif piece in order:
            paragraph = line = None
        elif piece.kind != "dialogue" and _PRIVATE.match(message[piece.start : piece.end].strip()):
            private.append(piece)
            # Brackets say where it ends, unless they hold only whom it is for.
            line = piece.line if piece.kind != "bracket" or len(piece.text.split()) == 1 else None
        elif piece.line == line or (piece.paragraph == paragraph and piece.kind == "plain"):
            private.append(piece)
        else:
            paragraph = None
    return private


def _is_open_note(typed: str) -> bool:
    """Whether it is a note for the GM with no bracket to close it."""
    return bool(re.match(rf"[\s*_]*(?:\w+ )?(?!ooc)(?:{GM_LABEL})[*_\s]*:", typed, re.IGNORECASE))


def published(message: str, looks: Looks, rest: list[Piece], order_lines: set[int]) -> str:
    """The rest as it was written, less what the player says in their own voice, since it will be published."""
    told = [each for each in rest if each.kind != "rule"]
    for line in {told[0].line, told[-1].line, *order_lines} if told else ():
        own = [each for each in told if each.line == line]
        if _is_chat(message, looks, own, beside_order=line in order_lines):
            told = [each for each in told if each not in own]
    if not told:
        return ""
    kept = [
        each for each in rest if each in told or (each.kind == "rule" and told[0].start < each.start < told[-1].start)
    ]
    text = ""
    for before, piece in zip([None, *kept], kept, strict=False):
        if before and before.line != piece.line:
            text = text.rstrip() + ("\n" if before.paragraph == piece.paragraph else "\n\n")
        elif before:
            gap = message[before.end : piece.start]
            text += " " if gap.strip() else gap
        text += message[piece.start : piece.end]
    return text.strip()


def _is_chat(message: str, looks: Looks, line: Sequence[Piece], *, beside_order: bool) -> bool:
    if not line or any(each.kind not in ("plain", "bracket") for each in line):
        return False
    text = " ".join(each.text for each in line)
    if beside_order and (THEREFORE.search(message, line[0].start, line[-1].end) or text[:1].islower()):
        return True
    if beside_order and not any(narration.is_past(each.text) or looks.is_told(each) for each in line):
        return True
    return is_small_talk(text) or (is_out_of_story(text) and len(text) < SHORT_MESSAGE / 2)
