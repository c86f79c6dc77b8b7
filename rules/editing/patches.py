"""The difference between two states of a fight, in a form that a person can read and write.

A patch gives new values for fields of the battle, and under `fighters` for fields of each fighter by name.
"""

from typing import Any

from rules.battle import MAX_FIGHTERS, Battle
from rules.fields import validated
from rules.names import identity
from rules.notes import Refusal
from rules.system import Game, Json

# TOML has no null.
NULL = {"none": True}
_CASES = 5


def with_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return None if value == NULL else {key: with_nulls(inner) for key, inner in value.items()}
    return [with_nulls(inner) for inner in value] if isinstance(value, list) else value


def name_in(battle: Battle[Any], written: str) -> str:
    """A fighter's name as the roster spells it."""
    if fighter := battle.find(written):
        return str(fighter.name)
    raise Refusal("scenario-unknown-fighter", name=written[:60], known=tuple(each.name for each in battle.fighters))


def difference(game: Game, before: Battle[Any], after: Battle[Any]) -> Json:
    if before is after:
        return {}
    old, new = game.dump(before), game.dump(after)
    patch = _changed(old, new)
    if "fighters" in patch and [each.name for each in before.fighters] == [each.name for each in after.fighters]:
        pairs = zip(old["fighters"], new["fighters"], strict=True)
        patch["fighters"] = {now["name"]: _changed(was, now) for was, now in pairs if was != now}
    return patch


def _changed(old: Json, new: Json) -> Json:
    return {key: value for key, value in new.items() if old[key] != value}


def patched(game: Game, battle: Battle[Any], patch: Json, *, stored: bool = False) -> Battle[Any]:
    if not patch:
        return battle
    state, patch = game.dump(battle), with_nulls(patch) or {}
    if isinstance(patch.get("fighters"), dict):
        changes = {name_in(battle, name): fields for name, fields in patch["fighters"].items()}
        for name, fields in changes.items():
            if not isinstance(fields, dict):
                raise Refusal("bad-field", field=f"fighters.{name}", cause="table", value=str(fields)[:60], limit="")
        patch["fighters"] = [each | changes.get(each["name"], {}) for each in state["fighters"]]
    battle = checked_battle(game, state | patch, stored=stored)
    # Whoever is no longer hidden gets a target number.
    return battle.changed(*battle.fighters)


def checked_battle(game: Game, state: Json, *, stored: bool = False) -> Battle[Any]:
    """A battle from a file, held to what joining one by one would have guaranteed."""
    if isinstance(state.get("fighters"), list) and len(state["fighters"]) > MAX_FIGHTERS:
        raise Refusal("too-many-fighters", limit=MAX_FIGHTERS)
    battle: Battle[Any] = validated(game.battles, state, stored=stored)
    names: dict[str, str] = {}
    for fighter in battle.fighters:
        if identity(fighter.name) in names:
            raise Refusal("name-taken", name=fighter.name)
        if len(fighter.forms) not in (0, _CASES):
            raise Refusal("five-forms", count=len(fighter.forms))
        names[identity(fighter.name)] = fighter.name
    for name in set(battle.sighted) - set(names.values()):
        raise Refusal("bad-field", field="sighted", cause="other", value=name[:60], limit="")
    return battle
