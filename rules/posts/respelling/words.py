"""What the ways of respelling share: which parts of a text to leave alone, and which words are real."""

import re
from collections.abc import Callable

from rules.text.common_words import COMMON_WORDS
from rules.text.dictionary import is_known
from rules.text.prose import is_label
from rules.text.roster import Roster

WORD = re.compile(r"[^\W\d_]+")
COMMON = frozenset(word for words in COMMON_WORDS.values() for word in words.replace("~", "").split())
# The dictionary knows most letters and pairs of letters as abbreviations, so short words are listed.
_SHORT_RUSSIAN = "а в и к с у я во да до ее ей же за из ко ли на не ни но ну од он от по со то"
_ONLY_ENGLISH = "the and then with my of is it at for if or not don't you he she his her take shoot attack"
_QUOTATION = r'"[^"\n]*"|«[^»\n]*»|“[^”\n]*”|„[^“”\n]*[“”]'
_PROSE_START = re.compile(rf"{_QUOTATION}|(?P<label>\b[^\W\d_]+) ?:")


def outside_prose(text: str, change: Callable[[str], str]) -> str:
    """The text changed, but for speech and labelled notes: people will read those as they were written."""
    pieces, done = [], 0
    for found in _PROSE_START.finditer(text):
        if found.start() < done or (found["label"] and not is_label(found["label"])):
            continue
        end = f"{text}\n".index("\n", found.end()) if found["label"] else found.end()
        pieces += [change(text[done : found.start()]), text[found.start() : end]]
        done = end
    return "".join(pieces) + change(text[done:])


def plain(word: str) -> str:
    return word.lower().replace("ё", "е")


def is_russian_word(word: str) -> bool:
    return word in _SHORT_RUSSIAN.split() if len(word) < 3 else is_known(word)


def is_real(word: str, roster: Roster) -> bool:
    """Whether a word is somebody's name, a Russian word, or one that every game knows."""
    return (len(word) > 2 and (word in COMMON or roster.knows(word))) or is_russian_word(word)


def is_english(text: str) -> bool:
    """Whether the text is plainly English, so that the Russian dictionary need not be loaded for it."""
    return text.isascii() and not set(_ONLY_ENGLISH.split()).isdisjoint(re.findall("[a-z']+", text.lower()))
