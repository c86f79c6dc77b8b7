"""Pushing an orb past its limits, and what it costs next round."""

from collections import Counter
from dataclasses import replace

from rules.aerial.mechanics.rolls import show_roll
from rules.aerial.model.mage import SPELL_KINDS, Effect, Mage, Status, kind_of
from rules.aerial.model.numbers import AUTHORS, Numbers
from rules.aerial.model.order import Order
from rules.events import Chronicle
from rules.labelled_dice import Dice

OVERHEAT_DIE = AUTHORS.overheat_die
_EFFECTS: dict[str, Effect] = {"throughput_down": "throughput_down", "hover_only": "hover_only"}
_GLITCHES: dict[str, Effect] = {
    "flight": "flight_out",
    "shield": "shield_out",
    "artillery": "artillery_out",
    "special": "special_out",
}
_ON_THE_GROUND = {"hover_only": "jammed", "broken": "wrecked"}


def overheat(order: Order, mage: Mage) -> int:
    """Energy past the orb's limits, plus heat carried from last round."""
    energies, throughput = order.energies, mage.throughput
    over_throughput = sum(energy - throughput for energy in energies if energy > throughput)
    over_ceiling = max(0, sum(energies) + order.labour - mage.orb.ceiling)
    return over_throughput + over_ceiling + mage.heat


def row_for(total: int, numbers: Numbers = AUTHORS) -> str:
    return next((row for row in numbers.overheat if total <= row.upto), numbers.overheat[-1]).result


def row_name(row: str, mage: Mage) -> str:
    """What a row is called for this fighter: one on the ground neither hovers nor falls."""
    return row if mage.flies else _ON_THE_GROUND.get(row, row)


def chances(heat: int, mage: Mage, numbers: Numbers = AUTHORS) -> Counter[str]:
    """How many of the die's faces lead to each row."""
    faces = range(1, numbers.overheat_die + 1)
    return Counter(row_for(face + heat + mage.orb.overheat_modifier, numbers) for face in faces)


def roll_overheat(
    mage: Mage, order: Order, heat: int, dice: Dice, chronicle: Chronicle, numbers: Numbers = AUTHORS
) -> Mage:
    face = dice.die(f"{mage.name}/overheat", numbers.overheat_die)
    total = face + heat + mage.orb.overheat_modifier
    row = row_for(total, numbers)
    show_roll(
        chronicle,
        "aerial-roll-overheat",
        numbers.overheat_die,
        OVERHEAT_DIE,
        who=mage.who,
        face=face,
        heat=heat,
        modifier=mage.orb.overheat_modifier,
        total=total,
        row=row_name(row, mage),
    )
    effect = _glitch(mage, order, dice, chronicle) if row == "glitch" else _EFFECTS.get(row)
    chronicle.tell("aerial-overheat", who=mage.who, outcome=effect or ("nothing" if row == "glitch" else row))
    return overheated(mage, heat, row, effect)


def overheated(mage: Mage, heat: int, row: str, effect: Effect | None) -> Mage:
    if row == "broken":
        status: Status = "dying" if mage.status == "dying" else "falling"
        return replace(mage, orb=replace(mage.orb, broken=True), shield=0, status=status)
    return replace(mage, effect=effect, heat=heat if row == "carried" else 0)


def effects_of(row: str, order: Order) -> list[Effect | None]:
    """What a row may leave for next round, each as likely as another."""
    if row == "glitch" and (used := _kinds_used(order)):
        return [_GLITCHES[spell] for spell in used]
    return [_EFFECTS.get(row)]


def _kinds_used(order: Order) -> list[str]:
    cast = {kind_of(spell) for spell, _ in order.spells}
    return [spell for spell in SPELL_KINDS if spell in cast]


def _glitch(mage: Mage, order: Order, dice: Dice, chronicle: Chronicle) -> Effect | None:
    used = _kinds_used(order)
    if not used:
        return None
    face = dice.die(f"{mage.name}/glitch", len(used))
    chronicle.show("aerial-roll-glitch", who=mage.who, face=face, sides=len(used), spell=used[face - 1])
    return _GLITCHES[used[face - 1]]
