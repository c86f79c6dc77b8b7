"""Keeping the changes made after a round, when that round's result is replaced."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from rules.battle import Battle
from rules.catalog import Catalog
from rules.editing import amending, overrides
from rules.notes import Lines, Refusal
from rules.objectives import Mission, Objective
from rules.system import Game, Json

_ABSENT = object()
# These depend on nothing else about a fighter, so they never clash.
_APART = ("side", "hidden", "numbers", "gender", "forms", "rank", "short_name")


def rebased(
    game: Game, was: Battle[Any], now: Battle[Any], since: Battle[Any], catalog: Catalog
) -> tuple[Battle[Any], Lines]:
    """`now` with the changes that led from `was` to `since`, and those of them that had to be dropped."""
    # What a change of the catalogue did to the fighters as the next round opened is no correction of the GM's.
    was, now = (
        replace(each, fighters=tuple(game.refitted(fighter, each, since) for fighter in each.fighters))
        for each in (was, now)
    )
    states = [game.dump(battle) for battle in (was, now, since)]
    sheets = [{each["name"]: each for each in state.pop("fighters")} for state in states]
    # A wave may come with one result and not with the other.
    names = [*sheets[1], *(name for name in sheets[2] if name not in sheets[0] and name not in sheets[1])]
    fighters = [
        _fighter(game, catalog, *(each.get(name, sheets[2][name]) for each in sheets))
        if name in sheets[2]
        else sheets[1][name]
        for name in names
    ]
    merged: Battle[Any] = game.battles.validate_python(_merged(*states) | {"fighters": fighters})
    sighted = tuple(name for name in merged.sighted if name in names)
    battle = replace(merged, sighted=sighted, mission=_mission(was.mission, now.mission, since.mission))
    gone = {each.name for each in since.fighters if each.status == "left"}
    left = (replace(each, status="left") for each in battle.standing if each.name in gone)
    battle = battle.changed(*battle.fighters).changed(*left)
    lost = {
        (each.facts["who"], str(each.facts["field"])) for each in overrides.differences(game, since, battle, catalog)
    }
    later = overrides.differences(game, was, since, catalog)
    return battle, [each for each in later if (each.facts["who"], str(each.facts["field"])) in lost]


def _mission(was: Mission | None, now: Mission | None, since: Mission | None) -> Mission | None:
    """The new result's objectives and waves, with what a GM has added, settled, dropped or set off since."""
    if was is None or now is None or since is None or was in (now, since):
        return now if since == was else since
    earlier, later = ({_as_set(each): each for each in mission.objectives} for mission in (was, since))
    mission = replace(now, temperaments=tuple((dict(now.temperaments) | dict(since.temperaments)).items()))
    for number, each in reversed(list(enumerate(now.objectives, 1))):
        before, after = earlier.get(_as_set(each)), later.get(_as_set(each))
        if before and not after:
            mission = amending.dropped(mission, number)
        elif before and after and before.state != after.state:
            mission = amending.ruled(mission, number, after.state)
    known = {*earlier, *map(_as_set, now.objectives)}
    for key in later:
        if key not in known:
            with suppress(Refusal):
                mission = amending.added(mission, later[key])
    waves = zip(was.waves, mission.waves, since.waves, strict=True)
    return replace(mission, waves=tuple(last if last.came and not old.came else new for old, new, last in waves))


def _as_set(objective: Objective) -> Objective:
    return replace(objective, state="open", progress=0, by_round=None)


def _fighter(game: Game, catalog: Catalog, was: Json, now: Json, since: Json) -> Json:
    """Both changes if they fit. Otherwise the new result alone: half of each could be a state that no rule allows."""
    if was in (now, since):
        return since if was == now else now
    if not any(len({repr(each[field]) for each in (was, now, since)}) == 3 for field in since):
        merged: Json = _merged(was, now, since)
        try:
            if game.stored_fighter(merged, catalog).status == merged["status"]:
                return merged
        except Refusal:
            pass
    return now | {field: since[field] for field in _APART if since[field] != was[field]}


def _merged(*versions: Any) -> Any:
    """Of (was, now, since): `now`, except where `since` differs from `was`."""
    was, now, since = versions
    if since == was:
        return now
    if now == was or not all(each is _ABSENT or isinstance(each, dict) for each in versions):
        return since
    tables: list[Json] = [{} if each is _ABSENT else each for each in versions]
    merged = {key: _merged(*(table.get(key, _ABSENT) for table in tables)) for key in tables[2] | tables[1]}
    kept = {key: value for key, value in merged.items() if value is not _ABSENT}
    # A table that one side removed is gone, unless the other side has put something new in it.
    return _ABSENT if not kept and (now is _ABSENT or since is _ABSENT) else kept
