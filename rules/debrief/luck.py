"""What the dice gave against what they promised, from rolls that the reader heard and from nothing else.

An attack's exact chance follows from both fighters' numbers. Where one of them is veiled the chance would betray it, so
the other's own dice are measured against their average instead.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from fractions import Fraction

from rules.figures import AttackRoll
from rules.notes import Note, note
from rules.odds.numbers import decimal

# In standard deviations. Fair dice pass the first in about one fight of four each way, and the second in one of 15.
NOTICEABLE = Fraction(7, 10)
REMARKABLE = Fraction(3, 2)


@dataclass
class Tally:
    """Some random results added up, with what they were expected to come to."""

    count: int = 0
    total: int = 0
    expected: Fraction = Fraction(0)
    variance: Fraction = Fraction(0)
    # The results whose chance the reader may not know. They are in none of the sums.
    unknown: int = 0

    def add_attack(self, roll: AttackRoll) -> None:
        if roll.chance is None:
            self.unknown += 1
        else:
            self.include(Tally(1, roll.hit, roll.chance, roll.chance * (1 - roll.chance)))

    def add_dice(self, faces: Sequence[int], sides: int) -> None:
        count = len(faces)
        self.include(Tally(count, sum(faces), Fraction(count * (sides + 1), 2), Fraction(count * (sides**2 - 1), 12)))

    def include(self, other: "Tally") -> None:
        for each in fields(self):
            setattr(self, each.name, getattr(self, each.name) + getattr(other, each.name))

    @property
    def is_telling(self) -> bool:
        """Whether every chance is known, and any was left to the dice."""
        return bool(self.variance) and not self.unknown

    @property
    def surplus(self) -> Fraction:
        return self.total - self.expected


@dataclass
class Luck:
    dealt: Tally = field(default_factory=Tally)
    taken: Tally = field(default_factory=Tally)
    # The fighter's own dice, in attack and in defence.
    dice: Tally = field(default_factory=Tally)

    def include(self, other: "Luck") -> None:
        self.dealt.include(other.dealt)
        self.taken.include(other.taken)
        self.dice.include(other.dice)

    def in_words(self) -> Note | None:
        """None if the reader has seen no die that bears on it."""
        dealt, taken, dice = self.dealt, self.taken, self.dice
        if dice.variance and (dealt.unknown or not (dealt.is_telling or taken.is_telling)):
            average, usual = (decimal(Fraction(each, dice.count)) for each in (dice.total, dice.expected))
            return note(
                "summary-luck-dice", verdict=_verdict(dice.surplus, dice.variance), average=average, usual=usual
            )
        sides = [each for each in (("dealt", dealt, 1), ("taken", taken, -1)) if each[1].is_telling]
        if not sides:
            return None
        surplus = sum((sign * tally.surplus for _, tally, sign in sides), Fraction(0))
        variance = sum((tally.variance for _, tally, _ in sides), Fraction(0))
        figures = [note(f"summary-luck-{key}", hits=each.total, odds=decimal(each.expected)) for key, each, _ in sides]
        return note("summary-luck-odds", verdict=_verdict(surplus, variance), figures=tuple(figures))


def _verdict(surplus: Fraction, variance: Fraction) -> Note:
    degree = sum(surplus**2 >= bound**2 * variance for bound in (NOTICEABLE, REMARKABLE))
    return note(
        "summary-verdict", luck=(("even", "good", "great") if surplus > 0 else ("even", "bad", "awful"))[degree]
    )
