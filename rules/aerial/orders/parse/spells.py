"""The catalogue's spells as verbs of an order."""

from functools import lru_cache
from typing import Literal, TypeAlias

from rules.aerial.mechanics.casting import known_spells
from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.spell import Spell
from rules.aerial.orders.parse.words import VOCABULARY
from rules.text.lexicon import Lexicon
from rules.text.vocabulary import Sense

# A spell's verb is one of these, its key and its traits, as in "aimed:cover:ally variable".
CAST, AIMED = "cast:", "aimed:"

# What the grammar has to know of a spell: it helps allies, takes several targets, or takes the energy that it is given.
Trait: TypeAlias = Literal["ally", "several", "variable"]

Spellbook: TypeAlias = tuple[tuple[str, Spell], ...]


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
