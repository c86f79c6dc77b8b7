"""Orders for a mission: tasks and leaving, as the form and the computer declare them."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from rules.fairy_crisis.mechanics.action_points import AP
from rules.fairy_crisis.mechanics.actions import validate
from rules.fairy_crisis.mechanics.squad.duties import exits
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.order import Action, Order
from rules.notes import Refusal, note
from rules.objectives import Task
from rules.system import Choice


def with_task(order: Order, task: Task) -> Order:
    return replace(order, tasks=tuple(dict.fromkeys((*order.tasks, task))))


def leaving(field: FairyBattle, name: str) -> Order | None:
    """Leave at once, or else make for the nearest way out."""
    agent, wishes = field[name], [Order(leave=True)]
    if places := exits(field, name):
        nearest = min(places, key=lambda place: field.metres_to(agent, place))
        on_the_way = agent.moving and field.destination(agent) == nearest
        run = () if on_the_way else (Action("turn" if agent.moving else "move", place=nearest),)
        wishes += [Order(actions=run, leave=True), Order(actions=(Action("stop"),), leave=True), Order(actions=run)]
    for wish in wishes:
        with suppress(Refusal):
            return validate(wish, field, name)
    return None


def task_choices(draft: Order, field: FairyBattle, name: str) -> Iterator[Choice[Order]]:
    """Each task is switched on and off. Its number among all the objectives would count the hidden ones."""
    for number, task in enumerate((each.task for each in field.tasks_of(name)), 1):
        declared = task in draft.tasks
        tasks = tuple(each for each in draft.tasks if each != task) if declared else (*draft.tasks, task)
        label = note("task-pick", name=task.name, declared=int(declared))
        yield Choice(f"task.{number}", label, replace(draft, tasks=tasks), note("fc-read-cost-ap", ap=task.cost))


def leave_choice(draft: Order) -> Choice[Order]:
    label = note("fc-pick-leave", declared=int(draft.leave))
    return Choice("leave", label, replace(draft, leave=not draft.leave), note("fc-read-cost-ap", ap=AP["leave"]))
