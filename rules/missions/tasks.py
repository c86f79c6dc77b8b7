"""Tasks as a game declares and pays for them."""

from collections.abc import Sequence
from typing import Any

from rules.battle import Battle
from rules.events import Chronicle, Event
from rules.missions import views
from rules.names import fold
from rules.notes import Lines, Refusal, Who, note
from rules.objectives import Objective, Task

# The event by which a game says that the fighter `who` has paid for the task `name`.
TASK_DONE = "task-done"


def open_task(battle: Battle[Any], fighter: str, name: str) -> Objective:
    """Another side's task, a finished one and an unknown one get the same refusal."""
    for each in battle.tasks_of(fighter):
        if fold(each.name or "") == fold(name):
            return each
    raise Refusal("task-unknown", name=name)


def hints(battle: Battle[Any], fighter: str) -> Lines:
    """What to type for each task that the fighter could work at."""
    return [
        note("task-hint", name=each.task.name, word=next(iter(each.words), each.task.name), cost=each.cost)
        for each in battle.tasks_of(fighter)
    ]


def priced(tasks: Sequence[Task], battle: Battle[Any], fighter: str) -> tuple[Task, ...]:
    """An order may be older than the round, so its tasks are looked up anew."""
    found = tuple(open_task(battle, fighter, each.name).task for each in tasks)
    for each in found:
        if found.count(each) > 1:
            raise Refusal("task-twice", name=each.name)
    return found


def tell_done(chronicle: Chronicle, battle: Battle[Any], fighter: str, name: str) -> None:
    told = note(TASK_DONE, who=Who(fighter), name=name)
    chronicle.record(told, "story", views.audience(battle, open_task(battle, fighter, name)))


def is_done(event: Event, battle: Battle[Any], objective: Objective) -> bool:
    """Whether the event is a round's work at this task."""
    if event.note.key != TASK_DONE:
        return False
    who, name = event.note.facts["who"], str(event.note.facts["name"])
    return isinstance(who, Who) and battle[who.name].side == objective.side and fold(name) == fold(objective.name or "")
