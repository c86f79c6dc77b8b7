"""What a picture of a fight is drawn from, in any game."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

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


@dataclass(frozen=True)
class AttackRoll:
    """One attack, as far as the event of its roll tells."""

    who: str
    target: str
    hit: bool
    # Exact. None if it rests on a number that the event does not hold.
    chance: Fraction | None = None
    # The dice that the event shows, of each party. Higher is better.
    sides: int = 0
    faces: tuple[int, ...] = ()
    defence_faces: tuple[int, ...] = ()
    why_missed: Note | None = None


def hardest_hitter(blows: Iterable[Blow], target: str) -> str | None:
    """Who hit the target most often. Of equals, the first."""
    hits: Counter[str] = Counter()
    for blow in blows:
        if blow.target == target and blow.hits:
            hits[blow.who] += blow.hits
    return hits.most_common(1)[0][0] if hits else None


@dataclass(frozen=True)
class Feat:
    """What a round did to a fighter, and whose doing it was: None for nobody's that can be told."""

    kind: Literal["wounded", "felled", "rescued"]
    who: str | None
    target: str


@dataclass(frozen=True)
class Road:
    one: str
    other: str
    metres: int


@dataclass(frozen=True)
class Position:
    """Where a fighter is: at `place`, or on the road from it to `heading`."""

    name: str
    place: str
    heading: str = ""
    # The metres behind them and those ahead, or None if the viewer may not know how far they have got.
    metres: tuple[int, int] | None = None
    halted: bool = False
    in_cover: bool = False


@dataclass(frozen=True)
class Thing:
    """Something that lies at a place."""

    place: str
    label: Note
    kind: Literal["danger", "item"] = "item"


@dataclass(frozen=True)
class FieldMap:
    # In the order in which they were made. The layout follows it, so that a map stays put from round to round.
    places: tuple[str, ...]
    roads: tuple[Road, ...] = ()
    positions: tuple[Position, ...] = ()
    things: tuple[Thing, ...] = ()
