"""The numbers and the two tables of the rules. A round carries its own copy of the catalogue's."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from rules.catalog import Catalog
from rules.fields import CLOSED, AnyCase, Whole, at_most, validated

MAX_ROWS = 20
# The highest that `max_overheat` can be set.
HIGHEST_HEAT = 10

Sides = Annotated[Whole, Field(ge=2, le=100)]
Total = Annotated[Whole, Field(ge=-1000, le=1000)]
Wound = Literal["scratch", "serious", "mortal", "fatal"]
Overheating = Literal["nothing", "carried", "throughput_down", "glitch", "hover_only", "broken"]


@dataclass(frozen=True)
class WoundRow:
    """A row covers the totals up to its own, and a table's last row every higher one too."""

    __pydantic_config__ = CLOSED

    upto: Total
    result: Annotated[Wound, AnyCase]


@dataclass(frozen=True)
class OverheatRow:
    __pydantic_config__ = CLOSED

    upto: Total
    result: Annotated[Overheating, AnyCase]


@dataclass(frozen=True, kw_only=True)
class Numbers:
    """The defaults are the author's. They must stay so: a stored round that gives no numbers was played by them."""

    __pydantic_config__ = CLOSED

    hit_die: Sides = 10
    damage_die: Sides = 6
    repair_die: Sides = 4
    wound_die: Sides = 10
    overheat_die: Sides = 10
    base_defence: Annotated[Whole, Field(ge=-100, le=100)] = 2
    shield_per_throughput: Annotated[Whole, Field(ge=0, le=50)] = 4
    hover_bonus: Annotated[Whole, Field(ge=0, le=100)] = 1
    evade_defence: Annotated[Whole, Field(ge=0, le=100)] = 2
    evade_penalty: Annotated[Whole, Field(ge=0, le=100)] = 1
    long_range: Annotated[Whole, Field(ge=-100, le=100)] = -2
    max_overheat: Annotated[Whole, Field(ge=0, le=HIGHEST_HEAT)] = 3
    plain_shot_damage: Annotated[Whole, Field(ge=0, le=100)] = 1
    wound: Annotated[tuple[WoundRow, ...], Field(min_length=1), at_most(MAX_ROWS)] = (
        WoundRow(3, "scratch"),
        WoundRow(7, "serious"),
        WoundRow(11, "mortal"),
        WoundRow(12, "fatal"),
    )
    overheat: Annotated[tuple[OverheatRow, ...], Field(min_length=1), at_most(MAX_ROWS)] = (
        OverheatRow(2, "nothing"),
        OverheatRow(5, "carried"),
        OverheatRow(7, "throughput_down"),
        OverheatRow(9, "glitch"),
        OverheatRow(11, "hover_only"),
        OverheatRow(12, "broken"),
    )

    def __hash__(self) -> int:
        """Caches are keyed by the numbers many times a round, and the tables are slow to hash."""
        return hash((self.hit_die, self.damage_die, self.wound_die, self.base_defence))


AUTHORS = Numbers()
NUMBERS = TypeAdapter(Numbers)


def numbers_from(catalog: Catalog) -> Numbers:
    constants = {key: entry["value"] for key, entry in catalog.get("constant", {}).items()}
    return validated(NUMBERS, constants | {key: entry["rows"] for key, entry in catalog.get("table", {}).items()})
