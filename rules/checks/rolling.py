"""A check's dice and its result, the same in every game."""

from dataclasses import dataclass

from rules.dice.throws import Die
from rules.system import CheckDice


@dataclass(frozen=True)
class Roll:
    dice: CheckDice
    faces: tuple[int, ...]
    # What was typed on top of the sheet's modifier.
    extra: int

    @property
    def total(self) -> int:
        return sum(self.faces) // self.dice.count + self.dice.modifier + self.extra


def rolled(dice: CheckDice, extra: int, die: Die) -> Roll:
    return Roll(dice, tuple(die(dice.sides) for _ in range(dice.count)), extra)


def succeeds(own: Roll, against: Roll | int) -> bool:
    """A number has to be reached and an opponent beaten: as in a fight, a tie goes to whoever resists."""
    return own.total >= against if isinstance(against, int) else own.total > against.total
