"""The wound table."""

from dataclasses import replace

from rules.aerial.mechanics.rolls import show_roll
from rules.aerial.model.mage import Mage, Status, Wound
from rules.aerial.model.numbers import AUTHORS, Numbers
from rules.editing.limits import MAX_LIST
from rules.events import Chronicle
from rules.labelled_dice import Dice

WOUND_DIE = AUTHORS.wound_die


def wound_for(total: int, earlier: tuple[Wound, ...] = (), numbers: Numbers = AUTHORS) -> Wound:
    wound = next((row for row in numbers.wound if total <= row.upto), numbers.wound[-1]).result
    return "mortal" if wound == "serious" and "serious" in earlier else wound


def recorded(wounds: tuple[Wound, ...]) -> tuple[Wound, ...]:
    """Wounds that somebody listed, as the table would have recorded them."""
    if "serious" not in wounds:
        return wounds
    first = wounds.index("serious")
    return tuple("mortal" if wound == "serious" and n > first else wound for n, wound in enumerate(wounds))


def within_limit(wounds: tuple[Wound, ...]) -> tuple[Wound, ...]:
    """Past the limit, the oldest wound of a repeated kind is dropped. No rule counts wounds, so play is the same."""
    if len(wounds) <= MAX_LIST:
        return wounds
    oldest = next(n for n, wound in enumerate(wounds) if wound in wounds[n + 1 :])
    return wounds[:oldest] + wounds[oldest + 1 :]


def status_of(wounds: tuple[Wound, ...]) -> Status:
    if "fatal" in wounds:
        return "dead"
    return "dying" if "mortal" in wounds else "active"


def wound_by_toughness(mage: Mage) -> Wound:
    """Only the last hit counts for anything."""
    return "scratch" if mage.toughness > 1 else "fatal"


def wounded(mage: Mage, wound: Wound) -> Mage:
    if mage.toughness > 1:
        return replace(mage, toughness=mage.toughness - 1)
    return replace(mage, wounds=(*mage.wounds, wound), status=status_of((wound,)))


def roll_wound(mage: Mage, excess: int, dice: Dice, chronicle: Chronicle, numbers: Numbers = AUTHORS) -> Mage:
    if mage.toughness:
        wound = wound_by_toughness(mage)
        chronicle.show("aerial-roll-toughness", who=mage.who, left=mage.toughness - 1)
        chronicle.tell("aerial-wound", who=mage.who, wound=wound, second=0, tough=1)
        return wounded(mage, wound)
    face = dice.die(f"{mage.name}/wound", numbers.wound_die)
    wound = wound_for(face + excess, mage.wounds, numbers)
    second = int(wound != wound_for(face + excess, (), numbers))
    show_roll(
        chronicle,
        "aerial-roll-wound",
        numbers.wound_die,
        WOUND_DIE,
        who=mage.who,
        face=face,
        excess=excess,
        total=face + excess,
        wound=wound,
        second=second,
        machine=int(mage.machine),
    )
    chronicle.tell("aerial-wound", who=mage.who, wound=wound, second=second)
    return wounded(mage, wound)
