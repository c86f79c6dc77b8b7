"""The Russian dictionary, loaded when first asked: an English game never pays for it."""

from functools import cache, lru_cache
from typing import Any

from rules.text.spelling import is_russian


@cache
def dictionary() -> Any:
    import pymorphy3

    return pymorphy3.MorphAnalyzer()


@lru_cache(maxsize=8192)
def is_known(word: str) -> bool:
    return is_russian(word) and bool(dictionary().word_is_known(word))


@lru_cache(maxsize=4096)
def lemmas(word: str) -> tuple[str, ...]:
    """A word's dictionary forms. The past tense and participles have none here: they tell, and do not order."""
    readings = dictionary().parse(word) if is_known(word) else ()
    ordering = [each for each in readings if each.tag.POS not in ("PRTF", "PRTS")]
    ordering = [each for each in ordering if each.tag.tense != "past" or each.tag.POS == "GRND"]
    return tuple(dict.fromkeys(each.normal_form.replace("ё", "е") for each in ordering))


@lru_cache(maxsize=4096)
def is_common_noun(word: str) -> bool:
    readings = dictionary().parse(word) if is_known(word) else ()
    return any(each.tag.POS == "NOUN" and "Name" not in each.tag and "Surn" not in each.tag for each in readings)


@lru_cache(maxsize=4096)
def is_third_person(word: str) -> bool:
    return is_known(word) and dictionary().parse(word)[0].tag.person == "3per"
