"""What the objectives ask of each fighter whom the computer plays. A game's own `ai` decides how to go about it.

Everybody on a side works out the same shares, so they need not talk. They know their own side's objectives and those
that the others do not hide, and nothing of any wave.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

from rules.battle import Battle
from rules.objectives import Mission, Objective

# How many ordinary foes one is worth whose fall decides the fight, and one whom an optional objective names.
_DECISIVE = 4.0
_WELCOME = 1.5
# How much more than usual a fighter minds harm: when the fight hangs on them, and when lasting is enough to win.
_PRECIOUS = 3.0
_LASTING = 2.0
# The same when the enemy wins by waiting.
_PRESSED = 0.6


class Ways(Protocol):
    """What only the game can tell about a fighter."""

    def rounds_to(self, fighter: Any, place: str, /) -> float: ...

    def rounds_to_leave(self, fighter: Any, objective: Objective, /) -> float: ...

    def can_do(self, fighter: Any, task: Objective, /) -> bool: ...


@dataclass(frozen=True, kw_only=True)
class Goals:
    """With every field at its default, there is only the enemy to beat."""

    # The foes who matter more than others, each with how many times more.
    prizes: Mapping[str, float] = field(default_factory=dict)
    # Those of the side who must not be lost.
    wards: frozenset[str] = frozenset()
    # What the fighter's own caution is multiplied by.
    caution: float = 1
    # Whether the side can win without beating everybody, so that an ordinary foe is not worth any risk.
    on_mission: bool = False
    # Whether the side loses by waiting, and whether it wins by staying on the field.
    pressed: bool = False
    holding_out: bool = False
    # The fighter's own errand, if any: a task to do, a place to get to, or a way out to take.
    task: Objective | None = None
    place: str | None = None
    escape: Objective | None = None
    # For one with no errand, the place where they are of most use.
    post: str | None = None

    def worth(self, foe: str) -> float:
        return self.prizes.get(foe, 1)

    @property
    def has_errand(self) -> bool:
        return bool(self.task or self.place or self.escape)


NO_GOALS = Goals()


def goals_of(seen: Battle[Any], side: str, ways: Ways) -> dict[str, Goals]:
    """For each of the side's fighters. `seen` must hold no fighter whom the side does not know of."""
    mates, mission = [each for each in seen.standing if each.side == side], seen.mission
    if mission is None or not mission.objectives or seen.aftermath:
        return {each.name: NO_GOALS for each in mates}
    own = [each for each in mission.objectives if each.state == "open" and each.side == side]
    theirs = [each for each in mission.objectives if each.state == "open" and each.side != side and not each.hidden]
    wards = _wards(seen, mates, own, theirs)
    shared = Goals(
        prizes=_prizes(seen, side, own, theirs),
        wards=wards,
        on_mission=any(each.kind != "protect" for each in _required(own)),
        pressed=any(each.by_round and each.kind != "protect" for each in _required(own))
        or any(each.kind in ("survive", "task", "reach") for each in _required(theirs)),
        holding_out=any(each.kind == "survive" for each in _required(own)),
        post=_post(seen, own, theirs, wards),
    )
    only_lasting = shared.holding_out and all(each.kind != "destroy" for each in _required(own))
    caution = _LASTING if only_lasting else _PRESSED if shared.pressed else 1
    goals = {each.name: replace(shared, caution=_PRECIOUS if each.name in wards else caution) for each in mates}
    for name, errand in _errands(seen, mission, mates, own, wards, ways).items():
        goals[name] = replace(goals[name], post=None, **errand)
    return goals


def _required(objectives: Iterable[Objective]) -> list[Objective]:
    return [each for each in objectives if not each.optional]


def _named(seen: Battle[Any], objective: Objective) -> Iterator[Any]:
    return (fighter for name in objective.targets if (fighter := seen.find(name)) and fighter.in_fight)


def _prizes(seen: Battle[Any], side: str, own: Sequence[Objective], theirs: Sequence[Objective]) -> dict[str, float]:
    wanted = [each for each in own if each.kind == "destroy"]
    wanted += [each for each in theirs if each.kind in ("protect", "escape", "reach")]
    prizes: dict[str, float] = {}
    for objective in wanted:
        for foe in _named(seen, objective):
            if foe.side != side:
                prizes[foe.name] = max(prizes.get(foe.name, 1), _WELCOME if objective.optional else _DECISIVE)
    return prizes


def _wards(
    seen: Battle[Any], mates: Sequence[Any], own: Sequence[Objective], theirs: Sequence[Objective]
) -> frozenset[str]:
    kept = [each for each in own if each.kind == "protect" or (each.kind in ("escape", "reach") and not each.optional)]
    kept += [each for each in _required(theirs) if each.kind == "destroy"]
    names = {each.name for each in mates}
    wards = names.intersection(each.name for objective in kept for each in _named(seen, objective))
    # If everybody hung back, nobody would fight.
    return frozenset() if wards == names else frozenset(wards)


def _post(
    seen: Battle[Any], own: Sequence[Objective], theirs: Sequence[Objective], wards: frozenset[str]
) -> str | None:
    """Where the side's own errand leads; or else where the enemy is making for; or else where a ward stands."""
    places = [each.place for each in _required(own) if each.kind != "escape" or each.targets]
    if all(each.kind != "destroy" for each in _required(own)):
        places += [each.place for each in sorted(_required(theirs), key=lambda each: each.kind == "escape")]
        places += [seen.place_of(each) for each in seen.standing if each.name in wards]
    return next(filter(None, places), None)


def _errands(
    seen: Battle[Any],
    mission: Mission,
    mates: Sequence[Any],
    own: Sequence[Objective],
    wards: frozenset[str],
    ways: Ways,
) -> dict[str, dict[str, Any]]:
    """The fields of `Goals` for each who has an errand. Required objectives have the first pick of the fighters."""
    errands: dict[str, dict[str, Any]] = {}
    for objective in sorted(own, key=lambda each: (each.optional, not each.targets)):
        if objective.kind not in ("task", "reach"):
            continue
        free = [each for each in _subjects(seen, mates, objective) if each.name not in errands]
        free.sort(key=lambda each: ways.rounds_to(each, objective.place) if objective.place else 0)
        if objective.kind == "task":
            # A task advances once a round however many work at it.
            able = sorted((each for each in free if ways.can_do(each, objective)), key=lambda each: each.name in wards)
            errands |= {each.name: {"task": objective, "place": objective.place} for each in able[:1]}
        else:
            sent = free if objective.targets else free[: objective.count or 1]
            errands |= {each.name: {"place": objective.place} for each in sent}
    for objective in (each for each in own if each.kind == "escape"):
        leavers = _subjects(seen, mates, objective)
        for mate in leavers:
            # Somebody who is being escorted out leaves the rest of the work to the escort.
            spare = len(leavers) < len(mates) and bool(objective.targets) and mate.name not in errands
            if _is_time_to_go(mission, own, objective, ways.rounds_to_leave(mate, objective), spare=spare):
                errands[mate.name] = {"escape": objective}
    return errands


def _subjects(seen: Battle[Any], mates: Sequence[Any], objective: Objective) -> list[Any]:
    named = {each.name for each in _named(seen, objective)}
    return [each for each in mates if each.status == "active" and (each.name in named or not objective.targets)]


def _is_time_to_go(mission: Mission, own: Sequence[Objective], escape: Objective, takes: float, *, spare: bool) -> bool:
    rest = [each for each in _required(own) if each.kind not in ("escape", "protect")]
    if not rest or spare:
        return True
    # An optional escape is not worth the work that it would leave undone.
    return not escape.optional and escape.by_round is not None and escape.by_round - mission.rounds_played <= takes
