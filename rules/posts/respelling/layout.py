"""An order typed with the keyboard left in the other language."""

import re

from rules.posts.respelling.words import COMMON, WORD, is_english, is_real, plain
from rules.text.roster import Roster

_ENGLISH_KEYS = "qwertyuiop[]asdfghjkl;'zxcvbnm,./`" + 'QWERTYUIOP{}ASDFGHJKL:"ZXCVBNM<>?~&^$#'
_RUSSIAN_KEYS = "йцукенгшщзхъфывапролджэячсмитьбю.ё" + "ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ,Ё?:;№"
_TO_RUSSIAN = str.maketrans(_ENGLISH_KEYS, _RUSSIAN_KEYS)
_TO_ENGLISH = str.maketrans(_RUSSIAN_KEYS, _ENGLISH_KEYS)
# The keys of a word, which may be marks on the English keyboard.
_KEYS = re.compile(r"(?<![^\W\d])(?<![\d\]])[\[;',.`{<>:]*[A-Za-z][A-Za-z\[\];',.`{}<>]*|(?<=\d)[A-Za-z]+")
# Where a comma and a full stop come out. At the very end, a question mark is more likely meant.
_COMMA = re.compile(r"(?<=[а-яё\d])\?(?=\s*\w)", re.IGNORECASE)
_STOP = re.compile(r"(?<=[а-яё\d])/(?=\s|$)", re.IGNORECASE)
_SHORTEST_PROOF = 3


def in_russian_layout(text: str, roster: Roster) -> str:
    """The text with «erkjy» as «уклон». Words that were typed in the right layout stay."""
    if is_english(text):
        return text
    typed = _KEYS.findall(text)
    meant = {keys: word for keys in typed if (word := _russian_word(keys, roster))}
    if not any(len(word) >= _SHORTEST_PROOF for word in meant.values()):
        return text
    mostly = 2 * sum(keys in meant for keys in typed) >= len(typed)

    def retyped(found: re.Match[str]) -> str:
        keys = found[0]
        if keys in meant:
            return meant[keys]
        # Among such words, one that no dictionary knows is slang or a slip.
        is_meant = plain(keys) in COMMON or roster.knows(plain(keys.strip(".,;")))
        return keys.translate(_TO_RUSSIAN) if mostly and not is_meant else keys

    changed = _KEYS.sub(retyped, text)
    return _STOP.sub(".", _COMMA.sub(",", changed)) if text.isascii() else changed


def _russian_word(keys: str, roster: Roster) -> str | None:
    """A last comma or full stop is a letter if that makes a word, and else a mark."""
    bare = keys.rstrip(".,;")
    if len(bare) > 1 and plain(bare) in COMMON:
        return None
    for length in range(len(keys), len(bare) - 1, -1):
        word = keys[:length].translate(_TO_RUSSIAN)
        if word.isalpha() and is_real(plain(word), roster):
            return word + keys[length:]
    return None


def in_english_layout(text: str, roster: Roster) -> str:
    """The text with «ыршудв» as "shield". There is no English dictionary here, so the order's reader is the judge."""
    typed = [word for word in WORD.findall(text) if not word.isascii()]
    strange = {word for word in typed if not is_real(plain(word), roster)}
    if not any(len(word) >= _SHORTEST_PROOF for word in strange) or 2 * len(strange) <= len(set(typed)):
        return text

    def retyped(found: re.Match[str]) -> str:
        word = found[0].translate(_TO_ENGLISH)
        # «Еру» is a Russian word too, but among these it is "the".
        is_meant = found[0] in strange or (len(word) > 1 and word.lower() in COMMON and plain(found[0]) not in COMMON)
        return word if is_meant else found[0]

    return WORD.sub(retyped, text)
