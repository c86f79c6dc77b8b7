"""Users' text without the invisible characters that could reorder or hide what follows it."""

import re
import unicodedata

JOINER = "\u200d"
# The flags of England, Scotland and Wales are a black flag and then invisible letters.
_FLAG_OR_CHARACTER = re.compile("\U0001f3f4[\U000e0061-\U000e007a]{5}\U000e007f|.")


def visible_line(text: str) -> str:
    """The text on one line. What holds an emoji together stays."""
    return "".join(filter(_is_kept, _FLAG_OR_CHARACTER.findall(" ".join(text.split())))).strip()


def _is_kept(piece: str) -> bool:
    return piece == JOINER or unicodedata.category(piece[0]) not in ("Cc", "Cf", "Cs")
