"""What a mage is worth to their side, before a round and after it. A fresh one is worth 1."""

from collections.abc import Sequence
from functools import lru_cache

from rules.aerial.mechanics.overheat import chances
from rules.aerial.mechanics.wounds import status_of, wound_for
from rules.aerial.model.mage import Mage, Wound
from rules.aerial.model.numbers import AUTHORS, Numbers

# Shares of a mage's worth. They are estimates, not rules: `python -m benchmarks enemies` shows what a change does.
_SHIELD = 0.35
_SERIOUS = 0.1
_LAST_SPELL = 0.15
_OVERHEAT = {"nothing": 0, "carried": 0.08, "throughput_down": 0.2, "glitch": 0.3, "hover_only": 0.55, "broken": 1}
# The power of the plain shot, in points of energy.
_RIFLE = 0.5


def power(mage: Mage) -> float:
    """How much a fighter can do in a round; even a rifle counts for something."""
    return _RIFLE + (mage.orb.ceiling if mage.orb.spells else 0)


def worth(mage: Mage, numbers: Numbers = AUTHORS) -> float:
    return _LAST_SPELL if mage.status == "dying" else worth_after(mage, mage.shield, numbers)


def strength(mages: list[Mage], numbers: Numbers = AUTHORS) -> float:
    return sum(power(mage) * worth(mage, numbers) for mage in mages)


def worth_after(mage: Mage, net: float, numbers: Numbers = AUTHORS) -> float:
    """`net` is the shield at the round's end; below zero, the excess that reaches the mage."""
    return worths_after(mage, (net,), numbers)[0]


def worths_after(mage: Mage, nets: Sequence[float], numbers: Numbers) -> list[float]:
    if mage.status == "dying":
        return [0] * len(nets)
    cap, serious = mage.orb.shield_cap_under(numbers), "serious" in mage.wounds
    whole = 1 - _SERIOUS * serious
    # Something tough loses one hit in a round, however hard it is struck.
    hit = (1 - _SHIELD * bool(cap)) * (1 - 1 / max(1, mage.toughness))
    return [
        whole - (_SHIELD * (1 - net / cap) if net < cap > 0 else 0)
        if net > -0.5
        else hit
        if mage.toughness
        else _wounded(round(0.01 - net), serious, bool(cap), numbers)
        for net in nets
    ]


@lru_cache(maxsize=1024)
def _wounded(excess: int, serious: bool, shielded: bool, numbers: Numbers) -> float:
    earlier: tuple[Wound, ...] = ("serious",) if serious else ()
    total = 0.0
    for face in range(1, numbers.wound_die + 1):
        wounds = (*earlier, wound_for(face + excess, earlier, numbers))
        if status_of(wounds) == "active":
            total += 1 - _SHIELD * shielded - _SERIOUS * ("serious" in wounds)
        elif status_of(wounds) == "dying":
            total += _LAST_SPELL
    return total / numbers.wound_die


def heat_cost(mage: Mage, heat: int, numbers: Numbers = AUTHORS) -> float:
    """The share of a mage's worth that an overheat roll takes, on average."""
    if not heat:
        return 0
    rows = chances(heat, mage, numbers)
    return sum(_OVERHEAT[row] * faces for row, faces in rows.items()) / numbers.overheat_die
