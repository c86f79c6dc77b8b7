"""Russian gender and cases of a name.

Endings decide, because most fighters' names are in no dictionary. The dictionary is asked only what an ending cannot
tell: Илья is a man, Любовь a woman, and Павел loses a vowel.
"""

import re
from functools import lru_cache
from typing import Any, Literal

from rules.text.declension.ranks import PREFIXES, split_rank
from rules.text.dictionary import dictionary

Gender = Literal["masculine", "feminine", "neuter"]

_CASES = ("gent", "datv", "accs", "ablt", "loct")
_RUSSIAN = re.compile(r"[а-яё]+", re.IGNORECASE)
_PLAIN_NAME = re.compile(r"[а-яё][а-яё\d\s№#-]*", re.IGNORECASE)
_PARTICLES = frozenset({"фон", "ван", "дер", "де", "ди", "дю", "ла", "ле", "аль", "эль", "ибн", "сан", "тян", "кун"})
_PREPOSITIONS = frozenset({"из", "с", "со", "в", "на", "без", "от", "по", "под", "над", "у", "для", "номер"})
# Short names that both sexes bear, and the dictionary's other doubtful cases.
_MEN = frozenset({"саша", "женя", "валера", "слава", "лёша", "леша", "миша", "паша", "дядя", "папа", "судья"})
# Nobody has these for a call sign, so they are things whatever the sheet says.
_STRUCTURES = frozenset({"склад", "мост", "штаб", "бункер", "дот", "ангар", "обоз", "конвой", "эшелон", "грузовик"})
_PROPER = frozenset({"Name", "Surn", "Patr", "Geox", "Orgn", "Poss"})
_SURNAME = re.compile(r"[А-ЯЁ][а-яё]+(?:ов|ев|ёв|ин)а?")
_WOMANS_SURNAME = re.compile(r"...(?:ова|ева|ёва|ская|цкая)$|..ина$")

# A word's end, how many letters to cut, and the five endings. The first match wins.
_MASCULINE = (
    ("[гкх]ий", 2, "ого ому ого им ом"),
    ("[жшчщ]ий|[^аеио]ний", 2, "его ему его им ем"),
    ("ый", 2, "ого ому ого ым ом"),
    ("ий", 1, "я ю я ем и"),
    ("[аеёоуыэюя]й|ь", 1, "я ю я ем е"),
    ("..[жшчщц]", 0, "а у а ем е"),
    ("[бвгджзклмнпрстфхцчшщ]", 0, "а у а ом е"),
)
_FEMININE = (
    ("[жшчщ]ая", 2, "ей ей ую ей ей"),
    ("..[^аеиоуыэюя]ая", 2, "ой ой ую ой ой"),
    (".няя", 2, "ей ей юю ей ей"),
)
_NEUTER = (
    ("ое", 2, "ого ому ое ым ом"),
    ("[жшчщн]ее", 2, "его ему ее им ем"),
    ("ие", 1, "я ю е ем и"),
    ("[жшчщц]е", 1, "а у е ем е"),
    ("[^аеиоуыэюя]о", 1, "а у о ом е"),
)
_ANY_GENDER = (
    (".ия", 1, "и и ю ей и"),
    (".я", 1, "и е ю ей е"),
    ("[жшчщ]а", 1, "и е у ей е"),
    ("ца", 1, "ы е у ей е"),
    ("[гкх]а", 1, "и е у ой е"),
    ("[^аеиоуыэюя]а", 1, "ы е у ой е"),
)
_BY_GENDER = {"masculine": _MASCULINE, "feminine": _FEMININE, "neuter": _NEUTER}


@lru_cache(maxsize=2048)
def _entries(word: str) -> tuple[Any, ...]:
    """The dictionary's readings of a word as a nominative singular, personal names first. Guesses are left out."""
    known = dictionary().parse(word) if dictionary().word_is_known(word) else ()
    readings = [each for each in known if {"nomn", "sing"} in each.tag and each.tag.POS in ("NOUN", "ADJF", "PRTF")]
    return tuple(sorted(readings, key=lambda each: "Name" not in each.tag))


def _head_words(name: str) -> list[re.Match[str]]:
    """The words that decline: «Ганс» of «Ганс из Берлина»."""
    words: list[re.Match[str]] = []
    for found in _RUSSIAN.finditer(name) if _PLAIN_NAME.fullmatch(name) else ():
        word = found[0].lower()
        if word in _PREPOSITIONS and words:
            break
        if word in PREFIXES.split() and name[found.end() :].startswith("-"):
            continue
        if len(word) > 1 and word not in _PARTICLES and not (found[0].isupper() and len(word) < 4):
            words.append(found)
    return words


@lru_cache(maxsize=2048)
def guess_gender(name: str) -> Gender:
    rank, rest = split_rank(name)
    if rank and any(map(str.isalpha, rest)):
        # A rank is the same for both sexes, and a surname after it is no genitive.
        return "feminine" if _WOMANS_SURNAME.search(rest.lower()) else _of_person(guess_gender(rest))
    words = [found[0].lower() for found in _head_words(name)]
    if not words:
        return "feminine" if re.match(r"[A-Za-z]{2,}a\b", name) else "masculine"
    first = next((word for word in words if any("Name" in entry.tag for entry in _entries(word))), words[0])
    if first in _MEN:
        return "masculine"
    for entry in _entries(first):
        if entry.tag.gender and "Surn" not in entry.tag and "Geox" not in entry.tag:
            genders: dict[str, Gender] = {"masc": "masculine", "femn": "feminine", "neut": "neuter"}
            return genders[str(entry.tag.gender)]
    return "feminine" if first.endswith(("а", "я", "иэль")) else "masculine"


def _of_person(gender: Gender) -> Gender:
    return "masculine" if gender == "neuter" else gender


@lru_cache(maxsize=2048)
def decline(name: str, gender: Gender, *, thing: bool = False) -> tuple[str, ...]:
    """The genitive, dative, accusative, instrumental and prepositional. A `thing` is no living being."""
    rank, rest = split_rank(name)
    if rank:
        after = _declined(rest, gender, after_rank=True)
        return tuple(one + other for one, other in zip(decline_rank(rank), after, strict=True))
    forms = _declined(name, gender)
    if gender == "masculine" and _is_inanimate([found[0].lower() for found in _head_words(name)], thing):
        forms[_CASES.index("accs")] = name
    return tuple(forms)


@lru_cache(maxsize=256)
def decline_rank(rank: str) -> tuple[str, ...]:
    """Whoever holds it. Only the first noun and its adjectives change: «старшему лейтенанту флота»."""
    words = list(_RUSSIAN.finditer(rank))
    gender: Gender = "feminine" if any(found[0].endswith(("ая", "яя")) for found in words) else "masculine"
    forms, head = [rank] * len(_CASES), []
    for found in words:
        word, following = found[0].lower(), rank[found.end() :]
        entries = _entries(word)
        abbreviated = following.startswith(".") or (found[0].isupper() and len(word) < 4)
        inflected = not entries and dictionary().word_is_known(word)
        if abbreviated or (following.startswith("-") and word in PREFIXES.split()) or inflected:
            continue
        head.append(found)
        if not following.startswith("-") and not any(each.tag.POS == "ADJF" for each in entries):
            break
    for found in reversed(head):
        _put(forms, found, _word_forms(found[0].lower(), gender, surname=False))
    return tuple(forms)


def _declined(name: str, gender: Gender, *, after_rank: bool = False) -> list[str]:
    forms = [name] * len(_CASES)
    words = _head_words(name)
    for found in reversed(words):
        word, later = found[0].lower(), found is not words[0]
        if later and _is_attribute(word, words[0][0].lower()):
            continue
        # «Командир егерей», but «Капитан Волков».
        if after_rank and not _SURNAME.fullmatch(found[0]) and _is_attribute(word, ""):
            continue
        surname = later or (after_rank and not any("Name" in entry.tag for entry in _entries(word)))
        _put(forms, found, _word_forms(word, gender, surname=surname))
    return forms


def _put(forms: list[str], word: re.Match[str], cases: list[str]) -> None:
    for case, form in enumerate(cases):
        forms[case] = forms[case][: word.start()] + _spelt_like(word[0], form) + forms[case][word.end() :]


def _is_inanimate(words: list[str], thing: bool) -> bool:
    """«Вижу Склад», but «вижу Голема», and «вижу Грома» of a mage with that call sign."""
    noun = next((word for word in words if not any(each.tag.POS == "ADJF" for each in _entries(word))), "")
    if noun.endswith(("а", "я")):
        return False
    return noun in _STRUCTURES or (thing and not any("anim" in entry.tag for entry in _entries(noun)[:1]))


def is_common_word(word: str) -> bool:
    """Whether a Russian word is an ordinary noun or adjective, and nobody's given name."""
    if not _RUSSIAN.fullmatch(word):
        return False
    entries = _entries(word.lower())
    if any("Name" in entry.tag for entry in entries) or (_SURNAME.fullmatch(word) and not _is_noun(entries)):
        return False
    known = dictionary().parse(word.lower()) if dictionary().word_is_known(word.lower()) else ()
    return any(not _PROPER & each.tag.grammemes for each in known)


def _is_noun(entries: tuple[Any, ...]) -> bool:
    """«Гоблин» only looks like a surname."""
    return any(each.tag.POS == "NOUN" and not _PROPER & each.tag.grammemes for each in entries)


def is_patronymic(word: str) -> bool:
    return bool(re.search("(?:[ое]вич|[ое]вна|ична)$", word))


def _is_attribute(word: str, head: str) -> bool:
    """Whether a later word is already a genitive, as in «Король Неба»."""
    if any("Name" in entry.tag for entry in _entries(head)) or not dictionary().word_is_known(word):
        return False
    common = [entry for entry in _entries(word) if "Surn" not in entry.tag and "Geox" not in entry.tag]
    return not common and any("gent" in each.tag and "Surn" not in each.tag for each in dictionary().parse(word))


def _word_forms(word: str, gender: Gender, *, surname: bool) -> list[str]:
    if forms := _from_dictionary(word, gender):
        return forms
    if gender == "feminine" and re.search(r"...(?:ов|ев|ёв)а$" + (r"|..ина$" if surname else ""), word):
        return [word[:-1] + ending for ending in ("ой", "ой", "у", "ой", "ой")]
    if gender == "masculine" and re.search(r"...(?:ов|ев|ёв|кин)$", word):
        return [word + ending for ending in ("а", "у", "а", "ым", "е")]
    for end, cut, endings in (*_BY_GENDER[gender], *_ANY_GENDER):
        if re.search(f"(?:{end})$", word):
            return [word[: len(word) - cut] + ending for ending in endings.split()]
    return [word] * len(_CASES)


def _from_dictionary(word: str, gender: Gender) -> list[str] | None:
    tag = {"masculine": "masc", "feminine": "femn", "neuter": "neut"}[gender]
    entries = [entry for entry in _entries(word) if entry.tag.gender == tag]
    # The dictionary has many foreign names as indeclinable only because a woman may bear them.
    entry = next((each for each in entries if "Fixd" not in each.tag or word[-1] in "оеиуюэ"), None)
    if entry is None:
        return None
    inflected = [entry.inflect({case, "sing"}) for case in _CASES]
    if not all(inflected):
        return None
    forms = [str(each.word) for each in inflected]
    if gender == "masculine" and word[-1] not in "ая":
        # A fighter is animate, even one called Гром.
        forms[2] = forms[0]
    return forms


def _spelt_like(typed: str, form: str) -> str:
    """The form with the owner's capitals, and е or ё as the owner writes it."""
    if typed.isupper():
        return form.upper() if "Ё" in typed else form.upper().replace("Ё", "Е")
    shared = 0
    for own, other in zip(typed.lower(), form, strict=False):
        if own != other and (own, other) != ("е", "ё"):
            break
        shared += 1
    return typed[:shared] + form[shared:]
