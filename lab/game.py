"""The duel as a stochastic game: its states, how it ends, and the tables of a round."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lab import chances
from lab.arrays import Floats, Ints
from lab.duellist import NAMES, Duellist
from rules.aerial.ai.solved_table import Condition
from rules.aerial.mechanics.attacks import Shot, aim_of, defence
from rules.aerial.mechanics.distance import manoeuvre
from rules.aerial.model.battle import STEPS, AerialBattle, Distance, HouseRules
from rules.aerial.model.mage import BASIC_SPELLS, Orb
from rules.aerial.model.numbers import AUTHORS, Numbers
from rules.events import Chronicle
from rules.notes import Refusal

MAX_THROUGHPUT = 6
MAX_SHIELD = 40
# A game's size is the number of orders that its states offer to the two mages, all added up.
MAX_SIZE = 150_000_000


class Seat(NamedTuple):
    """One mage's tables, as plain arrays that a compiled kernel can take."""

    # By state.
    distance: Ints
    guard: Ints
    first: Ints
    options: Ints
    # By choice.
    flight: Ints
    repair: Ints
    volley: Ints
    fate: Ints
    # By [distance, own flight, enemy's flight]: the new distance, and the faces on which this mage hits.
    moved: Ints
    faces: Ints
    # What enemy fire leaves of this mage, by [guard, repair, enemy's volley, faces that hit].
    harm: Floats


class Game:
    """Side 0 has `orb`, and side 1 has `vs`. A lead is a side's expected score less one half."""

    def __init__(
        self,
        orb: Orb,
        vs: Orb,
        house_rules: HouseRules | None = None,
        *,
        overheat: tuple[bool, bool] = (True, True),
        moves: bool = True,
        numbers: Numbers = AUTHORS,
        compiled: bool = False,
    ) -> None:
        """`compiled` has even a small game use the compiled kernels, which pays when many are solved."""
        for each in (orb, vs):
            _check_modelled(each, numbers)
        # The rules' numbers. `self.numbers` is the numbering of the states.
        self.rules, self.compiled = numbers, compiled
        self.house_rules, self.overheat, self.moves = house_rules or HouseRules(), overheat, moves
        self.distances: Sequence[Distance] = STEPS if moves else ("normal",)
        self.sides = one, other = (
            Duellist(0, orb, numbers, overheats=overheat[0], moves=moves),
            Duellist(1, vs, numbers, overheats=overheat[1], moves=moves),
        )
        # These two are indexed by [distance, side 0's condition, side 1's]: a cell's state or -1, and side 0's lead.
        self.numbers, self.endings = self._grid()
        self.cells = steps, ones, others = np.nonzero(self.numbers >= 0)
        self.states = len(steps)
        self.size = int(one.count[ones].sum() + other.count[others].sum())
        if self.size > MAX_SIZE:
            raise Refusal("lab-too-large", size=-(-self.size // 10**6), limit=MAX_SIZE // 10**6)
        self.opening = int(
            self.numbers[self.distances.index("normal"), one.numbers[one.fresh], other.numbers[other.fresh]]
        )
        # Between equals, each state's twin with the two mages swapped.
        equals = orb == vs and overheat[0] == overheat[1]
        self.twins = self.numbers[steps, others, ones] if equals else None
        moved, *faces = self._flights()
        self.seats = self._seat(0, moved, faces[0]), self._seat(1, moved, faces[1])
        self.landings = one.landing(self.distances), other.landing(self.distances)

    def sky(self, state: int) -> AerialBattle:
        """A state as the rules see it, with side 0 named A and side 1 named B."""
        step, one, other = (axis[state] for axis in self.cells)
        mages = self.sides[0].mages[one], self.sides[1].mages[other]
        sky = AerialBattle(fighters=mages, sighted=NAMES, house_rules=self.house_rules, numbers=self.rules)
        return sky.moved(*NAMES, self.distances[step])

    def state(self, sky: AerialBattle, first: str = NAMES[0]) -> int | None:
        """The state of a two-mage fight in which `first` is side 0; None once its result is settled."""
        pair = sorted(sky.standing, key=lambda mage: mage.name != first)
        if len(pair) != 2:
            return None
        one, other = (side.numbers[Condition.of(mage)] for side, mage in zip(self.sides, pair, strict=True))
        state = int(self.numbers[self.distances.index(sky.distance(first, pair[1].name)), one, other])
        return state if state >= 0 else None

    def prospects(self, side: int, leads: Floats, endings: Floats | None = None) -> Floats:
        """A side's lead by [new distance, enemy's fate, own fate, what is left of the mage, what of the enemy].

        `leads` holds that side's lead in each state; `endings` replaces its lead where the duel is over.
        """
        grid = ((-self.endings if side else self.endings) if endings is None else endings).copy()
        grid[self.cells] = leads
        own, foe = self.landings[side], self.landings[1 - side]
        steps, fates, lefts, conditions = own.shape
        half = own.reshape(steps, -1, conditions) @ (grid.transpose(0, 2, 1) if side else grid)
        return (half[:, None] @ foe.transpose(0, 1, 3, 2)).reshape(steps, foe.shape[1], fates, lefts, -1)

    def _grid(self) -> tuple[Ints, Floats]:
        (dying, gone), (foe_dying, foe_gone) = (
            np.array([(each.dying, False) for each in side.conditions] + [(True, True), (False, True)]).T
            for side in self.sides
        )
        dying, gone = dying[:, None], gone[:, None]
        playing = np.array([~(gone | foe_gone | dying & foe_dying)] * len(self.distances))
        if self.moves:
            # Whoever takes the pair out of range has escaped, unless they went down in that same round.
            playing[self.distances.index("out")] &= dying | foe_dying
        numbers = np.where(playing, playing.cumsum().reshape(playing.shape) - 1, -1)
        return numbers, np.broadcast_to(0.5 * foe_dying - 0.5 * dying, playing.shape).copy()

    def _flights(self) -> Ints:
        """The new distance and each side's hitting faces, by [distance, side 0's flight, side 1's]."""
        ones, others = (side.flights for side in self.sides)
        table = np.zeros((3, len(self.distances), len(ones), len(others)), np.int64)
        known: dict[tuple[Distance, Distance, int, int], int] = {}
        for step, one, other in np.ndindex(table.shape[1:]):
            pair = ones[one], others[other]
            mages, orders = tuple(mage for mage, _ in pair), {mage.name: order for mage, order in pair}
            before = AerialBattle(fighters=mages, numbers=self.rules).moved(*NAMES, self.distances[step])
            after = manoeuvre(before, orders, Chronicle(before))
            distance = after.distance(*NAMES)
            table[0, step, one, other] = self.distances.index(distance)
            for side, (name, foe) in enumerate((NAMES, NAMES[::-1])):
                aim = sum(aim_of(mages[side], orders[name], Shot(foe, 0, 0, 1), after))
                key = (self.distances[step], distance, aim, defence(orders[foe], after, after[foe]))
                if key not in known:
                    known[key] = chances.hitting_faces(before, after, orders, name, foe)
                table[1 + side, step, one, other] = known[key]
        return table

    def _seat(self, side: int, moved: Ints, faces: Ints) -> Seat:
        own, conditions = self.sides[side], self.cells[1 + side]
        guards, harm = own.harm(self.sides[1 - side].volleys, self.house_rules)
        moved, faces = (each.transpose(0, 2, 1).copy() if side else each for each in (moved, faces))
        by_state = self.cells[0].copy(), guards[conditions], own.first[conditions], own.count[conditions]
        return Seat(*by_state, *own.parts, moved, faces, harm)


def _check_modelled(orb: Orb, numbers: Numbers) -> None:
    if set(orb.spells) != set(BASIC_SPELLS):
        raise Refusal("lab-spells", orb=orb.name or f"{orb.throughput}/{orb.ceiling}")
    if orb.throughput > MAX_THROUGHPUT:
        raise Refusal("lab-throughput", throughput=orb.throughput, limit=MAX_THROUGHPUT)
    if (shield := orb.shield_cap_under(numbers)) > MAX_SHIELD:
        raise Refusal("lab-shield", shield=shield, limit=MAX_SHIELD)
