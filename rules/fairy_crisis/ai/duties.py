"""The stances of a fighter whom an objective sends somewhere, or sets to work."""

from collections.abc import Iterator

from rules.fairy_crisis.ai import stances
from rules.fairy_crisis.ai.situation import Situation
from rules.fairy_crisis.ai.stances import Stance
from rules.fairy_crisis.mechanics.actions import planned
from rules.fairy_crisis.mechanics.squad.duties import exits
from rules.fairy_crisis.model.order import Order
from rules.fairy_crisis.orders.duties import leaving
from rules.notes import Refusal


def way_out(situation: Situation) -> Order | None:
    """The order to leave, if it is time to and that can be done this round. Its spare AP go on dodging."""
    order = leaving(situation.field, situation.me.name) if situation.goals.escape else None
    return order if order and order.leave else None


def on_errand(situation: Situation) -> list[Stance]:
    """None if the fighter has no errand, or had better not run it this round."""
    field, me, goals = situation.field, situation.me, situation.goals
    if not goals.has_errand or me.name in situation.grapples:
        return []
    place = goals.place
    if goals.escape:
        place = min(exits(field, me.name), key=lambda each: field.metres_to(me, each), default=None)
    if place is None or field.place_of(me) == place:
        found = [each for each in stances.standing(situation) if not each.after.moving]
    else:
        found = list(stances.moves_to(situation, place))
    if stances.is_about_to_blow(situation):
        found = [each for each in found if not each.blasts]
    return list(_at_work(situation, found)) or found


def _at_work(situation: Situation, found: list[Stance]) -> Iterator[Stance]:
    if not situation.goals.task:
        return
    tasks = (situation.goals.task.task,)
    for stance in found:
        try:
            turn = planned(Order(actions=stance.actions, tasks=tasks), situation.field, situation.me.name)
        except Refusal:
            continue
        yield stance._replace(ap=turn.ap, tasks=tasks)


def worn_out(situation: Situation) -> Order | None:
    """One with too little life force left for their task may still do it by saving their strength."""
    task = situation.goals.task
    if task is None or task.cost <= situation.ap:
        return None
    order = Order(tasks=(task.task,), saving=True)
    try:
        planned(order, situation.field, situation.me.name)
    except Refusal:
        return None
    return order
