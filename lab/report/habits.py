"""Ways to play without thinking, to measure best play against. None of them overheats."""

from collections.abc import Callable, Sequence

from lab.strategy import Rule
from rules.aerial.mechanics.overheat import overheat
from rules.aerial.model.mage import Mage
from rules.aerial.model.order import Order


def _fire(order: Order) -> tuple[int, ...]:
    """Ranks the most energy in attacks first, then the fewest attacks, and the plain shot above none."""
    return sum(attack.energy for attack in order.attacks), bool(order.attacks), -len(order.attacks)


def _habit(rank: Callable[[Order], tuple[int, ...]]) -> Rule:
    """An even choice among the orders that rank highest. Whatever their habit, the dying fire."""

    def rule(mage: Mage, orders: Sequence[Order]) -> list[float]:
        key = _fire if mage.status == "dying" else rank
        ranks = [(overheat(order, mage) == mage.heat, key(order)) for order in orders]
        highest = max(ranks)
        return [float(each == highest) for each in ranks]

    return rule


HABITS: dict[str, Rule] = {
    "careless": _habit(lambda order: (order.energy,)),
    "hover": _habit(lambda order: (not order.evade, not order.move, *_fire(order))),
    "evade": _habit(lambda order: (order.evade, not order.move, *_fire(order))),
    "wasteful": _habit(lambda order: ()),
}
