"""What a sentence's grammar says of it: a story is told in the past or the third person, and an order is not."""

import re
from functools import lru_cache

from rules.names import fold
from rules.text.dictionary import dictionary, is_known, is_third_person
from rules.text.spelling import sound

_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")
_ENGLISH_PAST = re.compile(
    r"\b(?:\w\w+[^e\W]ed|was|were|had|did|came|went|saw|felt|knew|took|said|told|thought|could|would|fell|rose|stood"
    r"|ran|drew|held|made|got|gave|kept|found|began|broke|threw|sat|lay|hung|caught|flew)(?:n't)?\b",
    re.IGNORECASE,
)
_ENGLISH_FIRST_PERSON = re.compile(r"\b(?:i|i'll|i'm|i'd|let's|gonna|my|me)\b", re.IGNORECASE)
# Spares the dictionary most words.
_VERB_ENDING = re.compile("[а-яё]{2}(?:л[аои]?|[ую]|[еёи]м|[еёиуюая]т|[гзкср])(?:с[ья])?$")
_THIRD = frozenset(("he", "she", "his", "her", "он", "она"))


def words_of(text: str) -> list[str]:
    return _WORD.findall(text.casefold().replace("’", "'"))


def _verbs(text: str) -> list[tuple[str | None, str | None]]:
    """The tense and the person of each Russian verb."""
    return list(filter(None, map(_as_verb, filter(_VERB_ENDING.search, words_of(text)))))


@lru_cache(maxsize=4096)
def _as_verb(word: str) -> tuple[str | None, str | None] | None:
    tag = dictionary().parse(word)[0].tag if is_known(word) else None
    return (tag.tense, tag.person) if tag and tag.POS == "VERB" else None


def is_first_person(text: str) -> bool:
    return bool(_ENGLISH_FIRST_PERSON.search(text)) or any(person == "1per" for _, person in _verbs(text))


def is_past(text: str) -> bool:
    """Whether the sentence tells what has happened, and nothing of what its writer does now."""
    verbs = _verbs(text)
    if verbs:
        return any(tense == "past" for tense, _ in verbs) and all(person != "1per" for _, person in verbs)
    return bool(_ENGLISH_PAST.search(text)) and not re.search(
        r"\b(?:i'(?:ll|m|d)|(?:he|it|that)'s)\b", text, re.IGNORECASE
    )


def is_told(text: str, name: str) -> bool:
    """Whether the sentence opens as a narrator's would: with the character, or with what they do."""
    first, *_ = words_of(text) or [""]
    if first in _THIRD or fold(first) in fold(name).split() or sound(first) in map(sound, name.casefold().split()):
        return True
    return is_third_person(first) or (first.isascii() and len(first) > 3 and bool(re.search("[^s]s$", first)))
