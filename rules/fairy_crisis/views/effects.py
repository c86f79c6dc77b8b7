"""What a spell, an element or an item does, in words."""

from rules.fairy_crisis.model.gear import Effect, Spell
from rules.notes import Fact, Note, note

_AMOUNTS = ("heal_body", "heal_aura", "mend_body", "mend_aura", "range", "upkeep", "delay")
_SWITCHES = ("area", "restore_body", "judged")


def kinds_stopped(kinds: tuple[str, ...]) -> str:
    return kinds[0] if len(set(kinds)) == 1 else "both"


def does(effect: Effect) -> list[Fact]:
    """A phrase for each thing that the effect does."""
    found: list[Fact] = []
    if effect.damage:
        found.append(note("fc-does-damage", amount=effect.damage, deals=effect.deals))
    if effect.ward:
        found.append(note("fc-does-ward", amount=effect.ward, stops=kinds_stopped(effect.stops)))
    found += [note(f"fc-does-{name}", amount=amount) for name in _AMOUNTS if (amount := getattr(effect, name))]
    return found + [note(f"fc-does-{name}") for name in _SWITCHES if getattr(effect, name)]


def cost(spell: Spell) -> Note:
    return note("fc-does-cost", performance=spell.performance, mana=spell.mana)


def spell_line(spell: Spell) -> Note:
    """The spell's name, cost and effect."""
    return note("fc-line-spell", item=spell.name, details=(cost(spell), *does(spell)))
