"""One side of a duel: the conditions that the mage can be in, the orders open in each, and where they lead."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from lab import chances
from lab.arrays import Floats, Ints
from lab.orders import legal_plans
from rules.aerial.ai.solved_table import Condition, Plan, numbered
from rules.aerial.mechanics.attacks import hover_bonus
from rules.aerial.mechanics.overheat import overheat
from rules.aerial.mechanics.round import departed
from rules.aerial.mechanics.shield import standing_shield
from rules.aerial.model.battle import AerialBattle, Distance, HouseRules
from rules.aerial.model.mage import Mage, Orb
from rules.aerial.model.numbers import Numbers
from rules.aerial.model.order import Order

NAMES = ("A", "B")


class Parts(NamedTuple):
    """A choice, which is a plan in a condition, split into the numbers of the parts that act separately."""

    flight: Ints
    repair: Ints
    volley: Ints
    # All that decides the next condition besides enemy fire: wounds, heat, the kinds of spell used, a retreat.
    fate: Ints


class Duellist:
    def __init__(self, side: int, orb: Orb, rules: Numbers, *, overheats: bool, moves: bool) -> None:
        self.name, self.foe, self.orb = NAMES[side], NAMES[1 - side], orb
        self.rules, self.shield_cap = rules, orb.shield_cap_under(rules)
        self.fresh = Condition(self.shield_cap, False, 0, None, False, False)
        # A choice's number is its place here.
        self.plans: list[Plan] = []
        # One example of each distinct part, in the order of their numbers.
        self.flights: list[tuple[Mage, Order]] = []
        self.volleys: list[Order] = []
        self._fates: list[tuple[Order, list[tuple[int, Mage, float]]]] = []
        menus = self._explore(overheats=overheats, moves=moves)
        self.conditions = [
            menu._replace(shield=shield) for menu in menus for shield in range(1 if menu.dying else self.shield_cap + 1)
        ]
        self.mages = [self._mage(condition) for condition in self.conditions]
        self.numbers = numbered(self.conditions)
        # The two ways to leave the fight are numbered after the conditions.
        self.down, self.escaped = len(self.conditions), len(self.conditions) + 1
        # A condition's choices are `count` numbers from `first`.
        self.first = np.array([menus[each._replace(shield=0)].start for each in self.conditions])
        self.count = np.array([len(menus[each._replace(shield=0)]) for each in self.conditions])

    def _mage(self, condition: Condition) -> Mage:
        return Mage(
            name=self.name,
            side=self.name,
            orb=replace(self.orb, broken=condition.broken),
            status="dying" if condition.dying else "active",
            shield=condition.shield,
            wounds=("mortal",) if condition.dying else ("serious",) if condition.wounded else (),
            heat=condition.heat,
            effect=condition.effect,
        )

    def choices(self, condition: Condition) -> range:
        number = self.numbers[condition]
        return range(self.first[number], self.first[number] + self.count[number])

    def _facing(self, mage: Mage) -> AerialBattle:
        return AerialBattle(fighters=(mage, Mage(name=self.foe, side=self.foe, orb=self.orb)), numbers=self.rules)

    def _explore(self, *, overheats: bool, moves: bool) -> dict[Condition, range]:
        """The choices in each condition that play can reach, apart from its shield, which limits no order."""
        menus: dict[Condition, range] = {}
        flights: dict[Hashable, int] = {}
        volleys: dict[Hashable, int] = {}
        fates: dict[Hashable, int] = {}
        known: dict[Condition, list[Plan]] = {}
        parts, gambles = [], []
        waiting = [self.fresh._replace(shield=0)]
        for menu in waiting:
            mage, rows = self._mage(menu), []
            if (unhurt := menu._replace(wounded=False)) not in known:
                known[unhurt] = legal_plans(self._facing(mage), self.name, self.foe, overheats=overheats, moves=moves)
            for plan in known[unhurt]:
                order = plan.order(mage, self.foe)
                flight = (order.hover, hover_bonus(mage, order, self.rules), plan.evade, plan.approach, plan.retreat)
                if _is_new(flights, flight):
                    self.flights.append((mage, replace(order, shield=0, attacks=())))
                if _is_new(volleys, plan.attacks):
                    self.volleys.append(order)
                heat = overheat(order, mage)
                kinds = frozenset(kind for kind, _ in order.spells if heat)
                fate = None if menu.dying else (menu.wounded, heat, kinds, plan.retreat > 0)
                if _is_new(fates, fate):
                    endings = list(chances.endings(mage, order, self.rules))
                    self._fates.append((order, endings))
                    reached = (Condition.of(after)._replace(shield=0) for _, after, _ in endings if after.in_fight)
                    waiting += [each for each in dict.fromkeys(reached) if each not in waiting]
                gamble = heat > mage.heat and not menu.dying
                rows.append((flights[flight], plan.shield, fates[fate], volleys[plan.attacks], gamble, plan))
            # Neighbours that differ only in their attacks share most of their arithmetic.
            rows.sort()
            menus[menu] = range(len(self.plans), len(self.plans) + len(rows))
            self.plans += [row[-1] for row in rows]
            parts += [(flight, repair, volley, fate) for flight, repair, fate, volley, _, _ in rows]
            gambles += [row[-2] for row in rows]
        self.parts = Parts(*np.array(parts).T.copy())
        # By choice, 1 if it takes on new heat. A last spell's heat is free, so it is no gamble.
        self.gambles = np.array(gambles, float)
        return menus

    def harm(self, volleys: Sequence[Order], house_rules: HouseRules) -> tuple[Ints, Floats]:
        """Each condition's guard, and what is left of the mage by [guard, repair, volley, faces that hit]."""
        totals = [
            chances.damage(volley, faces, self.rules) for volley in volleys for faces in range(self.rules.hit_die + 1)
        ]
        dealt = np.zeros((len(totals), max(map(len, totals))))
        for row, total in zip(dealt, totals, strict=True):
            row[: len(total)] = total
        keys = [(standing_shield(mage, house_rules), "serious" in mage.wounds) for mage in self.mages]
        guards = dict(zip(keys, self.mages, strict=True))
        repairs = range(self.parts.repair.max() + 1)
        left = [
            [chances.harm(mage, each, dealt.shape[1], house_rules, self.rules) for each in repairs]
            for mage in guards.values()
        ]
        table = (dealt @ np.array(left)).reshape(len(guards), len(repairs), len(volleys), self.rules.hit_die + 1, -1)
        return np.array([list(guards).index(key) for key in keys]), table

    def landing(self, distances: Sequence[Distance]) -> Floats:
        """The chance of each next condition by [new distance, fate, what enemy fire left]."""
        lefts = self.shield_cap + 1 + len(chances.WOUNDS)
        table = np.zeros((len(distances), len(self._fates), lefts, self.escaped + 1))
        for step, distance in enumerate(distances):
            sky = self._facing(self.mages[0]).moved(*NAMES, distance)
            for fate, (order, endings) in enumerate(self._fates):
                for left, after, chance in endings:
                    table[step, fate, left, self._number(departed(after, order, sky))] += chance
        return table

    @cached_property
    def falling(self) -> Floats:
        """The chance that the mage falls with a broken orb, by [fate, what enemy fire left]."""
        table = np.zeros((len(self._fates), self.shield_cap + 1 + len(chances.WOUNDS)))
        for fate, (_, endings) in enumerate(self._fates):
            for left, after, chance in endings:
                table[fate, left] += chance * (after.status == "falling")
        return table

    def _number(self, mage: Mage) -> int:
        if mage.in_fight:
            return self.numbers[Condition.of(mage)]
        return self.escaped if mage.status == "escaped" else self.down


def _is_new(numbers: dict[Hashable, int], key: Hashable) -> bool:
    """Give the key a number if it has none, and say whether it was new."""
    known = len(numbers)
    return numbers.setdefault(key, known) == known
