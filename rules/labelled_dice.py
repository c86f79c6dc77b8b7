"""Dice whose faces depend only on the round's seed and their own label.

So declaration order cannot matter, and a correction leaves every other die as it fell.
"""

import hashlib
import hmac
from collections.abc import Mapping, Sequence

_RANGE = 1 << 64


def commitment(seed: str) -> str:
    """What is published as a round opens, to prove later that its dice were already fixed."""
    return hashlib.sha256(seed.encode()).hexdigest()


def face(seed: str, label: str, index: int, sides: int, attempt: int = 0) -> int:
    """The face of a label's die number `index`, counted from 1."""
    # A value in the last, incomplete run of faces is drawn again: keeping it would favour low faces.
    digest = hmac.digest(seed.encode(), f"{label}:{index}:{attempt}".encode(), "sha256")
    value = int.from_bytes(digest[:8])
    return value % sides + 1 if value < _RANGE - _RANGE % sides else face(seed, label, index, sides, attempt + 1)


class Dice:
    """All that decides a round besides its orders.

    `pins` fixes the first faces of a label, and the seed gives the rest. `answers` settles the round's questions.
    """

    def __init__(
        self, seed: str, pins: Mapping[str, Sequence[int]] | None = None, answers: Mapping[str, str] | None = None
    ) -> None:
        self.answers = answers or {}
        self.seed = seed
        self.pins = pins or {}
        self.rolled: dict[str, tuple[int, ...]] = {}
        # Pins that the die does not have, with its number of sides. The seed decides those dice.
        self.impossible: dict[str, int] = {}

    def roll(self, label: str, count: int, sides: int) -> tuple[int, ...]:
        faces = self._pinned(label, count, sides) if label in self.pins else ()
        while len(faces) < count:
            faces += (face(self.seed, label, len(faces) + 1, sides),)
        self.rolled[label] = faces
        return faces

    def _pinned(self, label: str, count: int, sides: int) -> tuple[int, ...]:
        pinned = tuple(self.pins[label][:count])
        if all(1 <= pin <= sides for pin in pinned):
            return pinned
        self.impossible[label] = sides
        return ()

    def die(self, label: str, sides: int) -> int:
        return self.roll(label, 1, sides)[0]

    @property
    def unused_pins(self) -> list[str]:
        return [label for label, pins in self.pins.items() if len(pins) > len(self.rolled.get(label, ()))]
