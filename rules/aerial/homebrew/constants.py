"""The rules' own numbers and tables as kinds of catalogue entry."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, get_args

from rules.aerial.model.numbers import AUTHORS, NUMBERS, Overheating, OverheatRow, Wound, WoundRow, numbers_from
from rules.catalog import Catalog
from rules.fields import validated
from rules.homebrew import Fields, Kind, keyed
from rules.notes import Fact, Lines, Note, Refusal, note

_DIE = re.compile(r"1?[dдк]([0-9]{1,4})")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def with_minus(number: int) -> str:
    return str(number).replace("-", "−")


def only_field(fields: Fields, name: str) -> Any:
    for field in fields:
        if field != name:
            raise Refusal("bad-field", field=field[:60], cause="unknown", value="", limit="")
    if name not in fields:
        raise Refusal("bad-field", field=name, cause="missing", value="", limit="")
    return fields[name]


def _checked(key: str, value: Any, field: str) -> Any:
    """One of the numbers as it is stored. A refusal names the entry's field, and not the number."""
    try:
        return NUMBERS.dump_python(validated(NUMBERS, {key: value}), mode="json")[key]
    except Refusal as refusal:
        path = field + str(refusal.note.facts["field"]).removeprefix(key)
        raise Refusal(refusal.note.key, **refusal.note.facts | {"field": path}) from None


def _clean_constant(key: str, fields: Fields, catalog: Catalog) -> Fields:
    value = only_field(fields, "value")
    if isinstance(value, str):
        die = _DIE.fullmatch(value.casefold()) if key.endswith("_die") else None
        value = die[1] if die else re.sub("[−–]", "-", value)
    return {"value": _checked(key, value, "value")}


def _clean_table(key: str, fields: Fields, catalog: Catalog) -> Fields:
    written = only_field(fields, "rows")
    if isinstance(written, list):
        written = [keyed(row, f"rows.{number}") for number, row in enumerate(written, 1)]
    rows = _checked(key, written, "rows")
    for number, (above, row) in enumerate(pairwise(rows), 2):
        if row["upto"] <= above["upto"]:
            raise Refusal("aerial-entry-rows-order", row=number, upto=row["upto"], above=above["upto"])
    return {"rows": rows}


def spans(rows: Sequence[WoundRow | OverheatRow], least: int | None = None) -> Iterator[tuple[Note, str]]:
    """The totals that each row covers, and its result. `least` is the lowest total that can be rolled."""
    low = least
    for place, row in enumerate(rows, 1):
        if len(rows) == 1:
            span = note("aerial-span-any")
        elif place == len(rows):
            span = note("aerial-span-from", low=with_minus(rows[-2].upto + 1))
        elif low is None or low > row.upto:
            span = note("aerial-span-upto", high=with_minus(row.upto))
        elif low == row.upto:
            span = note("as-is", text=with_minus(low))
        else:
            span = note("aerial-span", low=with_minus(low), high=with_minus(row.upto))
        yield span, row.result
        low = row.upto + 1


def _shown(key: str, value: int) -> Fact:
    return note("aerial-die", sides=value) if key.endswith("_die") else with_minus(value)


def _describe_constant(key: str, catalog: Catalog) -> Lines:
    value, authors = catalog["constant"][key]["value"], getattr(AUTHORS, key)
    facts = {"value": _shown(key, value), "authors": _shown(key, authors), "meaning": note(f"aerial-constant-{key}")}
    return [note("aerial-constant", changed=int(value != authors), **facts)]


def _in_a_line(rows: Sequence[WoundRow | OverheatRow]) -> tuple[Note, ...]:
    return tuple(note("aerial-table-row", span=span, result=note(f"entry-value-{each}")) for span, each in spans(rows))


def _describe_table(key: str, catalog: Catalog) -> Lines:
    rows, authors = getattr(numbers_from(catalog), key), getattr(AUTHORS, key)
    lines = [note("as-is", text=_in_a_line(rows))]
    if rows != authors:
        lines.append(note("aerial-table-authors", rows=_in_a_line(authors)))
    return lines


CONSTANT = Kind({"value": 0}, _clean_constant, describe=_describe_constant, is_rule=True, worded={"value": ()})
TABLE = Kind(
    {"rows": []},
    _clean_table,
    describe=_describe_table,
    is_rule=True,
    worded={"rows": (), "upto": (), "result": (*get_args(Wound), *get_args(Overheating))},
)
