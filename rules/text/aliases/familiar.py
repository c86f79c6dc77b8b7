"""A name's diminutives, full forms and translations, in every case."""

import re
from functools import cache, lru_cache

from rules.text.aliases.lists import GIVEN_NAMES, NOUNS
from rules.text.spelling import is_russian

# A word's end, how many letters to cut, and the endings of its other cases. The first match wins.
_ENDINGS = (
    ("[гкх]ий|[ыо]й", 2, "ого ому ым им ом"),
    ("[шн]ий", 2, "его ему им ем"),
    ("[^аеиоу]ая|яя", 2, "ой ей ую юю"),
    ("ия", 1, "и ю ей"),
    ("я", 1, "и е ю ей"),
    ("[жшчщ]а", 1, "и е у ей"),
    ("[гкх]а", 1, "и е у ой"),
    ("а", 1, "ы е у ой ей"),
    ("[йь]", 1, "я ю ем е и ью"),
    ("[^аеиоуыэюя]", 0, "а у ом ем е"),
)
# Words that lose a vowel when declined.
_STEMS = {
    "лев": "льв",
    "павел": "павл",
    "пес": "пс",
    "орел": "орл",
    "санек": "саньк",
    "ванек": "ваньк",
    "витек": "витьк",
    "васек": "васьк",
    "игорек": "игорьк",
}
_SHORTEST_NAME = 3


def cases(word: str) -> set[str]:
    """A word as it may be declined. This asks no dictionary, so an English game can afford it."""
    if not is_russian(word):
        return {word}
    stem = _STEMS.get(word, word)
    for end, cut, endings in _ENDINGS:
        if re.search(f"(?:{end})$", stem):
            return {word, *(stem[: len(stem) - cut] + ending for ending in endings.split())}
    return {word}


@cache
def _groups(listed: str) -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    for group in re.split("[,\n]", listed):
        for word in group.split():
            found.setdefault(word, set()).update(group.split())
    return found


def _suffixed(name: str) -> set[str]:
    """The regular diminutives: Борька, Танюха, Верочка, Гансик."""
    if not is_russian(name):
        return set()
    if name.endswith("я"):
        stem, suffixes = name[:-1], "ька енька ечка юша юха юшка"
    elif name.endswith("а"):
        stem, suffixes = name[:-1], "ка енька ечка очка онька уля уся уха утка"
    else:
        stem, suffixes = name, "ик чик ка ушка"
    return {stem + suffix for suffix in suffixes.split()}


def given_names(word: str) -> set[str]:
    """The other forms of a given name, in the nominative."""
    return _groups(GIVEN_NAMES).get(word, set())


@lru_cache(maxsize=1024)
def other_words(word: str) -> frozenset[str]:
    """Every word that may be typed for this word of a name."""
    given = given_names(word)
    pet_names = {pet for name in given | {word} if len(name) >= _SHORTEST_NAME for pet in _suffixed(name)}
    others = given | pet_names | _groups(NOUNS).get(word, set())
    return frozenset(form for other in others for form in cases(other))
