"""What a picture of a fight is drawn from, in any game."""

from dataclasses import dataclass

from rules.notes import Note


@dataclass(frozen=True)
class Gauge:
    label: Note
    value: int
    most: int

    @property
    def roughly(self) -> int:
        """What an onlooker can tell: 0 is gone, 1 half or less, 2 more than half, 3 whole."""
        return 0 if self.value <= 0 else 1 + (2 * self.value > self.most) + (self.value >= self.most)


@dataclass(frozen=True)
class Figure:
    """A fighter. The gauges are exact: whoever draws them applies the fighter's `numbers`."""

    gauges: tuple[Gauge, ...]
    # A word or two each, and plain to any onlooker: wounds and status.
    marks: tuple[Note, ...]
    # The same, for what is no harm, such as being in cover.
    postures: tuple[Note, ...] = ()


@dataclass(frozen=True)
class Blow:
    """One fighter's attacks on another in a round."""

    who: str
    target: str
    attempts: int
    hits: int
