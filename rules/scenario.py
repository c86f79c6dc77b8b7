"""A fight in a file: its fighters, and steps played through the same parser and rules as any other fight."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, Field, TypeAdapter

from rules.battle import Battle
from rules.dice.labelled import Dice
from rules.events import Outcome
from rules.expectations import unmet
from rules.fields import CLOSED, Whole, keyword, validated
from rules.games import GAMES
from rules.notes import Fact, Lines, Refusal, note
from rules.system import Game, Json
from rules.text.names import fold

T = TypeVar("T")

# A file with no seed of its own still replays.
DEFAULT_SEED = "sealed-orders"
MAX_STEPS = 1000

Text = Annotated[str, BeforeValidator(lambda value: str(value) if type(value) is int else value)]
Faces = Annotated[list[Whole], BeforeValidator(lambda value: value if isinstance(value, list) else [value])]


@dataclass(frozen=True, kw_only=True)
class Step:
    __pydantic_config__ = CLOSED

    orders: dict[str, str] = field(default_factory=dict)
    dice: dict[str, Faces] = field(default_factory=dict)
    expect: Json = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Scenario:
    __pydantic_config__ = CLOSED

    system: str
    title: Text | None = None
    seed: Text | None = None
    house_rules: Json = field(default_factory=dict)
    fighters: Annotated[list[Json], Field(min_length=1)]
    steps: Annotated[list[Step], Field(max_length=MAX_STEPS)] = field(default_factory=list)

    @property
    def game(self) -> Game:
        return game_named(self.system)

    @property
    def fight_seed(self) -> str:
        return self.seed or DEFAULT_SEED

    def seed_of(self, number: int) -> str:
        return f"{self.fight_seed}/{number}"


@dataclass(frozen=True, kw_only=True)
class Played:
    """A step as it turned out."""

    number: int
    before: Battle[Any]
    outcome: Outcome[Any]
    warnings: Lines
    failures: Lines


_SCENARIOS = TypeAdapter(Scenario)


def game_named(name: str) -> Game:
    for key, game in GAMES.items():
        if keyword(key) == keyword(name):
            return game
    raise Refusal("scenario-unknown-system", name=name[:60], known=tuple(GAMES))


def scenario_from(table: Mapping[str, Any]) -> Scenario:
    return validated(_SCENARIOS, table)


def opening(scenario: Scenario) -> Battle[Any]:
    """The battle before the first step."""
    game = scenario.game
    battle: Battle[Any] = game.start(scenario.house_rules)
    for number, sheet in enumerate(scenario.fighters, 1):
        tidy = {key: " ".join(value.split()) if isinstance(value, str) else value for key, value in sheet.items()}
        with _within("scenario-in-fighter", number=number, name=str(tidy.get("name") or "?")[:60]):
            battle = battle.joined_by(game.fighter(tidy, game.catalog))
    return battle


def name_in(battle: Battle[Any], written: str) -> str:
    """A fighter's name as the roster spells it."""
    if fighter := battle.find(written):
        return str(fighter.name)
    raise Refusal("scenario-unknown-fighter", name=written[:60], known=tuple(each.name for each in battle.fighters))


def run(scenario: Scenario) -> Iterator[Played]:
    """Each step in turn. A step that cannot be played is a `Refusal` that says which, and whose order."""
    game, battle = scenario.game, opening(scenario)
    previous: dict[str, Any] = {}
    for number, step in enumerate(scenario.steps, 1):
        with _within("scenario-in-step", number=number):
            dice = Dice(scenario.seed_of(number), _distinct([(_label(battle, k), v) for k, v in step.dice.items()]))
            orders = _orders(game, battle, step, previous)
            outcome = Outcome(battle, ()) if battle.over else game.resolve(battle, orders, dice)
            for label, sides in dice.impossible.items():
                raise Refusal("scenario-impossible-face", label=label, faces=tuple(dice.pins[label]), sides=sides)
            failures = unmet(step.expect, game.summary(outcome.battle))
        warnings = [note("scenario-unused-pin", label=label) for label in dice.unused_pins]
        warnings += [note("scenario-idle-step")] * battle.over
        yield Played(number=number, before=battle, outcome=outcome, warnings=warnings, failures=failures)
        battle = outcome.battle
        previous |= {name: game.repeat(order) for name, order in orders.items()}


def _orders(game: Game, battle: Battle[Any], step: Step, previous: Mapping[str, Any]) -> dict[str, Any]:
    texts = _distinct([(name_in(battle, name), text) for name, text in step.orders.items()])
    if texts and battle.over:
        raise Refusal("scenario-over", names=tuple(texts))
    orders = {each.name: game.fallback(battle, each.name) for each in battle.standing if each.name not in texts}
    for name, text in texts.items():
        with _within("scenario-in-order", name=name):
            if not battle[name].in_fight:
                raise Refusal("scenario-out-of-fight", status=battle[name].status)
            orders[name] = game.validate(game.parse(text, battle, name, previous.get(name)), battle, name)
    return orders


def _label(battle: Battle[Any], written: str) -> str:
    """A die's label as the rules spell it. A name may itself hold a slash, so the longest one is tried first."""
    for slash in reversed(list(re.finditer("/", written))):
        if fighter := battle.find(written[: slash.start()]):
            return f"{fighter.name}/{fold(written[slash.end() :]).replace(' ', '')}"
    return written


def _distinct(pairs: list[tuple[str, T]]) -> dict[str, T]:
    table: dict[str, T] = {}
    for key, value in pairs:
        if key in table:
            raise Refusal("scenario-twice", name=key)
        table[key] = value
    return table


@contextmanager
def _within(key: str, /, **place: Fact) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal(key, cause=refusal.note, **place) from None
