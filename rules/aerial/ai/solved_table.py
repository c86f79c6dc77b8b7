"""One mage's strategy for a solved duel, and the file that holds it. The lab writes these, and the ace reads them."""

import json
import struct
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple, Self

from rules.aerial.mechanics.legality import staying_aloft
from rules.aerial.model.battle import Distance, HouseRules
from rules.aerial.model.mage import Effect, Mage, Orb
from rules.aerial.model.order import Approach, Attack, Order

# A weight is one byte.
TOTAL_WEIGHT = 255


class Condition(NamedTuple):
    """All that a duel's future depends on in one mage."""

    shield: int
    wounded: bool
    heat: int
    effect: Effect | None
    dying: bool
    broken: bool

    @classmethod
    def of(cls, mage: Mage) -> Self:
        if mage.status == "dying":
            # Nothing can hurt a dying mage, so their shield and wounds do not matter.
            return cls(0, False, mage.heat, mage.effect, True, mage.orb.broken)
        return cls(mage.shield, "serious" in mage.wounds, mage.heat, mage.effect, False, mage.orb.broken)


class Plan(NamedTuple):
    """An order without the enemy's name."""

    evade: int = 0
    approach: int = 0
    retreat: int = 0
    shield: int = 0
    attacks: tuple[int, ...] = ()

    def order(self, mage: Mage, foe: str) -> Order:
        order = Order(
            evade=self.evade,
            approach=Approach(foe, self.approach) if self.approach else None,
            retreat=self.retreat,
            shield=self.shield,
            attacks=tuple(Attack(foe, energy) for energy in self.attacks),
        )
        return staying_aloft(order, mage)


def file_name(own: Orb, foe: Orb, house_rules: HouseRules) -> str:
    orbs = (f"t{orb.throughput}c{orb.ceiling}{orb.overheat_modifier:+}" for orb in (own, foe))
    return f"{'_'.join(orbs)}_{house_rules.shield_cap}_{house_rules.failed_shield}.bin"


@dataclass(frozen=True)
class Table:
    """States are numbered by distance, then the mage's own condition, then the enemy's."""

    distances: Sequence[Distance]
    own: dict[Condition, int]
    foe: dict[Condition, int]
    plans: Sequence[Plan]
    # Where each state's stretch of `choices` and `weights` begins, and where the last one ends.
    starts: Sequence[int]
    choices: Sequence[int]
    weights: Sequence[int]

    def mix(self, distance: Distance, own: Condition, foe: Condition) -> list[tuple[Plan, int]]:
        """Empty for a state that the duel cannot reach."""
        if distance not in self.distances or own not in self.own or foe not in self.foe:
            return []
        state = (self.distances.index(distance) * len(self.own) + self.own[own]) * len(self.foe) + self.foe[foe]
        return [(self.plans[self.choices[at]], self.weights[at]) for at in range(*self.starts[state : state + 2])]

    def packed(self) -> bytes:
        head = json.dumps([self.distances, list(self.own), list(self.foe), self.plans]).encode()
        counts = bytes(end - start for start, end in zip(self.starts, self.starts[1:], strict=False))
        choices = struct.pack(f"<{len(self.choices)}H", *self.choices)
        return zlib.compress(head + b"\n" + counts + choices + bytes(self.weights), 9)

    @classmethod
    def unpacked(cls, packed: bytes) -> Self:
        head, _, body = zlib.decompress(packed).partition(b"\n")
        distances, own, foe, plans = json.loads(head)
        states = len(distances) * len(own) * len(foe)
        starts = list(accumulate(body[:states], initial=0))
        return cls(
            distances,
            numbered(Condition(*each) for each in own),
            numbered(Condition(*each) for each in foe),
            [Plan._make((*numbers, tuple(attacks))) for *numbers, attacks in plans],
            starts,
            struct.unpack_from(f"<{starts[-1]}H", body, states),
            body[states + 2 * starts[-1] :],
        )


def numbered(conditions: Iterable[Condition]) -> dict[Condition, int]:
    return {condition: number for number, condition in enumerate(conditions)}
