"""The numbers that the author's page leaves out. A round carries its own copy of the catalogue's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from rules.catalog import Catalog, shipped
from rules.editing.limits import Listed
from rules.fairy_crisis.model.gear import Amount, Few
from rules.fields import CLOSED, AnyCase, Whole, at_most, validated
from rules.notes import Label
from rules.released import first_release

TABLE_DIE = 100
SAVING_GRADE = "c_plus_plus"


@dataclass(frozen=True, kw_only=True)
class Row:
    """The last row of a table covers every higher total, too."""

    __pydantic_config__ = CLOSED

    upto: Whole
    result: Annotated[Literal["nothing", "jam", "gear", "shock", "injury", "death"], AnyCase]
    name: Label | None = None
    might: Amount = 0
    mobility: Amount = 0
    perception: Amount = 0
    ap: Few = 0


Rows = Annotated[tuple[Row, ...], Field(min_length=1), at_most(30)]


@dataclass(frozen=True, kw_only=True)
class Tables:
    """catalog.toml says what each number means."""

    __pydantic_config__ = CLOSED

    cover_bonus: Amount
    cover_blast: Annotated[Whole, Field(ge=0, le=100)]
    weight_bonus: Amount
    watch_bonus: Amount
    throw_scatter: Annotated[Whole, Field(ge=0, le=100)]
    resistance: Amount
    saving_might: Amount
    saving_ap: Few
    default_road: Annotated[Whole, Field(ge=1, le=1_000_000)]
    luck_step: Annotated[Whole, Field(ge=1, le=1_000_000)]
    gear_damage: Amount
    critical_depth: Amount
    # A stored round may be older than these, so each has its shipped value here too.
    look_ap: Amount = 2
    look_bonus: Amount = 30
    look_range: Amount = 30
    sneak_ap: Amount = 2
    sneak_speed: Amount = 50
    disarm_ap: Amount = 6
    disarm_difficulty: Amount = 30
    avoid_ap: Amount = 2
    give_ap: Amount = 2
    search_ap: Amount = 4
    grapple_ap: Amount = 4
    overwatch_penalty: Amount = 10
    throw_range: Amount = 15
    light_ap: Amount = 2
    luck: Rows
    criticals: Annotated[dict[str, Rows], Listed]

    def critical_rows(self, harm: str) -> Rows:
        return self.criticals.get(harm) or self.criticals["blunt"]


_TABLES = TypeAdapter(Tables)


def row_for(rows: Sequence[Row], total: int) -> Row:
    return next((row for row in rows if total <= row.upto), rows[-1])


def tables_from(catalog: Catalog) -> Tables:
    rows: Mapping[str, Any] = {key: entry["rows"] for key, entry in catalog["table"].items()}
    return validated(
        _TABLES,
        {
            **{key: entry["value"] for key, entry in catalog["constant"].items()},
            "saving_might": catalog["grade"][SAVING_GRADE]["modifier"],
            "luck": rows["luck"],
            "criticals": {harm: table for harm, table in rows.items() if harm != "luck"},
        },
    )


@cache
def shipped_tables() -> Tables:
    """A battle's tables until it is stocked. Old exports lean on them, so the criticals are the first release's."""
    criticals = first_release("rules.fairy_crisis")["criticals"]
    return validated(_TABLES, vars(tables_from(shipped("rules.fairy_crisis"))) | {"criticals": criticals})
