"""Names as people type them."""

import unicodedata
from functools import lru_cache

# Cyrillic letters and the Latin ones that they pass for, in either case.
_LOOK_ALIKES = str.maketrans("аеёосрхукмтнві", "aeeocpxykmthbi")


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """The key under which names that a reader could not tell apart are one name."""
    text = unicodedata.normalize("NFKC", name).casefold()
    visible = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    return " ".join(visible.translate(_LOOK_ALIKES).split())
