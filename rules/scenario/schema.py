"""What a scenario's file may hold."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, TypeAdapter

from rules.battle import Name
from rules.catalog import Catalog, overlaid
from rules.fields import CLOSED, Whole, at_most, keyword, validated
from rules.games import DISABLED, GAMES
from rules.homebrew import checked_catalog, preset_named, with_preset
from rules.missions.checks import within
from rules.notes import Refusal
from rules.objectives import MAX_OBJECTIVES, MAX_WAVES, Objective, Wave
from rules.scenario.gm_steps import Damage, Place
from rules.system import Game, Json

# A file with no seed of its own still replays.
DEFAULT_SEED = "sealed-orders"
MAX_STEPS = 5000
MAX_BRIEFING = 4000

Text = Annotated[str, BeforeValidator(lambda value: str(value) if type(value) is int else value)]
Faces = Annotated[list[Whole], BeforeValidator(lambda value: value if isinstance(value, list) else [value])]


@dataclass(frozen=True, kw_only=True)
class Sealed:
    """What an order's words meant when the round was played."""

    __pydantic_config__ = CLOSED

    words: str
    order: Json


@dataclass(frozen=True, kw_only=True)
class Step:
    __pydantic_config__ = CLOSED

    seed: Text | None = None
    # New names, by the old.
    rename: dict[str, Name] = field(default_factory=dict)
    join: list[Json] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)
    set: Json = field(default_factory=dict)
    # Each is words, or the game's own table.
    orders: Json = field(default_factory=dict)
    # With either of these, the step plays no round.
    damage: list[Damage] | None = None
    rest: Text | None = None
    dice: dict[str, Faces] = field(default_factory=dict)
    answers: dict[str, Text] = field(default_factory=dict)
    expect: Json = field(default_factory=dict)
    # The rest is what a real fight's export records.
    commitment: str | None = None
    sources: dict[str, Literal["gm", "standing", "fallback"]] = field(default_factory=dict)
    rolled: dict[str, Faces] | None = None
    result: Json | None = None
    digest: str | None = None
    sealed: dict[str, Sealed] = field(default_factory=dict)
    # The fields of the state that the round was played with, beyond the first release's.
    fields: list[str] = field(default_factory=list)
    # What the storyteller remembered, as one line of JSON.
    memory: str | None = None

    @property
    def is_round(self) -> bool:
        return self.damage is None and self.rest is None


@dataclass(frozen=True, kw_only=True)
class Intervention:
    __pydantic_config__ = CLOSED

    round: Whole
    what: str


@dataclass(frozen=True, kw_only=True)
class Record:
    """Marks a real fight, and says what happened to it outside its rounds."""

    __pydantic_config__ = CLOSED

    rounds: Whole
    # A round's number, once for each time that it was taken back.
    undone: list[Whole] = field(default_factory=list)
    overrides: list[Intervention] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Scenario:
    __pydantic_config__ = CLOSED

    system: str
    title: Text | None = None
    seed: Text | None = None
    house_rules: Json = field(default_factory=dict)
    preset: str | None = None
    catalog: Json = field(default_factory=dict)
    fighters: Annotated[list[Json], Field(min_length=1)]
    places: list[Place] = field(default_factory=list)
    set: Json = field(default_factory=dict)
    # These four make it a mission. `party` is the side that the players' fighters join.
    briefing: Annotated[str, Field(max_length=MAX_BRIEFING)] = ""
    party: Name | None = None
    objectives: Annotated[list[Objective], at_most(MAX_OBJECTIVES)] = field(default_factory=list)
    waves: Annotated[list[Wave], at_most(MAX_WAVES)] = field(default_factory=list)
    record: Record | None = None
    steps: Annotated[list[Step], Field(max_length=MAX_STEPS)] = field(default_factory=list)

    @property
    def game(self) -> Game:
        return game_named(self.system)

    @cached_property
    def full_catalog(self) -> Catalog:
        with within("scenario-in-key", name="preset"):
            preset = "" if self.preset is None else preset_named(self.game, self.preset)
        with within("scenario-in-key", name="catalog"):
            own = checked_catalog(self.game, self.catalog, preset) if self.catalog else {}
        return overlaid(with_preset(self.game, preset), own)

    @property
    def fight_seed(self) -> str:
        return self.seed or DEFAULT_SEED

    def seed_of(self, number: int) -> str:
        return f"{self.fight_seed}/{number}"


_SCENARIOS = TypeAdapter(Scenario)


def game_named(name: str) -> Game:
    for key, game in GAMES.items():
        if keyword(key) == keyword(name):
            return game
    if name in DISABLED:
        raise Refusal("game-disabled", name=name, cause=DISABLED[name])
    raise Refusal("scenario-unknown-system", name=name[:60], known=tuple(GAMES))


def scenario_from(table: Mapping[str, Any]) -> Scenario:
    return validated(_SCENARIOS, table)
