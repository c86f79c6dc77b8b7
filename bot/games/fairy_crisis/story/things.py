"""The names of items and places, fitted into a sentence."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from rules.notes import Note, note
from rules.text.dictionary import dictionary

_CASES = {"nom": "nomn", "gen": "gent", "dat": "datv", "acc": "accs", "ins": "ablt"}
_RUSSIAN = re.compile(r"[а-яё]+", re.IGNORECASE)


class Declined(NamedTuple):
    text: str
    plural: bool


def named(name: str, case: str, kind: str) -> Note:
    """A name that cannot be declined safely is put in quotes, after a common noun for its `kind`."""
    form = declined(name, case)
    return note(
        "fc-name",
        name=name,
        article=int(name[:1].islower() and not name.startswith(("the ", "a ", "an "))),
        declined=form.text if form else name,
        form="declined" if form else f"{kind}-{case}",
    )


@lru_cache(maxsize=1024)
def declined(name: str, case: str) -> Declined | None:
    """Adjectives and the noun after them, if the dictionary has them all. What follows the noun stays as it is."""
    words = name.split(" ")
    for index, word in enumerate(words):
        if _reading(word, "ADJF") and index + 1 < len(words):
            continue
        if not (noun := _reading(word, "NOUN")):
            return None
        wanted = _CASES[case]
        plural = noun.tag.number == "plur"
        # The accusative of a thing is its nominative, in all but the feminine singular.
        if case == "acc" and (plural or noun.tag.gender != "femn"):
            wanted = "nomn"
        # That of a creature, such as a rescued cat, is mostly its genitive.
        if case == "acc" and "anim" in noun.tag and (plural or noun.tag.gender == "masc"):
            wanted = "accs" if word.endswith(("а", "я")) and not plural else "gent"
        readings = (*(_reading(each, "ADJF") for each in words[:index]), noun)
        forms = [each.inflect({wanted}) for each in readings]
        if not all(forms):
            return None
        spelt = (_capitalised_like(typed, form.word) for typed, form in zip(words, forms, strict=False))
        return Declined(" ".join((*spelt, *words[index + 1 :])), plural)
    return None


def _reading(word: str, part: str) -> Any:
    if not _RUSSIAN.fullmatch(word) or word.isupper() or not dictionary().word_is_known(word.lower()):
        return None
    readings = [each for each in dictionary().parse(word) if part == each.tag.POS and each.tag.case == "nomn"]
    return next((each for each in readings if "inan" in each.tag), readings[0] if readings else None)


def _capitalised_like(typed: str, form: str) -> str:
    return form.capitalize() if typed[0].isupper() else form
