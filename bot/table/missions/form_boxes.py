"""The text boxes of the mission form: what each entry's dialog asks, and what an answer changes."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.table.base.posts import BOX_LIMIT
from bot.table.base.user_text import MAX_TITLE, fighter_name, one_line, one_named, prose
from bot.table.missions import parts, typed_values
from rules.battle import MAX_FIGHTERS, MAX_NAME
from rules.names import fold, spelt_as
from rules.notes import Refusal
from rules.objectives import MAX_WAVE_TEXT
from rules.scenario.file import MAX_BRIEFING, MAX_STEPS
from rules.system import Json

_MOST_COST = 1000
_MOST_METRES = 100_000
_DIGITS = 6


@dataclass(frozen=True)
class Field:
    # Its label is `mission-box-KEY`.
    key: str
    limit: int
    text: str
    # Changes the mission, or refuses and changes nothing.
    take: Callable[[str], None]
    required: bool = False


def fields(body: Json, kind: str, entry: Json) -> list[Field]:
    """At most five, which is what a dialog holds."""
    makers = {"mission": _mission, "fighters": _fighter, "places": _place, "objectives": _objective, "waves": _wave}
    return makers[kind](body, entry)


def _plain(
    entry: Json, key: str, limit: int, read: Callable[[str], object], label: str = "", *, required: bool = False
) -> Field:
    value = entry.get(key, "")
    shown = ", ".join(value) if isinstance(value, list) else str(value)
    return Field(
        label or key,
        limit,
        shown,
        lambda typed: parts.put(entry, key, read(typed) if typed.strip() else None),
        required,
    )


def _number(entry: Json, key: str, most: int, label: str = "", least: int = 1, *, required: bool = False) -> Field:
    return _plain(entry, key, _DIGITS, partial(typed_values.number, most=most, least=least), label, required=required)


def _names(body: Json, entry: Json, key: str, label: str = "", *, required: bool = False) -> Field:
    return _plain(
        entry, key, BOX_LIMIT // 2, partial(typed_values.names, known=parts.fighters(body)), label, required=required
    )


def side_named(body: Json, typed: str) -> str:
    side = one_line(typed, MAX_NAME)
    return next(iter(spelt_as(side, parts.sides(body))), side)


def _place_named(body: Json, typed: str) -> str:
    return one_named(typed, parts.places(body)) or one_line(typed, MAX_NAME)


def _mission(body: Json, _entry: Json) -> list[Field]:
    def take_party(typed: str) -> None:
        side = side_named(body, typed)
        if side not in parts.sides(body):
            parts.rename_side(body, body["party"], side)
        body["party"] = side

    return [
        Field("title", MAX_TITLE, body["title"], lambda typed: body.update(title=one_line(typed)), required=True),
        _plain(body, "briefing", MAX_BRIEFING, partial(prose, limit=MAX_BRIEFING)),
        Field("party", MAX_NAME, body["party"], take_party, required=True),
    ]


def _fighter(body: Json, sheet: Json) -> list[Field]:
    def take_name(typed: str) -> None:
        name = fighter_name(typed)
        if fold(name) != fold(sheet["name"]) and spelt_as(name, parts.fighters(body)):
            raise Refusal("name-taken", name=name)
        if name != sheet["name"]:
            parts.rename_fighter(body, sheet["name"], name)
            sheet["name"] = name
            sheet.pop("forms", None)

    return [
        Field("name", MAX_NAME, sheet["name"], take_name, required=True),
        Field("side", MAX_NAME, sheet["side"], lambda typed: sheet.update(side=side_named(body, typed)), required=True),
    ]


def _place(body: Json, place: Json) -> list[Field]:
    def take_name(typed: str) -> None:
        name = fighter_name(typed)
        if place["name"]:
            parts.rename_place(body, place["name"], name)
        place["name"] = name

    return [
        Field("place-name", MAX_NAME, place["name"], take_name, required=True),
        _plain(place, "to", MAX_NAME, partial(_place_named, body)),
        _number(place, "metres", _MOST_METRES),
        _plain(place, "items", BOX_LIMIT // 2, typed_values.listed),
        _plain(place, "side", MAX_NAME, partial(side_named, body), "mines"),
    ]


def _objective(body: Json, objective: Json) -> list[Field]:
    kind = objective["kind"]
    place = _plain(objective, "place", MAX_NAME, partial(_place_named, body), required=kind == "reach")
    where = [place] if parts.places(body) or kind == "reach" or "place" in objective else []
    deadline = _number(objective, "by_round", MAX_STEPS)
    if kind == "survive":
        return [_number(objective, "rounds", MAX_STEPS, required=True)]
    if kind == "task":
        cost = _number(objective, "cost", _MOST_COST, least=0)
        return [_task(objective), cost, _number(objective, "count", MAX_STEPS, "times"), *where, deadline]
    if kind == "protect":
        return [_names(body, objective, "targets", required=True)]
    count = _number(objective, "count", MAX_FIGHTERS, "reachers" if kind == "reach" else "")
    if kind == "destroy":
        return [_names(body, objective, "targets", required=True), count, deadline]
    return [*where, _names(body, objective, "targets", "movers"), count, deadline]


def _task(objective: Json) -> Field:
    def take(typed: str) -> None:
        name, *words = typed_values.listed(typed) or [""]
        parts.put(objective, "name", name)
        parts.put(objective, "words", words)

    shown = ", ".join(filter(None, [objective.get("name"), *objective.get("words", ())]))
    return Field("task", BOX_LIMIT // 2, shown, take, required=True)


def _wave(body: Json, wave: Json) -> list[Field]:
    return [
        _plain(wave, "text", MAX_WAVE_TEXT, partial(prose, limit=MAX_WAVE_TEXT)),
        _number(wave, "round", MAX_STEPS, least=2),
        _names(body, wave, "fallen"),
        _number(wave, "losses", MAX_FIGHTERS),
        _names(body, wave, "reveal"),
    ]
