"""Quick estimates of what blows come to. Their unit is a whole fighter: 1 is all that it takes to bring one down."""

from collections.abc import Iterable
from math import ceil, erf
from typing import NamedTuple

from rules.fairy_crisis.mechanics.damage import resistance
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.tables import TABLE_DIE

# The difference of two opposed totals is nearly normal. This is its standard deviation times the root of 2.
_SPREAD = 33.3
# How far below 0 a body usually is when it dies, as a share of its HP.
_DYING = 0.5
# What a fighter is worth merely for being on their feet, and what share of that a critical takes if it does not kill.
_STANDING = 0.3
_MAIMING = 0.12


def hit_chance(attack: int, defence: int) -> float:
    """Within half a percent of the exact chance, by the two modifiers. A tie goes to the defender."""
    return (1 + erf((attack - defence - 0.5) / _SPREAD)) / 2


class Blow(NamedTuple):
    damage: int
    chance: float


class Toughness:
    """What stands between a fighter and their fall, against each kind of damage."""

    def __init__(self, agent: Agent, field: FairyBattle, wards: dict[str, int]) -> None:
        self._agent, self._tables = agent, field.tables
        self._resisted = resistance(agent, field.tables)
        self._soaked = {"physical": 0, "energy": 0} | wards
        for item in agent.items:
            if item.kind in ("armour", "shield"):
                for kind in item.stops:
                    self._soaked[kind] += item.durability
        # Each 10 of critical aura damage take 20 from Performance and Stability, and either at 0 ends the fight.
        collapse = 10 * max(1, ceil(min(agent.performance, agent.stability) / 20))
        dying = _DYING * agent.body_hp
        self._whole = {"physical": max(1, agent.body_hp + dying), "energy": agent.aura_hp + collapse}
        self._left = {
            "physical": self._soaked["physical"] + max(1, agent.body_left + dying),
            "energy": self._soaked["energy"] + max(1, agent.aura_left + collapse - agent.aura_critical),
        }

    def left(self, deals: str) -> float:
        return self._left[deals] / self._whole[deals]

    def share(self, damage: float, deals: str) -> float:
        """What one hit takes, however much is left."""
        if deals == "energy":
            return max(0, damage - self._resisted) / self._whole[deals]
        return 0 if self._agent.separated else damage / self._whole[deals]

    def lost_to(self, blows: Iterable[Blow], deals: str, harm: str) -> float:
        """What a round's blows take, largest first. Nothing is gained past a kill."""
        if deals == "energy":
            taken = sum(self.share(damage, deals) * chance for damage, chance in blows)
            felled = min(1, taken / self.left(deals))
            return min(taken, self.left(deals)) + _STANDING * felled**2
        agent, tables = self._agent, self._tables
        if agent.separated:
            return 0
        survivable = next((row.upto for row in reversed(tables.critical_rows(harm)) if row.result != "death"), 0)
        above_zero, dealt, alive = self._soaked[deals] + agent.body_left, 0.0, 1.0
        for damage, chance in blows:
            if damage and dealt > above_zero:
                shift = (dealt + damage - above_zero) * tables.critical_depth / max(1, agent.body_hp)
                alive *= 1 - chance * min(1, _MAIMING + max(0, TABLE_DIE + shift - survivable) / TABLE_DIE)
            dealt += damage * chance
        left = self.left(deals)
        return _STANDING + left - alive * (_STANDING + max(0, left - dealt / self._whole[deals]))
