"""A queued order against the round that it was written for: what it comes to, and whether to ask its author afresh.

A row outlasts its round by one more, so that an undo finds it. It counts only until the seat has had another order.
"""

from dataclasses import dataclass
from typing import Any

from pydantic_core import to_jsonable_python

from bot.store.models import QueuedOrder, Seat
from bot.table.fight.context import FightContext
from rules.battle import Battle, Declaration
from rules.notes import Lines, Refusal, Who, note
from rules.posts import conditions, plans
from rules.system import Game, Json


@dataclass(frozen=True)
class Review:
    row: QueuedOrder
    # None if the plan comes to no legal order.
    order: Declaration | None
    # Why it is not sealed without a word from its author.
    causes: Lines
    # Those that its author has not confirmed.
    risks: Lines


def of_seat(context: FightContext, seat: Seat) -> dict[int, QueuedOrder]:
    """By round. Those of a seat's former player are nobody's."""
    return {row.round_number: row for row in context.queued if row.seat_id == seat.id and row.player_id == seat.user_id}


def pending(context: FightContext, seat: Seat) -> QueuedOrder | None:
    """The seat's queued order for this round, unless the player or a GM has given or withdrawn one since."""
    given = context.round.orders.get(seat.id)
    if not seat.user_id or (given and given.source != "queued"):
        return None
    return of_seat(context, seat).get(context.round.number)


def remove(context: FightContext, row: QueuedOrder) -> None:
    context.queued.remove(row)
    context.tx.session.delete(row)


def clear(context: FightContext, seat: Seat) -> None:
    for row in [row for row in context.queued if row.seat_id == seat.id]:
        remove(context, row)


def outlook(game: Game, battle: Battle[Any], name: str) -> Json:
    """What a player knows that a later round's start is compared with. No hidden fighter is in it."""
    harm = conditions.measure_of(game, battle, name, conditions.HARM, name)
    return {
        "harm": (harm.value or 0) if harm else 0,
        "status": battle[name].status,
        "enemies": [foe.name for foe in battle.targets(name)],
    }


def foreseen(game: Game, battle: Battle[Any], name: str, risks: Lines) -> Json:
    return outlook(game, battle, name) | {"risks": to_jsonable_python(risks)}


def catch_up(context: FightContext, seat: Seat) -> None:
    """The player gives a live order, so what is before them now is no news to their later rounds."""
    for number, row in of_seat(context, seat).items():
        if number > context.round.number:
            seen = outlook(context.game, context.battle, seat.name)
            enemies = list(dict.fromkeys([*row.foreseen.get("enemies", ()), *seen["enemies"]]))
            row.foreseen = row.foreseen | seen | {"enemies": enemies}


def review(context: FightContext, seat: Seat) -> Review | None:
    row = pending(context, seat)
    if row is None:
        return None
    game, place = context.game, (context.battle, seat.name)
    plan = plans.load_plan(game, row.plan)
    causes = _surprises(context, seat, row, plan)
    try:
        order = plans.settle(game, plan, *place)
        if order is None:
            raise Refusal("queued-no-branch")
        for target in plans.targets_of(order):
            # Some games allow a blow at the fallen, but that is not what was meant.
            if target in row.foreseen.get("enemies", ()) and all(
                each.name != target or each.hidden for each in context.battle.standing
            ):
                raise Refusal("queued-target-gone", who=Who(target))
        order = game.validate(order, *place)
    except Refusal as refusal:
        return Review(row, None, [*causes, refusal.note], [])
    confirmed = row.foreseen.get("risks", ())
    risks = game.risks(order, *place)
    if all(to_jsonable_python(risk) in confirmed for risk in risks):
        return Review(row, order, causes, [])
    return Review(row, order, [*causes, note("order-riskier")], risks)


def _surprises(context: FightContext, seat: Seat, row: QueuedOrder, plan: plans.Plan) -> Lines:
    now = outlook(context.game, context.battle, seat.name)
    then = now | row.foreseen
    causes = [note("queued-undone")] if then.get("undone") else []
    # Whoever wrote "if wounded" has thought of it.
    about = plan.condition and plan.condition.fighter == seat.name and plan.condition.measure
    is_hurt = now["harm"] > then["harm"] and about not in (conditions.WOUNDS, conditions.HEALTH)
    if is_hurt or now["status"] not in (then["status"], "active"):
        causes.append(note("queued-wounded", who=Who(seat.name)))
    if newcomers := tuple(Who(name) for name in now["enemies"] if name not in then["enemies"]):
        causes.append(note("queued-new-enemy", names=newcomers))
    return causes
