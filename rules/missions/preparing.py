"""A mission as a file gives it, made ready for a battle to carry."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, get_args

from rules.battle import Battle
from rules.catalog import Catalog
from rules.fields import keyword
from rules.missions import checks
from rules.notes import Refusal
from rules.objectives import Mission, Objective, Wave
from rules.system import Game, Json, Temperament, provides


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
    *,
    party: str | None = None,
    awaits_party: bool = False,
    joining: Sequence[Json] = (),
    places: Sequence[str] = (),
) -> Mission | None:
    """None for a plain fight. `sheets` are those of the fighters who are in the battle from the start.

    `joining` and `places` are what the file's steps add. A file that `awaits_party` need not name its side.
    """
    everybody = [*sheets, *(sheet for wave in waves for sheet in wave.fighters)]
    temperaments = tuple(_temperament(each) for each in everybody if "temperament" in each)
    if not (objectives or waves or temperaments):
        return None
    full, stored = battle, []
    for number, wave in enumerate(waves, 1):
        with checks.within("mission-in-wave", number=number):
            before, full = full, _joined(game, full, catalog, wave.fighters)
        stored.append(replace(wave, fighters=tuple(game.dump(full)["fighters"][len(before.fighters) :])))
    sides = [*(each.side for each in full.fighters), *(str(sheet.get("side")) for sheet in joining)]
    if party is None and awaits_party:
        party = next((each.side for each in objectives if not checks.is_slip(each.side, sides)), None)
    party = party and full.side_named(party)
    cast = checks.Cast(
        fighters=[*(each.name for each in full.fighters), *(str(sheet.get("name")) for sheet in joining)],
        sides=[*sides, *filter(None, [party])],
        places=[*game.places(full), *places],
        party=party,
        has_tasks=provides(game, "tasks"),
    )
    checked = checks.checked_objectives(objectives, cast)
    return Mission(
        objectives=tuple(checked), waves=tuple(checks.checked_waves(stored, cast, checked)), temperaments=temperaments
    )


def _temperament(sheet: Json) -> tuple[str, str]:
    name, temperament = " ".join(str(sheet.get("name")).split()), keyword(sheet["temperament"])
    if temperament not in get_args(Temperament):
        with checks.within("scenario-in-key", name=f"{name[:60]}.temperament"):
            raise Refusal("unknown-choice", value=str(sheet["temperament"])[:60], known=get_args(Temperament))
    return name, str(temperament)


def _joined(game: Game, battle: Battle[Any], catalog: Catalog, sheets: Sequence[Json]) -> Battle[Any]:
    """Joining finds twins, and spells each side one way."""
    for number, sheet in enumerate(map(without_temperament, sheets), 1):
        tidy = {key: " ".join(value.split()) if isinstance(value, str) else value for key, value in sheet.items()}
        with checks.within("scenario-in-fighter", number=number, name=str(tidy.get("name") or "?")[:60]):
            battle = battle.joined_by(game.fighter(tidy, catalog))
    return battle
