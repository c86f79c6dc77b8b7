"""Names as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

APOSTROPHES = "'’‘‛ʼʻʹ`´′"
QUOTES = '"«»“”„‟″'
# Cyrillic letters and the Latin ones that they pass for, in either case.
_LOOK_ALIKES = str.maketrans("аеёосрхукмтнві", "aeeocpxykmthbi")
# Marks that a phone's keyboard swaps for one another.
_MARKS = str.maketrans(dict.fromkeys(APOSTROPHES, "'") | dict.fromkeys(QUOTES, '"') | dict.fromkeys("‐‑‒–—―−", "-"))
# A stress accent, and the choice between an emoji's plain and coloured forms.
_ORNAMENTS = re.compile("[\u0301\ufe0e\ufe0f]")


@lru_cache(maxsize=4096)
def identity(name: str) -> str:
    """The key that no two stored names share. It must never change, or stored fights would come to hold twins."""
    text = unicodedata.normalize("NFKC", name).casefold()
    visible = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    return " ".join(visible.translate(_LOOK_ALIKES).split())


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """The key under which names that a reader could not tell apart are one name."""
    return " ".join(_ORNAMENTS.sub("", identity(name.translate(_MARKS))).translate(_MARKS).split())


def spelt_as(typed: str, names: Iterable[str]) -> list[str]:
    """The names that are spelt that way. Of O'Hara and O’Hara, the one with the very same mark wins."""
    key = fold(typed)
    alike = [name for name in dict.fromkeys(names) if fold(name) == key]
    same = [name for name in alike if identity(name) == identity(typed)]
    return [typed] if typed in same else same or alike
