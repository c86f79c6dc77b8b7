"""A catalogue spell in one line of /rules."""

from collections.abc import Iterator

from rules.aerial.homebrew.constants import signed
from rules.aerial.model.spell import Spell
from rules.notes import Note, note


def multiple_of_x(factor: int) -> str:
    """Such as +2X, −X or 0."""
    return {0: "0", 1: "+X", -1: "−X"}.get(factor, f"{signed(factor)}X")


def spell_line(spell: Spell) -> Note:
    cost = note("aerial-spell-cost-variable" if spell.variable else "aerial-spell-cost", cost=spell.cost)
    return note("aerial-spell-line", name=spell.name, cost=cost, effects=(*_effects(spell), *_reach(spell)))


def _modifier(flat: int, per_energy: int) -> str:
    return (multiple_of_x(per_energy) if per_energy else "") + (signed(flat) if flat else "")


def _effects(spell: Spell) -> Iterator[Note]:
    if spell.on_others and not spell.catches:
        yield note("aerial-spell-ally" if spell.for_allies else "aerial-spell-foe")
    if spell.dice:
        count, _, sides = spell.dice.partition("d")
        yield note("aerial-spell-dice", count=count, sides=sides)
    if spell.piercing:
        yield note("aerial-spell-piercing")
    if to_hit := _modifier(spell.to_hit, spell.to_hit_per_energy):
        yield note("aerial-spell-to_hit", by=to_hit)
    if defence := _modifier(spell.defence, spell.defence_per_energy):
        yield note("aerial-spell-defence" if spell.on_others else "aerial-spell-own-defence", by=defence)
    yield from (note(f"aerial-spell-{each}") for each in ("exposes", "catches", "gm_resolves") if getattr(spell, each))


def _reach(spell: Spell) -> Iterator[Note]:
    if spell.targets > 1:
        yield note("aerial-spell-targets", count=spell.targets)
    if spell.range != "long":
        yield note(f"aerial-spell-{spell.range}")
    if spell.rounds > 1:
        yield note("aerial-spell-rounds", count=spell.rounds)
