"""A mission's tasks, and leaving the field. The author's rules have neither, so all of this is assumed."""

from collections.abc import Sequence
from dataclasses import replace

from rules.events import Chronicle
from rules.fairy_crisis.mechanics.action_points import AP
from rules.fairy_crisis.mechanics.turn import Turn
from rules.fairy_crisis.model.battle import FairyBattle
from rules.missions.judging import subjects
from rules.missions.tasks import open_task, tell_done
from rules.notes import Refusal


def exits(field: FairyBattle, name: str) -> list[str]:
    """The places that a mission has the fighter leave by. With none, any will do."""
    objectives = field.mission.objectives if field.mission and not field.aftermath else ()
    own = (each for each in objectives if (each.kind, each.state, each.side) == ("escape", "open", field[name].side))
    return [each.place for each in own if each.place and field[name] in subjects(field, each)]


def attend(turn: Turn, *, strict: bool) -> None:
    """What follows the order's actions. Unless `strict`, what has become impossible is lost, and costs nothing."""
    for task in (*turn.order.tasks, *[None] * turn.order.leave):
        try:
            if task:
                _work(turn, task.name)
            else:
                _leave(turn)
        except Refusal:
            if strict:
                raise


def _check_able(turn: Turn) -> None:
    if turn.start.separated:
        turn.refuse("no-body")
    if turn.start.held_by:
        turn.refuse("duty-held")


def _work(turn: Turn, name: str) -> None:
    """A task with a place is done before setting out from it, or on getting there."""
    task = open_task(turn.field, turn.start.name, name)
    _check_able(turn)
    if task.place and task.place not in (turn.field.place_of(turn.start), turn.field.place_of(turn.agent)):
        turn.refuse("task-place", name=name, place=task.place)
    turn.spend(task.cost)
    turn.worked.append(name)


def _leave(turn: Turn) -> None:
    _check_able(turn)
    if turn.start.pinned:
        turn.refuse("cannot-leave")
    if turn.attacks_written:
        turn.refuse("leave-attacking")
    if (places := exits(turn.field, turn.start.name)) and turn.field.place_of(turn.agent) not in places:
        turn.refuse("leave-place", places=tuple(places))
    turn.spend(AP["leave"])
    turn.leaving = True


def settle(before: FairyBattle, after: FairyBattle, turns: Sequence[Turn], chronicle: Chronicle) -> FairyBattle:
    """Tasks count whatever the round did to the worker. To get away one must end it on one's feet, and free."""
    for turn in turns:
        for name in turn.worked:
            tell_done(chronicle, before, turn.start.name, name)
    for turn in (each for each in turns if each.order.leave):
        agent = after[turn.start.name]
        if turn.leaving and agent.status == "active" and not agent.pinned:
            chronicle.tell("fc-escapes", who=agent.who)
            gone = replace(agent, status="escaped", in_cover=False, aim=None, halted=bool(agent.heading), weaves=())
            after = after.changed(gone)
        elif agent.status == "active":
            chronicle.tell("fc-kept-from-escaping", who=agent.who)
    return after
