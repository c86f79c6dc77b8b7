"""What can be wrong with a mission as it is written. Each refusal names the objective or the wave, and the cause."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from difflib import get_close_matches

from rules.names import fold, spelt_as
from rules.notes import Fact, Refusal
from rules.objectives import MAX_OBJECTIVES, Kind, Objective, Wave

_FIELDS = ("targets", "count", "rounds", "place", "name", "words", "cost")
# The fields that each kind needs, and those that it may have besides.
_USES: dict[Kind, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "destroy": (("targets",), ("count",)),
    "protect": (("targets",), ()),
    "survive": (("rounds",), ()),
    "escape": ((), ("targets", "count", "place")),
    "reach": (("place",), ("targets", "count")),
    "task": (("name",), ("words", "cost", "count", "place")),
}
# A name this like a known one is a slip, and not a player's fighter.
_ALIKE = 0.8


@dataclass(frozen=True, kw_only=True)
class Cast:
    """All that a mission's objectives and waves may name."""

    fighters: Sequence[str]
    sides: Sequence[str]
    places: Sequence[str]
    # The side that players are still to join, under names that nobody knows yet.
    party: str | None
    has_tasks: bool


@contextmanager
def within(key: str, /, **place: Fact) -> Iterator[None]:
    """Say where in a file a refusal arose."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(key, cause=refusal.note, **place) from None


def checked_objectives(
    objectives: Sequence[Objective], cast: Cast, earlier: Sequence[Objective] = ()
) -> list[Objective]:
    """With sides, fighters and places spelt as the fight spells them. None may repeat one of `earlier`."""
    found: list[Objective] = []
    for number, each in enumerate(objectives, 1):
        with within("mission-in-objective", number=number):
            objective = _checked(each, cast)
            _no_twin(objective, [*earlier, *found])
        found.append(objective)
    return found


def _checked(objective: Objective, cast: Cast) -> Objective:
    _check_fields(objective)
    if objective.kind == "task":
        _check_task(objective, cast)
    side = _known("side", objective.side, cast.sides)
    # The party destroys others, and guards and moves its own.
    of_party = cast.party is not None and (side == cast.party) != (objective.kind == "destroy")
    targets = tuple(_fighter(name, cast, may_join=of_party) for name in objective.targets)
    _once(targets)
    if targets and (objective.count or 0) > len(targets):
        raise Refusal("mission-count-too-high", count=objective.count or 0, targets=len(targets))
    rounds = objective.count if objective.kind == "task" else objective.rounds
    if rounds and objective.by_round and rounds > objective.by_round:
        raise Refusal("mission-deadline-too-soon", rounds=rounds, deadline=objective.by_round)
    if objective.place and not cast.places:
        raise Refusal("mission-no-places", name=objective.place)
    place = objective.place and _known("place", objective.place, cast.places)
    return replace(objective, side=side, targets=targets, place=place)


def _check_fields(objective: Objective) -> None:
    needed, allowed = _USES[objective.kind]
    for field in _FIELDS:
        if field in needed and not getattr(objective, field):
            raise Refusal("mission-field-lacking", kind=objective.kind, field=field)
        if field not in (*needed, *allowed) and getattr(objective, field):
            raise Refusal("mission-field-unused", kind=objective.kind, field=field, known=(*needed, *allowed))


def _check_task(task: Objective, cast: Cast) -> None:
    if not cast.has_tasks:
        raise Refusal("no-tasks")
    for word in (task.task.name, *task.words):
        if not any(map(str.isalpha, word)):
            raise Refusal("mission-word-no-letters", word=word)
        if spelt_as(word, cast.fighters):
            raise Refusal("mission-word-is-name", word=word)


def _no_twin(objective: Objective, others: Sequence[Objective]) -> None:
    if objective in others:
        raise Refusal("mission-twin-objective")
    taken = {fold(word) for each in others if each.side == objective.side for word in (each.task.name, *each.words)}
    for word in (objective.task.name, *objective.words):
        if word and fold(word) in taken:
            raise Refusal("mission-twin-word", word=word)


def _once(names: Sequence[str]) -> None:
    for name in names:
        if len(spelt_as(name, names)) > 1 or names.count(name) > 1:
            raise Refusal("mission-twin-name", name=name)


def _known(what: str, typed: str, known: Sequence[str]) -> str:
    if found := spelt_as(typed, known):
        return found[0]
    raise Refusal(f"mission-unknown-{what}", name=typed, known=tuple(dict.fromkeys(known)))


def is_slip(typed: str, known: Sequence[str]) -> bool:
    return bool(get_close_matches(fold(typed), list(map(fold, known)), 1, _ALIKE))


def _fighter(typed: str, cast: Cast, *, may_join: bool) -> str:
    return typed if may_join and not is_slip(typed, cast.fighters) else _known("fighter", typed, cast.fighters)


def checked_waves(waves: Sequence[Wave], cast: Cast, objectives: Sequence[Objective]) -> list[Wave]:
    """`objectives` are those that the mission opens with, checked already."""
    total = len(objectives) + sum(len(wave.objectives) for wave in waves)
    if total > MAX_OBJECTIVES:
        raise Refusal("mission-too-many-objectives", limit=MAX_OBJECTIVES)
    found = []
    for number, wave in enumerate(waves, 1):
        with within("mission-in-wave", number=number):
            _check_wave(wave, total - len(wave.objectives))
            found.append(
                replace(
                    wave,
                    fallen=tuple(_fighter(name, cast, may_join=cast.party is not None) for name in wave.fallen),
                    reveal=tuple(_fighter(name, cast, may_join=False) for name in wave.reveal),
                    losses_of=wave.losses_of and _known("side", wave.losses_of, cast.sides),
                    objectives=tuple(checked_objectives(wave.objectives, cast, objectives)),
                )
            )
    return found


def _check_wave(wave: Wave, objectives: int) -> None:
    if wave.losses_of and not wave.losses:
        raise Refusal("mission-losses-lacking")
    if not (wave.round or wave.fallen or wave.losses or wave.met or wave.failed):
        raise Refusal("mission-no-trigger")
    if wave.round == 1:
        raise Refusal("mission-first-round")
    if not (wave.text or wave.fighters or wave.reveal or wave.objectives):
        raise Refusal("mission-empty-wave")
    if (awaited := max(wave.met or 0, wave.failed or 0)) > objectives:
        raise Refusal("mission-unknown-objective", number=awaited, count=objectives)
