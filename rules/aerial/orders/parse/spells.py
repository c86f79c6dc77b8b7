"""The catalogue's spells as verbs of an order."""

from functools import lru_cache
from typing import TypeAlias

from rules.aerial.model.spell import Spell
from rules.aerial.orders.parse.words import VOCABULARY
from rules.text.lexicon import Lexicon
from rules.text.vocabulary import Sense

# A spell's verb is its key after one of these. The grammar has to know whether it takes a target.
CAST, AIMED = "cast:", "aimed:"

Spellbook: TypeAlias = tuple[tuple[str, Spell], ...]


def spell_in(action: str) -> str:
    """The key of the spell that an action casts; empty for any other action."""
    return action.partition(":")[2]


@lru_cache(maxsize=64)
def lexicon_of(spells: Spellbook) -> Lexicon:
    verbs = {Sense("verb", (AIMED if spell.takes_target else CAST) + key): spell.names for key, spell in spells}
    return Lexicon(VOCABULARY, verbs)
