"""What a GM can set in any game, on top of the game's own fields, and how two states differ."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, get_args

from rules.battle import MAX_NAME, Battle, Numbers
from rules.catalog import Catalog
from rules.fields import keyword
from rules.notes import Fact, Lines, Note, Refusal, Who, note
from rules.system import Game

_CHOICES = {"hidden": ("yes", "no"), "numbers": get_args(Numbers)}


def fields(game: Game, battle: Battle[Any], name: str, catalog: Catalog) -> Mapping[str, Sequence[str]]:
    sides = list(dict.fromkeys(fighter.side for fighter in battle.fighters))
    return {**game.fields(battle, name, catalog), "side": sides, **_CHOICES}


def field_name(battle: Battle[Any], field: str) -> Note:
    key, _, argument = field.partition(":")
    return note(f"field-{key}", of=Who(argument) if battle.find(argument) else argument)


def show(game: Game, battle: Battle[Any], name: str, field: str) -> Note:
    fighter = battle[name]
    if field == "side":
        return note("as-is", text=fighter.side)
    if field in _CHOICES:
        return note(f"value-{fighter.numbers if field == 'numbers' else 'yes' if fighter.hidden else 'no'}")
    return game.show_field(battle, name, field)


def override(game: Game, battle: Battle[Any], name: str, field: str, value: str, catalog: Catalog) -> Battle[Any]:
    if field == "side":
        if not 0 < len(value) <= MAX_NAME:
            raise Refusal("bad-field", field=field, cause="long" if value else "empty", value="", limit=MAX_NAME)
        side = battle.side_named(value)
        return battle.changed(replace(battle[name], side=side))
    if field in _CHOICES:
        if (chosen := keyword(value)) not in _CHOICES[field]:
            raise Refusal("unknown-choice", value=value[:60], known=tuple(note(f"value-{v}") for v in _CHOICES[field]))
        return battle.changed(replace(battle[name], **{field: chosen == "yes" if field == "hidden" else chosen}))
    changed: Battle[Any] = game.override(battle, name, field, value, catalog)
    return changed


def differences(game: Game, before: Battle[Any], after: Battle[Any], catalog: Catalog) -> Lines:
    """Every field that differs, for the fighters who are in both."""
    found, seen = [], set()
    for name in (fighter.name for fighter in after.fighters if fighter.name in before):
        earlier = fields(game, before, name, catalog)
        for field in fields(game, after, name, catalog):
            key, _, argument = field.partition(":")
            # A field of a pair is told once.
            if field not in earlier or (key, argument, name) in seen:
                continue
            seen.add((key, name, argument))
            was, now = show(game, before, name, field), show(game, after, name, field)
            if was != now:
                found.append(note("change", who=Who(name), field=field_name(after, field), before=was, after=now))
    return found


def sheet_differences(game: Game, before: Battle[Any], after: Battle[Any], catalog: Catalog) -> Lines:
    """As `differences`, between fights, where nobody is fighting or falling: they are fit to fight, or not."""
    found = []
    for change in differences(game, before, after, catalog):
        was, now = (_at_rest(change.facts[key]) for key in ("before", "after"))
        if was != now:
            found.append(Note(change.key, {**change.facts, "before": was, "after": now}))
    return found


def _at_rest(value: Fact) -> Fact:
    if not isinstance(value, Note):
        return value
    if value.key in ("value-falling", "value-rescued"):
        return note("roster-unfit")
    return note("roster-fit") if value.key == "value-active" else value
