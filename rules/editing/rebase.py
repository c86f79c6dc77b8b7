"""Keeping the changes made after a round, when that round's result is replaced."""

from dataclasses import replace
from typing import Any

from rules.battle import Battle
from rules.catalog import Catalog
from rules.editing import overrides
from rules.notes import Lines, Refusal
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
    fighters = [
        _fighter(game, catalog, *(each.get(name, later) for each in sheets)) for name, later in sheets[2].items()
    ]
    battle: Battle[Any] = game.battles.validate_python(_merged(*states) | {"fighters": fighters})
    left = (replace(each, status="left") for each in battle.standing if since[each.name].status == "left")
    battle = battle.changed(*battle.fighters).changed(*left)
    lost = {
        (each.facts["who"], str(each.facts["field"])) for each in overrides.differences(game, since, battle, catalog)
    }
    later = overrides.differences(game, was, since, catalog)
    return battle, [each for each in later if (each.facts["who"], str(each.facts["field"])) in lost]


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
