"""Every order that the rules accept from a mage in a duel."""

from collections.abc import Iterator
from itertools import count, islice, takewhile

from rules.aerial.ai.solved_table import Plan
from rules.aerial.mechanics.legality import validate
from rules.aerial.mechanics.overheat import overheat
from rules.aerial.model.battle import AerialBattle
from rules.notes import Refusal

MAX_ORDERS = 4000


def legal_plans(sky: AerialBattle, name: str, foe: str, *, overheats: bool, moves: bool) -> list[Plan]:
    """None is left out as dominated. Attacks go from the strongest down, since their sequence changes nothing."""
    mage = sky[name]
    most = mage.throughput + sky.numbers.max_overheat

    def legal(plan: Plan) -> bool:
        try:
            order = validate(plan.order(mage, foe), sky, name)
        except Refusal:
            return False
        return overheats or overheat(order, mage) == mage.heat

    # More energy never makes a refused order legal, so each search stops at its first refusal.
    def armed(plan: Plan) -> Iterator[Plan]:
        yield plan
        energies = range(1, min((most, *plan.attacks)) + 1)
        for stronger in takewhile(legal, (plan._replace(attacks=(*plan.attacks, each)) for each in energies)):
            yield from armed(stronger)

    def plans() -> Iterator[Plan]:
        for flight in _flights(most, moves=moves):
            for plan in takewhile(legal, (flight._replace(shield=energy) for energy in count())):
                yield from armed(plan)
                yield from filter(legal, [plan._replace(attacks=(0,))])

    found = list(islice(plans(), MAX_ORDERS + 1))
    if len(found) > MAX_ORDERS:
        raise Refusal("lab-many-orders", throughput=mage.orb.throughput, ceiling=mage.orb.ceiling, limit=MAX_ORDERS)
    return found


def _flights(most: int, *, moves: bool) -> Iterator[Plan]:
    for evade in range(most + 1):
        yield Plan(evade=evade)
        for energy in range(1, most - evade + 1) if moves else ():
            yield Plan(evade=evade, approach=energy)
            yield Plan(evade=evade, retreat=energy)
