"""What a spell, an element or an item does, in words."""

from collections.abc import Mapping

from rules.fairy_crisis.model.gear import Effect, Spell
from rules.notes import Fact, Note, note

_AMOUNTS = ("heal_body", "heal_aura", "mend_body", "mend_aura", "range", "upkeep", "delay")
_SWITCHES = ("restore_body", "judged")


def kinds_stopped(kinds: tuple[str, ...]) -> str:
    return kinds[0] if len(set(kinds)) == 1 else "both"


def does(effect: Effect) -> list[Fact]:
    """A phrase for each thing that the effect does."""
    found: list[Fact] = []
    if effect.damage:
        found.append(note("fc-does-damage", amount=effect.damage, deals=effect.deals))
    if effect.ward:
        found.append(note("fc-does-ward", amount=effect.ward, stops=kinds_stopped(effect.stops)))
    found += changes(effect.changes)
    if effect.bind:
        found.append(note("fc-does-bind"))
    if effect.reveal:
        found.append(note("fc-does-reveal", everywhere=int(effect.area)))
    found += [note(f"fc-does-{name}", amount=amount) for name in _AMOUNTS if (amount := getattr(effect, name))]
    if effect.area and (effect.hostile or not effect.reveal):
        found.append(note("fc-does-area"))
    return found + [note(f"fc-does-{name}") for name in _SWITCHES if getattr(effect, name)]


def changes(by_stat: Mapping[str, int]) -> list[Fact]:
    return [
        note("fc-does-change", name=note(f"fc-stat-{stat}"), amount=abs(change), up=int(change > 0))
        for stat, change in by_stat.items()
    ]


def cost(spell: Spell) -> Note:
    return note("fc-does-cost", performance=spell.performance, mana=spell.mana)


def spell_line(spell: Spell) -> Note:
    """The spell's name, cost and effect."""
    return note("fc-line-spell", item=spell.name, details=(cost(spell), *does(spell)))
