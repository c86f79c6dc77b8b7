"""A shield on an ally. A mage's shield is their own, so it means their covering spell, or is asked about."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rules.aerial.orders.parse.phrases import Phrase
from rules.aerial.orders.parse.spells import has_trait
from rules.notes import Unclear, Who
from rules.text.terms import quoted, written

# Other words for the shield speak of mending it, which no spell does for another.
_SHIELD_NOUNS = ("shield", "shielding", "barrier", "щит", "щитом", "барьер")
_ENERGIES = ("number", "amount")
# It asks for cover and gives none, though "take" is otherwise an idle word.
_TAKING_COVER = re.compile(r"\btak(?:es?|ing) cover\b", re.IGNORECASE)


def with_shields_as_cover(text: str, found: Sequence[Phrase], own_name: str, cover: str) -> list[Phrase]:
    """`cover` is the verb of the mage's covering spell, if they have one."""
    for phrase in found:
        if has_trait(phrase.value, "ally") and (idiom := _TAKING_COVER.search(text, 0, phrase.end)):
            raise Unclear("ask-unknown", words=quoted(idiom[0]))
    kept = [phrase for index, phrase in enumerate(found) if not _is_means_of_cover(text, found, index, cover)]
    places = [index for index, phrase in enumerate(kept) if phrase.role not in _ENERGIES]
    for number, place in enumerate(places[:-1]):
        shield, ally = kept[place], kept[places[number + 1]]
        if not _is_shield(shield) or not ally.friend or ally.value == own_name:
            continue
        following = kept[places[number + 1] + 1 :][:1]
        # In «щит 2 Бориса ловлю» he is the next verb's, and in «щит 2 Бориса атакую» he may be.
        next_verb = following[0].value if following and following[0].role == "verb" and not ally.lead else ""
        if has_trait(next_verb, "ally"):
            continue
        is_mended = place > 0 and _is_shield(kept[place - 1])
        is_on_ally = ally.lead in ("", "at", "for") or written(text, ally).startswith("for ")
        if not cover or next_verb or is_mended or not is_on_ally or not written(text, shield).endswith(_SHIELD_NOUNS):
            raise Unclear("aerial-ask-shield-for", who=Who(ally.value))
        kept[place] = replace(shield, value=cover)
    return kept


def _is_shield(phrase: Phrase) -> bool:
    return (phrase.role, phrase.value) == ("verb", "shield")


def _is_means_of_cover(text: str, found: Sequence[Phrase], index: int, cover: str) -> bool:
    """In «прикрываю Вишу щитом на 2» the shield is no second action."""
    phrase = found[index]
    if not cover or not _is_shield(phrase) or not (phrase.lead == "with" or written(text, phrase) == "щитом"):
        return False
    before = [each for each in found[max(0, index - 2) : index] if not each.friend]
    return bool(before) and (before[-1].role, before[-1].value) == ("verb", cover)
