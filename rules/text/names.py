"""Names as people type them."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

# Cyrillic letters and the Latin ones that they pass for, in either case.
_LOOK_ALIKES = str.maketrans("аеёосрхукмтнві", "aeeocpxykmthbi")


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """The key under which names that a reader could not tell apart are one name."""
    text = unicodedata.normalize("NFKC", name).casefold()
    visible = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    return " ".join(visible.translate(_LOOK_ALIKES).split())


def meant_by(typed: str, names: Iterable[str]) -> list[str]:
    """The names that somebody may mean: those spelt that way, or failing any, those that hold it as whole words."""
    key, known = fold(typed), list(dict.fromkeys(names))
    if exact := [name for name in known if fold(name) == key]:
        return exact
    if not any(map(str.isalpha, key)):
        return []
    return [name for name in known if f" {key} " in f" {fold(name)} "]
