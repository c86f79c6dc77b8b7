"""Whether each objective is met, has failed or is still open."""

from dataclasses import replace
from typing import Any, TypeVar

from rules.battle import Battle, Fighter
from rules.names import fold
from rules.objectives import Objective, Standing

B = TypeVar("B", bound=Battle[Any])

# A fighter in a coma is beaten, but somebody who guards them has not lost them yet.
BEATEN = ("fallen", "unconscious")
_LOST = ("dying", "fallen")
_GONE = ("escaped", "left")


def subjects(battle: Battle[Any], objective: Objective) -> list[Fighter | None]:
    """Whom the objective is about. None is somebody who has not come yet."""
    if objective.targets:
        return [battle.find(name) for name in objective.targets]
    # A player who steps away from the table does not cost their side the mission.
    return [each for each in battle.fighters if each.side == objective.side and each.fate != "left"]


def tally(battle: Battle[Any], objective: Objective) -> tuple[int, int]:
    """How much of the objective is done, and how much is needed."""
    fighters = subjects(battle, objective)
    here = [each for each in fighters if each]
    match objective.kind:
        case "destroy":
            return sum(each.fate in BEATEN for each in here), objective.count or len(fighters)
        case "protect":
            return len(fighters) - sum(each.fate in _LOST for each in here), len(fighters)
        case "escape":
            return sum(each.fate == "escaped" for each in here), objective.count or len(fighters)
        case "reach":
            return sum(stands_at(battle, each, objective.place) for each in here), objective.count or 1
        case "survive":
            return objective.progress, objective.rounds or 1
        case "task":
            return objective.progress, objective.count or 1


def stands_at(battle: Battle[Any], fighter: Fighter, place: str | None) -> bool:
    return fighter.in_fight and fold(battle.place_of(fighter) or "") == fold(place or "")


def has_fighters(battle: Battle[Any], side: str) -> bool:
    return side in battle.sides


def _standing(battle: Battle[Any], objective: Objective) -> Standing:
    done, needed = tally(battle, objective)
    if objective.kind == "protect":
        return "open" if done == needed else "failed"
    if done >= max(1, needed):
        return "met"
    return "open" if _within_reach(battle, objective, needed) else "failed"


def _within_reach(battle: Battle[Any], objective: Objective, needed: int) -> bool:
    fighters = subjects(battle, objective)
    if objective.kind == "destroy":
        return sum(each is None or each.fate not in _GONE for each in fighters) >= needed
    if not objective.targets and all(each.side != objective.side for each in battle.fighters):
        # The side has yet to come.
        return True
    if objective.kind in ("escape", "reach"):
        counted = ("escaped",) if objective.kind == "escape" else ()
        return sum(each is None or each.in_fight or each.fate in counted for each in fighters) >= max(1, needed)
    return has_fighters(battle, objective.side)


def with_objectives(battle: B, objectives: list[Objective]) -> B:
    assert battle.mission
    return replace(battle, mission=replace(battle.mission, objectives=tuple(objectives)))


def judged(battle: B) -> B:
    """The battle with its open objectives brought up to date. `concluded` follows, once any waves have come."""
    if battle.mission is None or battle.aftermath:
        return battle
    objectives = []
    for each in battle.mission.objectives:
        state = _standing(battle, each) if each.state == "open" else each.state
        late = state == "open" and each.kind != "protect" and _is_due(battle, each)
        objectives.append(replace(each, state="failed" if late else state))
    return with_objectives(battle, objectives)


def concluded(battle: B) -> B:
    """`protect` is met by the fight's end, and so is the last to be judged."""
    if battle.mission is None or battle.aftermath:
        return battle
    objectives = list(battle.mission.objectives)
    for number, each in enumerate(objectives):
        if each.is_kept and not battle.over and _is_due(battle, each):
            objectives[number] = replace(each, state="failed")
    battle = with_objectives(battle, objectives)
    if not battle.over:
        return battle
    return with_objectives(battle, [replace(each, state="met") if each.is_kept else each for each in objectives])


def _is_due(battle: Battle[Any], objective: Objective) -> bool:
    return bool(battle.mission and objective.by_round and battle.mission.rounds_played >= objective.by_round)
