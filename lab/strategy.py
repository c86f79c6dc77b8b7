"""A stationary mixed strategy: the chance of each order in each state."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from lab.arrays import Floats, Ints, spread, starts_of
from lab.game import Game
from rules.aerial.ai.solved_table import Plan
from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.mage import Mage
from rules.aerial.model.order import Order

# Given a mage and all their legal orders, a weight for each.
Rule = Callable[[Mage, Sequence[Order]], Sequence[float]]
# Given a fight and a mage's name, orders with their weights.
Player = Callable[[AerialBattle, str], Sequence[tuple[Order, float]] | None]


@dataclass(frozen=True, eq=False)
class Strategy:
    game: Game
    side: int
    # Where each state's stretch of `choices` and `chances` begins, and where the last one ends.
    starts: Ints
    choices: Ints
    chances: Floats

    def orders(self, sky: AerialBattle, name: str) -> list[tuple[Order, float]]:
        """What the mage who plays this side does, the likeliest order first. Empty once the result is settled."""
        foe = next(mage.name for mage in sky.fighters if mage.name != name)
        state = self.game.state(sky, foe if self.side else name)
        if state is None:
            return []
        plans = self.game.sides[self.side].plans
        stretch = sorted(range(*self.starts[state : state + 2]), key=lambda at: -self.chances[at])
        return [(plans[self.choices[at]].order(sky[name], foe), float(self.chances[at])) for at in stretch]

    def within(self, states: Ints) -> tuple[Ints, Ints, Floats]:
        """Every choice made in these states: its state's place in `states`, the choice, and its chance."""
        rows, places = spread(self.starts[states], np.diff(self.starts)[states])
        return rows, self.choices[places], self.chances[places]


def pure(game: Game, side: int, choices: Ints) -> Strategy:
    return Strategy(game, side, np.arange(game.states + 1), choices, np.ones(game.states))


def by_rule(game: Game, side: int, rule: Rule, *, sees_shield: bool = True) -> Strategy:
    """The strategy of a mage who looks only at their own condition. A rule blind to the shield is asked far less."""
    own = game.sides[side]
    choices: list[Ints] = []
    chances: list[Floats] = []
    for condition, mage in zip(own.conditions, own.mages, strict=True):
        if condition.shield and not sees_shield:
            # Conditions that differ only in the shield are neighbours, from a shield of 0 up.
            choices.append(choices[-1])
            chances.append(chances[-1])
            continue
        numbers = own.choices(condition)
        weights = np.array(rule(mage, [own.plans[each].order(mage, own.foe) for each in numbers]), float)
        if len(weights) != len(numbers) or weights.min() < 0 or not weights.any():
            raise ValueError(f"The rule must weigh every order, and choose at least one, in {condition}")
        choices.append(numbers.start + np.flatnonzero(weights))
        chances.append(weights[weights > 0] / weights.sum())
    counts, conditions = np.array([len(each) for each in choices]), game.cells[1 + side]
    _, places = spread(starts_of(counts)[conditions], counts[conditions])
    starts = starts_of(counts[conditions])
    return Strategy(game, side, starts, np.concatenate(choices)[places], np.concatenate(chances)[places])


def by_player(game: Game, side: int, player: Player) -> Strategy:
    """The strategy of a player who sees the whole fight, and is asked about every state."""
    own = game.sides[side]
    legal = [{own.plans[choice]: choice for choice in own.choices(condition)} for condition in own.conditions]
    counts, choices, chances = [], [], []
    for state, condition in enumerate(game.cells[1 + side]):
        mix = player(game.sky(state), own.name)
        if not mix:
            raise ValueError(f"The player gave no order in {game.sky(state)}")
        total = sum(weight for _, weight in mix)
        counts.append(len(mix))
        choices += [legal[condition][_plan_of(order)] for order, _ in mix]
        chances += [weight / total for _, weight in mix]
    return Strategy(game, side, starts_of(np.array(counts)), np.array(choices), np.array(chances))


def _plan_of(order: Order) -> Plan:
    attacks = tuple(sorted((attack.energy for attack in order.attacks), reverse=True))
    return Plan(order.evade, order.move - order.retreat, order.retreat, order.shield, attacks)
