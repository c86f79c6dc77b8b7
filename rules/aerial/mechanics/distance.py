"""The contest for distance, pair by pair, and escape."""

from collections.abc import Mapping
from itertools import combinations

from rules.aerial.model.battle import STEPS, AerialBattle
from rules.aerial.model.mage import Mage
from rules.aerial.model.order import Order
from rules.events import Chronicle

CLOSER, STILL, AWAY = -1, 0, 1


def heading(mage: Mage, order: Order, other: Mage) -> int:
    if order.approach and order.approach.target == other.name:
        return CLOSER
    return AWAY if order.retreat and mage.side != other.side else STILL


def energy_to_move(own_heading: int, other_heading: int, other_order: Order) -> int:
    """The least energy with which a move succeeds."""
    if other_heading == own_heading:
        return 1
    return other_order.flight + (other_heading != STILL)


def manoeuvre(sky: AerialBattle, orders: Mapping[str, Order], chronicle: Chronicle) -> AerialBattle:
    if not any(order.move for order in orders.values()):
        return sky
    after = sky
    for pair in combinations(sky.standing, 2):
        before = STEPS.index(sky.distance(pair[0].name, pair[1].name))
        moved = False
        for mage, other in (pair, pair[::-1]):
            order, other_order = orders[mage.name], orders[other.name]
            own, theirs = heading(mage, order, other), heading(other, other_order, mage)
            if own == STILL or not 0 <= before + own < len(STEPS):
                continue
            needed = energy_to_move(own, theirs, other_order)
            move, won = "approach" if own == CLOSER else "retreat", order.move >= needed
            chronicle.show(
                "aerial-roll-distance",
                who=mage.who,
                other=other.who,
                move=move,
                energy=order.move,
                needed=needed,
                won=int(won),
            )
            if not won:
                chronicle.tell("aerial-distance-held", who=mage.who, other=other.who, move=move)
            elif not moved:
                # Two mages going the same way make one step, not two.
                moved, distance = True, STEPS[before + own]
                after = after.moved(mage.name, other.name, distance)
                chronicle.tell(
                    "aerial-distance",
                    who=mage.who,
                    other=other.who,
                    move=move,
                    distance=distance,
                    both=int(own == theirs),
                )
    return after


def has_escaped(mage: Mage, order: Order, sky: AerialBattle) -> bool:
    """`sky` has the new distances, and still the fighters who began the round."""
    enemies = (other for other in sky.standing if other.side != mage.side)
    return order.retreat > 0 and all(sky.distance(mage.name, enemy.name) == "out" for enemy in enemies)
