"""The state of an aerial fight."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, Self

from rules.aerial.model.mage import Mage
from rules.aerial.model.numbers import AUTHORS, Numbers
from rules.aerial.model.recovery import ASSUMED_DAYS, RecoveryDays
from rules.aerial.model.spell import Spell
from rules.battle import MAX_FIGHTERS, Battle
from rules.editing.limits import Listed, Names
from rules.fields import CLOSED, AnyCase, at_most

Distance = Literal["melee", "normal", "long", "out"]
STEPS: tuple[Distance, ...] = ("melee", "normal", "long", "out")


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    __pydantic_config__ = CLOSED

    shield_cap: Annotated[Literal["after", "before"], AnyCase] = "after"
    failed_shield: Annotated[Literal["holds", "drops"], AnyCase] = "holds"


@dataclass(frozen=True, kw_only=True)
class AerialBattle(Battle[Mage]):
    fighters: Annotated[tuple[Mage, ...], at_most(MAX_FIGHTERS)] = ()
    sighted: Names = ()
    house_rules: HouseRules = HouseRules()
    # Only the pairs that are not at normal distance, under the name that sorts first.
    distances: Annotated[dict[str, Annotated[dict[str, Distance], Listed]], Listed] = field(default_factory=dict)
    # The catalogue's spells as they were when the round opened.
    spells: Annotated[dict[str, Spell], Listed] = field(default_factory=dict)
    # A switch: whether play keeps every list within its limit.
    bounded: bool = False
    # The catalogue's numbers as they were when the round opened.
    numbers: Numbers = AUTHORS
    recovery: RecoveryDays = ASSUMED_DAYS

    def shield_cap(self, mage: Mage) -> int:
        return mage.orb.shield_cap_under(self.numbers)

    def with_numbers(self, numbers: Numbers) -> Self:
        """A whole shield stays whole, and no shield or heat is left above its new limit."""
        if numbers == self.numbers:
            return self

        def refitted(mage: Mage) -> Mage:
            cap = mage.orb.shield_cap_under(numbers)
            whole = mage.shield == self.shield_cap(mage) and (mage.shield > 0 or mage.status == "active")
            shield = cap if whole else min(mage.shield, cap)
            return replace(mage, shield=shield, heat=min(mage.heat, numbers.max_overheat))

        return replace(self, numbers=numbers, fighters=tuple(map(refitted, self.fighters)))

    def distance(self, one: str, other: str) -> Distance:
        return self.distances.get(min(one, other), {}).get(max(one, other), "normal")

    def rekeyed(self, names: Mapping[str, str]) -> Self:
        sky = replace(self, distances={})
        for one, row in self.distances.items():
            for other, distance in row.items():
                sky = sky.moved(names.get(one, one), names.get(other, other), distance)
        return sky

    def moved(self, one: str, other: str, distance: Distance) -> Self:
        first, second = sorted((one, other))
        row: dict[str, Distance] = {
            name: far for name, far in (self.distances.get(first, {}) | {second: distance}).items() if far != "normal"
        }
        return replace(self, distances={name: row for name, row in (self.distances | {first: row}).items() if row})
