"""The catalogue's spells as verbs of an order."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Literal, TypeAlias

from rules.aerial.mechanics.casting import known_spells
from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.spell import Spell
from rules.aerial.orders.parse.phrases import Phrase
from rules.aerial.orders.parse.words import VOCABULARY
from rules.notes import Unclear, Who
from rules.text.lexicon import Lexicon
from rules.text.terms import quoted, written
from rules.text.vocabulary import Sense

# A spell's verb is one of these, its key and its traits, as in "aimed:cover:ally variable".
CAST, AIMED = "cast:", "aimed:"

# What the grammar has to know of a spell: it helps allies, takes several targets, or takes the energy that it is given.
Trait: TypeAlias = Literal["ally", "several", "variable"]

Spellbook: TypeAlias = tuple[tuple[str, Spell], ...]

# Other words for the shield speak of mending it, which no spell does for another.
_SHIELD_NOUNS = ("shield", "shielding", "barrier", "щит", "щитом", "барьер")
_ENERGIES = ("number", "amount")
# It asks for cover and gives none, though "take" is otherwise an idle word.
_TAKING_COVER = re.compile(r"\btak(?:es?|ing) cover\b", re.IGNORECASE)


def spell_in(action: str) -> str:
    """The key of the spell that an action casts; empty for any other action."""
    return action.partition(":")[2].partition(":")[0]


def verb_of(key: str, spell: Spell) -> str:
    traits: dict[Trait, bool] = {"ally": spell.for_allies, "several": spell.targets > 1, "variable": spell.variable}
    return f"{AIMED if spell.takes_target else CAST}{key}:{' '.join(trait for trait in traits if traits[trait])}"


def has_trait(action: str, trait: Trait) -> bool:
    return trait in action.rpartition(":")[2].split()


def is_aimed_at_foes(action: str) -> bool:
    return action.startswith(AIMED) and not has_trait(action, "ally")


def spellbook(sky: AerialBattle, name: str) -> Spellbook:
    """The spells that a mage's order may name. Those that they lack are there to be refused by name.

    A campaign's spell may be older than a shipped one of the same name, and then the one that the mage has is meant.
    """
    known = known_spells(sky[name], sky)
    taken = {word.casefold() for spell in known.values() for word in spell.names}
    return tuple(
        (key, spell)
        for key, spell in sky.spells.items()
        if key in known or not taken or taken.isdisjoint(map(str.casefold, spell.names))
    )


def covering_verb(sky: AerialBattle, name: str) -> str:
    """What "a shield on an ally" means: the one spell that guards an ally, if the mage has just one."""
    known = known_spells(sky[name], sky).items()
    guards = [verb_of(key, spell) for key, spell in known if spell.for_allies and spell.defence_at(spell.cost) > 0]
    return guards[0] if len(guards) == 1 else ""


@lru_cache(maxsize=64)
def lexicon_of(spells: Spellbook) -> Lexicon:
    verbs = {Sense("verb", verb_of(key, spell)): spell.names for key, spell in spells}
    return Lexicon(VOCABULARY, verbs)


def with_shields_as_cover(text: str, found: Sequence[Phrase], own_name: str, cover: str) -> list[Phrase]:
    """A mage's shield is their own, so one on an ally is `cover`, their `covering_verb`, or else is asked about."""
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
