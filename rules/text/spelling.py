"""The ways in which one word gets typed as another: slips, the other alphabet, the other keyboard layout."""

import re
from functools import lru_cache

from rapidfuzz.distance import OSA

_QWERTY, _JCUKEN = "qwertyuiopasdfghjklzxcvbnm", "йцукенгшщзфывапролдячсмить"
_OTHER_LAYOUT = str.maketrans(_QWERTY + _JCUKEN, _JCUKEN + _QWERTY)
_LATIN = str.maketrans(
    dict(zip("абвгдезийклмнопрстуфхыэäöüéè", "abvgdeziiklmnoprstufhieaeuee", strict=True))
    | {"ж": "zh", "ц": "ts", "ч": "ch", "ш": "sh", "щ": "sh", "ю": "u", "я": "a", "ь": "", "ъ": "", "'": ""}
)
_KEY_ROWS = "qwertyuiop asdfghjkl zxcvbnm йцукенгшщзхъ фывапролджэ ячсмитьбю"
# Unstressed, these Russian vowels sound alike.
_UNSTRESSED = str.maketrans("оеяэ", "аиии")
# Russian writes the H of Hans as Г or Х, so the three are one sound here.
_SOUNDS = [
    (re.compile(spelt), sound)
    for spelt, sound in (
        ("shch|sch", "sh"),
        ("ph", "f"),
        ("th", "t"),
        ("ck|c(?!h)|q", "k"),
        ("x", "ks"),
        ("w", "v"),
        ("[yji]u|ue", "u"),
        ("[yji]a", "a"),
        ("[yj]", "i"),
        ("kh|(?<![szc])h", "g"),
        (r"(.)\1+", r"\1"),
    )
]


def is_russian(word: str) -> bool:
    return bool(re.fullmatch("[а-яё]+", word))


def other_layout(word: str) -> str:
    return word.translate(_OTHER_LAYOUT)


@lru_cache(maxsize=8192)
def sound(word: str) -> str:
    """A key that a word shares with its usual transliterations."""
    word = word.translate(_LATIN)
    for spelt, heard in _SOUNDS:
        word = spelt.sub(heard, word)
    return word


def is_slip(typed: str, meant: str) -> bool:
    """Whether a slip of the finger explains the difference. Short words are too near each other to tell."""
    shorter = min(len(typed), len(meant))
    if shorter < 4:
        return shorter == 3 and typed[0] == meant[0] and _is_next_key(typed, meant) and is_russian(typed)
    if typed[0] != meant[0]:
        return _starts_wrongly(typed, meant)
    allowed = 2 if shorter >= 8 else 1
    if OSA.distance(typed, meant, score_cutoff=allowed) <= allowed:
        return True
    return shorter >= 6 and _is_spelt_by_ear(typed, meant)


def slip_keys(meant: str) -> set[str]:
    """A word can be a slip for this one only if one of its `typed_keys` is among these."""
    return {meant[:1].translate(_UNSTRESSED), meant[1:], meant[1::-1]}


def typed_keys(typed: str) -> set[str]:
    return {typed[:1].translate(_UNSTRESSED), typed[1:], typed, typed[:2]}


def _starts_wrongly(typed: str, meant: str) -> bool:
    """Only these few slips count: another first letter often makes another word, and an added «не» the opposite."""
    if len(meant) < 5 or abs(len(typed) - len(meant)) > 1:
        return False
    if typed == meant[1] + meant[0] + meant[2:] or _is_spelt_by_ear(typed, meant):
        return True
    return len(meant) >= 7 and (typed == meant[1:] or _is_next_key(typed, meant))


def _is_spelt_by_ear(typed: str, meant: str) -> bool:
    return not typed.isascii() and typed.translate(_UNSTRESSED) == meant.translate(_UNSTRESSED)


def _is_next_key(typed: str, meant: str) -> bool:
    """Whether the words differ in one letter, by the key beside it."""
    if len(typed) != len(meant):
        return False
    wrong = [hit + aimed for hit, aimed in zip(typed, meant, strict=True) if hit != aimed]
    return len(wrong) == 1 and (wrong[0] in _KEY_ROWS or wrong[0][::-1] in _KEY_ROWS)
