"""A fight in a file: its fighters, and steps played through the same parser and rules as any other fight."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BeforeValidator, Field, TypeAdapter

from rules.battle import Battle, Name
from rules.catalog import Catalog, overlaid
from rules.editing.patches import checked_battle, difference, name_in, patched, with_nulls
from rules.editing.renaming import renamed, renamed_battle
from rules.events import Outcome
from rules.fields import CLOSED, Whole, at_most, keyword, validated
from rules.games import DISABLED, GAMES
from rules.homebrew import checked_catalog, preset_named, with_preset
from rules.labelled_dice import Dice, commitment
from rules.missions import preparing
from rules.missions.checks import within
from rules.missions.rounds import play_round, settle
from rules.names import fold
from rules.notes import Lines, Note, Refusal, note
from rules.objectives import MAX_OBJECTIVES, MAX_WAVES, Objective, Wave
from rules.released import digest as released_digest
from rules.released import words as released_words
from rules.released.state import as_known
from rules.scenario import checksums
from rules.scenario.expectations import unmet
from rules.scenario.gm_steps import Damage, OnwardDice, Place, interlude, laid_out, with_places
from rules.system import Game, Json

T = TypeVar("T")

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


@dataclass(frozen=True, kw_only=True)
class Played:
    """A step as it turned out."""

    number: int
    # Counts rounds alone. None for the GM's hits or a rest.
    round: int | None
    before: Battle[Any]
    outcome: Outcome[Any]
    dice: Dice = field(compare=False)
    # What `places` and `set` changed, as a patch.
    changes: Json
    warnings: Lines
    failures: Lines
    # Whether the step has the first release's digest, and it can no longer be computed.
    digest_unchecked: bool = False
    orders: Mapping[str, Any] = field(default_factory=dict, compare=False)
    # The step's own, if it is a real round and has come out as it did then.
    memory: str | None = None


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


def opening(scenario: Scenario) -> Battle[Any]:
    """The battle before the first step."""
    game, catalog = scenario.game, scenario.full_catalog
    battle = game.start(scenario.house_rules)
    if not scenario.record:
        # Fighters are made under the file's numbers, so the battle that they join has them too.
        battle = game.stocked(battle, catalog)
    # Before anybody joins, so that the first place listed is the one where fighters start.
    with within("scenario-in-key", name="places"):
        battle = with_places(game, battle, scenario.places, catalog)
    sheets = [preparing.without_temperament(sheet) for sheet in scenario.fighters]
    battle = joined(game, battle, sheets, catalog, stored=scenario.record is not None)
    mission = preparing.mission(
        game,
        battle,
        catalog,
        scenario.fighters,
        scenario.objectives,
        scenario.waves,
        party=scenario.party,
        awaits_party=not scenario.steps,
        joining=[sheet for step in scenario.steps for sheet in step.join],
        places=[place.name for step in scenario.steps for place in step.places],
    )
    if mission:
        battle = replace(battle, mission=mission)
    return _set(scenario, battle, scenario.places, scenario.set)


def joined(
    game: Game, battle: Battle[Any], sheets: list[Json], catalog: Catalog, *, stored: bool = False
) -> Battle[Any]:
    for number, sheet in enumerate(sheets, 1):
        tidy = {key: " ".join(value.split()) if isinstance(value, str) else value for key, value in sheet.items()}
        with within("scenario-in-fighter", number=number, name=str(tidy.get("name") or "?")[:60]):
            battle = battle.joined_by(
                (game.stored_fighter if stored else game.fighter)(with_nulls(tidy) or {}, catalog)
            )
    return battle


def _set(scenario: Scenario, battle: Battle[Any], places: list[Place], patch: Json) -> Battle[Any]:
    game, catalog = scenario.game, scenario.full_catalog
    with within("scenario-in-key", name="places"):
        battle = laid_out(game, with_places(game, battle, places, catalog), places, catalog)
    with within("scenario-in-key", name="set"):
        battle = patched(game, battle, patch, stored=scenario.record is not None)
    # A real fight carries the entries that it was played with, whatever the catalogue says today.
    return battle if scenario.record else game.stocked(battle, catalog)


def run(scenario: Scenario) -> Iterator[Played]:
    """Each step in turn. A step that cannot be played is a `Refusal` that says which, and whose order."""
    game, battle = scenario.game, opening(scenario)
    previous: dict[str, Any] = {}
    rounds = 0
    for number, step in enumerate(scenario.steps, 1):
        rounds += step.is_round
        with within("scenario-in-step", number=number):
            if names := {name_in(battle, old): new for old, new in step.rename.items()}:
                battle = checked_battle(game, game.dump(renamed_battle(game, battle, names)), stored=True)
                previous = {names.get(name, name): renamed(game, order, names) for name, order in previous.items()}
            unset = joined(game, battle, step.join, scenario.full_catalog, stored=scenario.record is not None)
            battle = _as_played(scenario, step, _set(scenario, unset, step.places, step.set))
            played, orders = _play_as_meant(scenario, number, step, battle, previous)
        changes = difference(game, _as_played(scenario, step, unset), battle) if step.set or step.places else {}
        yield replace(played, round=rounds if step.is_round else None, changes=changes)
        battle = played.outcome.battle
        previous |= {name: game.repeat(order) for name, order in orders.items()}


def _as_played(scenario: Scenario, step: Step, battle: Battle[Any]) -> Battle[Any]:
    return as_known(scenario.game, battle, step.fields) if scenario.record else battle


def _play_as_meant(
    scenario: Scenario, number: int, step: Step, battle: Battle[Any], previous: Mapping[str, Any]
) -> tuple[Played, Json]:
    """The first release exported only an order's words. If today's reading of them fails, its own is tried."""
    if not step.digest or step.digest.startswith(checksums.DIGEST_MARK):
        return _play(scenario, number, step, battle, previous)
    with suppress(Refusal):
        played, orders = _play(scenario, number, step, battle, previous)
        if not played.failures:
            return played, orders
    sealed = {
        name: Sealed(words=words, order=order)
        for name, words in step.orders.items()
        if isinstance(words, str) and (order := released_words.order_from(words, scenario.game, battle)) is not None
    }
    return _play(scenario, number, replace(step, sealed=sealed), battle, previous)


def _play(
    scenario: Scenario, number: int, step: Step, battle: Battle[Any], previous: Mapping[str, Any]
) -> tuple[Played, Json]:
    """The step by itself, and its orders."""
    game, dice = scenario.game, _dice(scenario, number, step, battle)
    orders = orders_of(game, battle, step, previous) if step.is_round else {}
    outcome = _outcome(game, battle, step, orders, dice)
    outcome = replace(outcome, battle=_as_played(scenario, step, outcome.battle))
    for label, sides in dice.impossible.items():
        raise Refusal("scenario-impossible-face", label=label, faces=tuple(dice.pins[label]), sides=sides)
    failures = list(_against_record(scenario, step, battle, dice, outcome))
    digest_fits = bool(failures) or _digest_fits(game, step, battle, orders, outcome)
    if digest_fits is False:
        failures.append(note("verify-wrong-digest"))
    failures += unmet(step.expect, summary(game, outcome.battle)) if step.expect else []
    warnings = [note("scenario-unused-pin", label=label) for label in dice.unused_pins]
    warnings += _unheard(dice.answers, outcome)
    warnings += [note("scenario-idle-step")] * (battle.over and step.is_round)
    played = Played(
        number=number,
        round=None,
        before=battle,
        outcome=outcome,
        dice=dice,
        changes={},
        warnings=warnings,
        failures=failures,
        digest_unchecked=digest_fits is None,
        orders=orders,
        memory=step.memory if step.digest and not failures else None,
    )
    return played, orders


def summary(game: Game, battle: Battle[Any]) -> Json:
    """The state after a step, as `play --json` prints it and as `expect` reads it."""
    objectives = [each.state for each in battle.mission.objectives] if battle.mission else []
    return game.summary(battle) | {"over": battle.over, "winner": battle.winner, "objectives": objectives}


def _outcome(game: Game, battle: Battle[Any], step: Step, orders: Mapping[str, Any], dice: Dice) -> Outcome[Any]:
    if step.is_round:
        if not battle.over:
            return play_round(game, battle, orders, dice)
        # It may be this step's `set` that has ended the fight.
        return settle(game, battle) if step.set else Outcome(battle, ())
    if step.orders:
        raise Refusal("scenario-mixed-step")
    outcome = interlude(game, battle, step.damage or (), step.rest, dice)
    if battle.over:
        return outcome
    settled = settle(game, outcome.battle)
    return Outcome(settled.battle, [*outcome.events, *settled.events], outcome.questions)


def _dice(scenario: Scenario, number: int, step: Step, battle: Battle[Any]) -> Dice:
    pins = step.dice if scenario.record else _distinct([(_label(battle, k), v) for k, v in step.dice.items()])
    seed = scenario.seed_of(number) if step.seed is None else step.seed
    return (Dice if step.is_round else OnwardDice)(seed, pins, step.answers)


def _unheard(answers: Mapping[str, str], outcome: Outcome[Any]) -> Lines:
    offered = {(question.key, answer.key) for question in outcome.questions for answer in question.answers}
    return [note("scenario-unused-answer", question=key[:80]) for key in answers if (key, answers[key]) not in offered]


def _against_record(
    scenario: Scenario, step: Step, before: Battle[Any], dice: Dice, outcome: Outcome[Any]
) -> Iterator[Note]:
    if step.commitment is not None and step.commitment.strip().casefold() != commitment(dice.seed):
        yield note("verify-wrong-seed", actual=commitment(dice.seed), recorded=step.commitment[:64])
        return
    if step.rolled is not None:
        yield from checksums.wrong_dice(step.rolled, dice.rolled)
    if step.result is not None:
        game = scenario.game
        with within("scenario-in-key", name="result"):
            recorded = patched(game, before, step.result, stored=True)
        actual = patched(game, before, difference(game, before, outcome.battle), stored=True)
        yield from checksums.wrong_state(game, recorded, actual)


def _digest_fits(
    game: Game, step: Step, before: Battle[Any], orders: Mapping[str, Any], outcome: Outcome[Any]
) -> bool | None:
    if not step.digest:
        return True
    if step.digest.startswith(checksums.DIGEST_MARK) or not game.released:
        return step.digest.casefold() == checksums.digest(game, before, orders, outcome)
    return released_digest.fits(step.digest.casefold(), game, before, orders, outcome)


def orders_of(game: Game, battle: Battle[Any], step: Step, previous: Mapping[str, Any]) -> dict[str, Any]:
    given = _distinct([(name_in(battle, name), order) for name, order in step.orders.items()])
    if given and battle.over:
        raise Refusal("scenario-over", names=tuple(given))
    orders = {each.name: game.fallback(battle, each.name) for each in battle.standing if each.name not in given}
    for name, written in given.items():
        with within("scenario-in-order", name=name):
            if not battle[name].in_fight:
                raise Refusal("scenario-out-of-fight", status=battle[name].status)
            if (sealed := step.sealed.get(name)) and sealed.words == written:
                written = sealed.order
            if isinstance(written, str):
                order = game.parse(written, battle, name, previous.get(name))
            elif isinstance(written, dict):
                order = validated(game.orders, with_nulls(written), stored=step.digest is not None)
            else:
                raise Refusal("bad-field", field=f"orders.{name}", cause="text", value=str(written)[:60], limit="")
            orders[name] = game.validate(order, battle, name)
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
