"""Russian in Latin letters, by whichever scheme: "strelyayu", "streljaju", "shchit", "4erez"."""

import re
from functools import lru_cache
from itertools import islice, product

from rules.posts.respelling.words import COMMON, is_english, is_russian_word
from rules.text.roster import Roster

# Latin letters, and what they may stand for, likeliest first. The first match wins.
_MEANT = (
    ("shch|shh|w'", "щ"),
    ("sch", "щ сч ш"),
    ("sh", "ш щ сх"),
    ("ch|4", "ч"),
    ("zh", "ж"),
    ("kh", "х"),
    ("t'?s(?=[yji]a$)", "тс тьс"),
    ("ts|tz", "ц тс"),
    ("(?<=[^aeiouy'])[yj]a", "я ья"),
    ("(?<=[^aeiouy'])[yj]u", "ю ью"),
    ("(?<=[^aeiouy'])[yj]e", "ье ые е"),
    ("[yj]a", "я"),
    ("[yj]u", "ю"),
    ("[yj]o", "е йо ье"),
    ("[yj]e", "е"),
    ("ia", "ия я иа"),
    ("iu", "ю ию ью"),
    ("(?<=[aeiouy])u", "ю у"),
    ("(?<=[aeouy])i", "й и"),
    ("(?<=[aeiouy])[yj]", "й"),
    ("y$", "ы ый ий и"),
    ("y", "ы й у"),
    ("j", "ж й"),
    ("^e", "е э"),
    ("i", "и ы"),
    ("u", "у ю"),
    ("c", "ц к с"),
    ("w", "ш щ в"),
    ("6", "ш"),
    ("x", "х кс"),
    ("q", "я к"),
    ("'", "ь ъ"),
    ("l(?![aeiouyj'])", "л ль"),
    ("(?<=[aeiouy])s$", "сь с"),
    ("t$", "т ть"),
    ("n(?=$|k)", "н нь"),
    ("r$", "р рь"),
    *zip("abvgdezklmnoprstfh", "абвгдезклмнопрстфх", strict=True),
)
_LETTERS = re.compile("|".join(f"({letters})" for letters, _ in _MEANT))
# A 4 or a 6 is a letter only before a vowel: in "na4od" it is a number all the same.
_LATIN_WORD = re.compile(r"(?<![^\W\d])(?:[a-z]|(?<!\d)[46](?=[aeiouy])(?!od\b|ap\b)|(?<=[a-z])')+", re.IGNORECASE)
# These mean the same or more as they stand. "No" above all must not become «но».
_KEPT = frozenset({"no", "x", "ap", "hp", "gm", "d", "max"})
_MOST_SPELLINGS = 48


def in_cyrillic(text: str, roster: Roster) -> str:
    """The text in Russian letters, if most of its Latin words turn out to be Russian."""
    if is_english(text):
        return text
    typed = [word for word in map(str.lower, _LATIN_WORD.findall(text)) if word not in _KEPT]
    typed = [word for word in typed if len(word) < 3 or not (word in COMMON or roster.knows(word))]
    known = [word for word in typed if _known(word, roster)]
    if 2 * len(known) <= len(typed) or not any(len(word) > 1 for word in known):
        return text

    def restored(found: re.Match[str]) -> str:
        word = found[0].lower()
        return (_known(word, roster) or _spellings(word)[0]) if word in typed else found[0]

    return _LATIN_WORD.sub(restored, text)


def _known(word: str, roster: Roster) -> str | None:
    spellings = _spellings(word)
    listed = next((each for each in spellings if each in COMMON), None)
    return listed or next(filter(is_russian_word, spellings), None) or next(filter(roster.knows, spellings[:4]), None)


@lru_cache(maxsize=1024)
def _spellings(word: str) -> tuple[str, ...]:
    choices = [_MEANT[(found.lastindex or 1) - 1][1].split() for found in _LETTERS.finditer(word)]
    return tuple("".join(letters) for letters in islice(product(*choices), _MOST_SPELLINGS))
