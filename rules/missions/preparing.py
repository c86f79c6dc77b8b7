"""A mission as a file gives it, made ready for a battle to carry."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, get_args

from rules.battle import Battle
from rules.catalog import Catalog
from rules.fields import keyword
from rules.notes import Refusal
from rules.objectives import Mission, Objective, Wave
from rules.system import Game, Json, Temperament


def without_temperament(sheet: Json) -> Json:
    """Who plays a fighter is no part of their sheet."""
    return {key: value for key, value in sheet.items() if key != "temperament"}


def mission(
    game: Game,
    battle: Battle[Any],
    catalog: Catalog,
    sheets: Sequence[Json],
    objectives: Sequence[Objective],
    waves: Sequence[Wave],
) -> Mission | None:
    """None for a plain fight. `sheets` are those of the fighters who are in the battle from the start."""
    everybody = [*sheets, *(sheet for wave in waves for sheet in wave.fighters)]
    temperaments = tuple((str(each.get("name")), _temperament(each)) for each in everybody if "temperament" in each)
    if not (objectives or waves or temperaments):
        return None
    return Mission(
        objectives=tuple(replace(each, side=battle.side_named(each.side)) for each in objectives),
        waves=tuple(replace(wave, fighters=_stored(game, battle, catalog, wave.fighters)) for wave in waves),
        temperaments=temperaments,
    )


def _temperament(sheet: Json) -> str:
    temperament = keyword(sheet["temperament"])
    if temperament not in get_args(Temperament):
        raise Refusal("unknown-choice", value=str(sheet["temperament"])[:60], known=get_args(Temperament))
    return str(temperament)


def _stored(game: Game, battle: Battle[Any], catalog: Catalog, sheets: Sequence[Json]) -> tuple[Json, ...]:
    fighters = tuple(game.fighter(without_temperament(sheet), catalog) for sheet in sheets)
    return tuple(game.dump(replace(battle, fighters=fighters))["fighters"])
