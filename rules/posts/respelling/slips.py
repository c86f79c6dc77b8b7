"""What fingers do to words: a letter held down, a letter of the other alphabet, a space missed or added."""

import re

from rules.posts.respelling.words import COMMON, WORD, is_real, is_russian_word, plain
from rules.text.dictionary import is_known
from rules.text.roster import Roster
from rules.text.spelling import is_russian

_LATIN, _CYRILLIC = "aeopcyxkAEOPCYXKBHMT", "аеорсухкАЕОРСУХКВНМТ"
_TO_CYRILLIC, _TO_LATIN = str.maketrans(_LATIN, _CYRILLIC), str.maketrans(_CYRILLIC, _LATIN)
_STRETCHED = re.compile(r"([^\W\d_])(?:-?\1){2,}", re.IGNORECASE)
# The keys of the English comma and full stop. After a preposition «2ю» is an ordinal.
_MARK_AFTER_NUMBER = re.compile(r"(?<!\bв )(?<!\bво )(?<!\bна )\b(\d)[бю](?=\s|$)")
_PAIR = re.compile(r"\b([^\W\d_]+) (?=([^\W\d_]+)\b)")
_ENGLISH_GLUE = ("at", "on", "the", "and", "then")
_SHORTEST_HALF = 3
_LONGEST_WORD = 30


def in_one_alphabet(text: str) -> str:
    def mended(found: re.Match[str]) -> str:
        word = found[0]
        if word.isascii() or is_russian(word.lower()):
            return word
        if is_russian((russian := word.translate(_TO_CYRILLIC)).lower()):
            return russian
        return english if (english := word.translate(_TO_LATIN)).isascii() else word

    return _MARK_AFTER_NUMBER.sub(r"\1,", WORD.sub(mended, text))


def unstretched(text: str) -> str:
    def mended(found: re.Match[str]) -> str:
        if not _STRETCHED.search(found[0]):
            return found[0]
        single, double = _STRETCHED.sub(r"\1", found[0]), _STRETCHED.sub(r"\1\1", found[0])
        if plain(single) in COMMON or is_known(plain(single)):
            return single
        # English doubles these inside a word: "shoot", "flee".
        return double if is_known(plain(double)) or re.search("[a-z](?:oo|ee)[a-z]", double) else single

    return re.sub(r"[^\W\d_]+(?:-[^\W\d_]+)*", mended, text)


def respaced(text: str, roster: Roster) -> str:
    """The text with «вукрытие» as two words, and «ук рытие» as one."""

    def joined(found: re.Match[str]) -> str:
        first, second = plain(found[1]), plain(found[2])
        if is_real(first, roster) and is_real(second, roster):
            return found[0]
        if is_known(first + second):
            return found[0] if first in ("не", "ни") else found[1]
        # "More wen" is Morwen, but "at Hena" is not Athena.
        is_name = min(len(first), len(second)) >= _SHORTEST_HALF and roster.knows(first + second)
        return found[1] if is_name and not roster.knows(first) and not roster.knows(second) else found[0]

    return WORD.sub(lambda found: _parted(found[0], roster), _PAIR.sub(joined, text))


def _parted(typed: str, roster: Roster) -> str:
    word = plain(typed)
    if not _SHORTEST_HALF < len(word) <= _LONGEST_WORD or is_real(word, roster):
        return typed
    if not is_russian(word):
        return _parted_english(word, roster) or typed
    halves = [(word[:cut], word[cut:]) for cut in range(1, len(word) - _SHORTEST_HALF + 1)]
    fitting: list[tuple[str, ...]] = [
        (head, tail) for head, tail in halves if is_russian_word(head) and is_real(tail, roster)
    ]
    # The word «стреляювогра» has a third one inside.
    thirds = [(head, tail[0], tail[1:]) for head, tail in halves if tail[0] in "виск" and len(head) > _SHORTEST_HALF]
    found = fitting or [each for each in thirds if is_known(each[0]) and roster.knows(each[2])]
    best = max(found, key=lambda parts: sum(part in COMMON or roster.knows(part) for part in parts), default=None)
    return " ".join(best) if best else typed


def _parted_english(word: str, roster: Roster) -> str | None:
    for cut in range(2, len(word) - _SHORTEST_HALF + 1):
        head, tail = word[:cut], word[cut:]
        if (head in _ENGLISH_GLUE or len(head) > _SHORTEST_HALF) and len(tail) > _SHORTEST_HALF and roster.knows(tail):
            return f"{head} {tail}"
    return None


def rejoined(text: str) -> str:
    """The text with two real words as the one that they make together: «вода качку»."""

    def joined(found: re.Match[str]) -> str:
        long_enough = min(len(found[1]), len(found[2])) >= _SHORTEST_HALF
        return found[1] if long_enough and is_known(plain(found[1] + found[2])) else found[0]

    return _PAIR.sub(joined, text)
