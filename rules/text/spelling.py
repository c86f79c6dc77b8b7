"""The ways in which one word gets typed as another: slips, the other alphabet, the other keyboard layout."""

import re

from rapidfuzz.distance import OSA

_QWERTY, _JCUKEN = "qwertyuiopasdfghjklzxcvbnm", "йцукенгшщзфывапролдячсмить"
_OTHER_LAYOUT = str.maketrans(_QWERTY + _JCUKEN, _JCUKEN + _QWERTY)
_LATIN = str.maketrans(
    dict(zip("абвгдезийклмнопрстуфхыэäöüéè", "abvgdeziiklmnoprstufhieaeuee", strict=True))
    | {"ж": "zh", "ц": "ts", "ч": "ch", "ш": "sh", "щ": "sh", "ю": "u", "я": "a", "ь": "", "ъ": "", "'": ""}
)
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


def sound(word: str) -> str:
    """A key that a word shares with its usual transliterations."""
    word = word.translate(_LATIN)
    for spelt, heard in _SOUNDS:
        word = spelt.sub(heard, word)
    return word


def is_slip(typed: str, meant: str) -> bool:
    """Whether a slip of the finger explains the difference. Short words are too near each other to tell."""
    if len(typed) < 4 or len(meant) < 4 or typed[0] != meant[0]:
        return False
    allowed = 2 if min(len(typed), len(meant)) >= 8 else 1
    return OSA.distance(typed, meant, score_cutoff=allowed) <= allowed
