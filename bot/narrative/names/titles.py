"""What a story calls a fighter: «лейтенант Отто фон Кёниг» at first, and then «Кёниг»."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rules.battle import Fighter
from rules.names import fold
from rules.text.declension import decline, decline_rank, guess_gender, is_common_word, is_patronymic
from rules.text.declension.ranks import split_rank

_WORD = re.compile(r"[^\W\d_]{2,}(?:['’-][^\W\d_]+)*")
_RUSSIAN = re.compile("[а-яё]", re.IGNORECASE)
_ENDINGS = fold("ая")
_ROMAN_NUMBER = re.compile("[IVX]+")
# What stands before a surname, and what before a mere description, as in «Ганс из Берлина».
_PARTICLES = frozenset({"von", "van", "der", "de", "la", "le", "du", "di", "фон", "ван", "дер", "де", "ла", "ле", "дю"})
_DESCRIBING = frozenset({"of", "the", "from", "из"})
# An English name that ends in one of these is a post or a thing, and its last word would not do for it.
_ENGLISH_NOUN = re.compile(
    "leader|guard|chief|boss|captain|commander|officer|soldier|trooper|scout|sniper|gunner|pilot|mage|one|two|three|"
    "alpha|beta|man|woman|boy|girl|gun|depot|post|tower|bridge|truck|team|squad|king|queen|lord|lady|knight",
    re.IGNORECASE,
)


def short_names(cast: Sequence[Fighter]) -> dict[str, str]:
    """By full name, for those who have one that nobody else in the cast could answer to."""
    found = {}
    for fighter in cast:
        candidates = (fighter.short_name,) if fighter.short_name else _derived(fighter)
        others = [each for each in cast if each is not fighter] if candidates else []
        taken = [fold(word) for each in others for word in (each.name, *each.name.split(), each.short_name or "")]
        if short := next((each for each in candidates if not any(_alike(fold(each), word) for word in taken)), None):
            found[fighter.name] = short
    return found


def _alike(one: str, other: str) -> bool:
    """«Серебрякова» is also a case of «Серебряков»."""
    return one.rstrip(_ENDINGS) == other.rstrip(_ENDINGS)


def _derived(fighter: Fighter) -> tuple[str, ...]:
    if fighter.is_thing or " " not in fighter.name:
        return ()
    words = _personal_words(fighter.name)
    if len(words) > 1 and _RUSSIAN.search(words[0]) and len(set(forms_of(fighter, words[0]))) == 1:
        # With a surname that does not decline, a sentence may not show who hits whom.
        return words[::-1]
    return words


@lru_cache(maxsize=1024)
def _personal_words(name: str) -> tuple[str, ...]:
    """The surname and then the given name. None of a name that is no person's, as «Красный Барон» or «Егерь 2»."""
    rank, rest = split_rank(name)
    words = rest.split()
    if not words or not all(_WORD.fullmatch(word) and not _ROMAN_NUMBER.fullmatch(word) for word in words):
        return ()
    first, last = words[0], words[-1]
    if not first[0].isupper() or first.lower() in _DESCRIBING:
        return (last,) if rank and first.lower() in _PARTICLES and last[0].isupper() else ()
    if len(words) == 1:
        return (first,) if rank and not is_common_word(first) else ()
    if is_common_word(first) or _ENGLISH_NOUN.fullmatch(last):
        return ()
    if _DESCRIBING.intersection(word.lower() for word in words) or is_patronymic(last) or is_common_word(last):
        return (first,)
    return (last, first) if last[0].isupper() else ()


def forms_of(fighter: Fighter, short: str | None = None) -> tuple[str, ...]:
    """The name, or a short one, in the nominative and the five other Russian cases."""
    gender = fighter.gender or guess_gender(fighter.name)
    whole = (fighter.name, *(fighter.forms or decline(fighter.name, gender, thing=fighter.is_thing)))
    if short is None or short == fighter.name:
        return whole
    words = [form.split() for form in whole]
    if short in words[0] and len(set(map(len, words))) == 1:
        # As in the whole name, which its owner may have corrected.
        return tuple(form[words[0].index(short)] for form in words)
    return (short, *decline(short, gender, thing=fighter.is_thing))


def rank_of(fighter: Fighter) -> str:
    """The rank to put before the name: none if the name has one in it."""
    if not fighter.rank or split_rank(fighter.name)[0] or fold(fighter.name).startswith(f"{fold(fighter.rank)} "):
        return ""
    rank = fighter.rank
    if _RUSSIAN.match(rank):
        return rank[0].lower() + rank[1:] if rank[1:2].islower() else rank
    return rank[0].upper() + rank[1:]


def introduction(fighter: Fighter) -> tuple[str, ...]:
    """The rank and the whole name, in the same cases."""
    if not (rank := rank_of(fighter)):
        return forms_of(fighter)
    return tuple(map(" ".join, zip((rank, *decline_rank(rank)), forms_of(fighter), strict=True)))
