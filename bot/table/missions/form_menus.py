"""The menus and switches of the mission form: what can be picked for an entry, and what that changes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import get_args

from bot.table.base.posts import MENU_LIMIT
from bot.table.missions import outline, parts
from rules.notes import Fact, note
from rules.system import Game, Json, Temperament, provides

# Discord takes no empty value.
NONE = "-"
# The fields that a button turns on and off, by list.
SWITCHES = {"fighters": ("hidden",), "objectives": ("hidden", "optional")}


@dataclass(frozen=True)
class Menu:
    # Its options read `mission-menu-KEY`, which says what the menu is for: a picked option hides its title.
    key: str
    # Labels by value.
    choices: dict[str, Fact]
    chosen: str
    # Is given the value, or "" for `NONE`.
    take: Callable[[str], None]


def menus(game: Game, body: Json, kind: str, entry: Json) -> list[Menu]:
    """At most four, which leaves a row for the buttons."""
    if kind == "fighters":
        played = {each: note(f"temperament-{each}") for each in get_args(Temperament)}
        found = [_setting(entry, "side", _named(parts.sides(body)))]
        if provides(game, "opponent"):
            found.append(_setting(entry, "temperament", {**played, NONE: note("outline-by-gm")}))
        if places := parts.places(body):
            here = parts.place_of(body, entry) or places[0]
            found.append(Menu("place", _named(places), here, partial(parts.move_fighter, body, entry)))
        return found
    if kind == "objectives":
        return [_setting(entry, "side", _named(parts.sides(body)))]
    if kind == "waves":
        found = [_trigger(body, entry, key) for key in ("met", "failed") if body.get("objectives")]
        if entry.get("losses"):
            found.append(_setting(entry, "losses_of", {NONE: note("mission-any-side"), **_named(parts.sides(body))}))
        return found
    return []


def _named(names: Sequence[str]) -> dict[str, Fact]:
    return {name: name for name in names[: MENU_LIMIT - 1]}


def _setting(entry: Json, key: str, choices: dict[str, Fact]) -> Menu:
    return Menu(key, choices, str(entry.get(key, NONE)), partial(parts.put, entry, key))


def _trigger(body: Json, wave: Json, key: str) -> Menu:
    choices: dict[str, Fact] = {NONE: note("mission-no-objective")}
    for number, each in enumerate(body["objectives"], 1):
        choices[str(number)] = outline.summary(body, "objectives", each)
    return Menu(key, choices, str(wave.get(key, NONE)), lambda value: parts.put(wave, key, int(value or 0)))
