"""A fight in a file: its fighters, and steps played through the same parser and rules as any other fight."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from rules.battle import Battle
from rules.catalog import Catalog
from rules.editing.patches import checked_battle, difference, name_in, patched, with_nulls
from rules.editing.renaming import renamed, renamed_battle
from rules.events import Outcome
from rules.fields import validated
from rules.labelled_dice import Dice, commitment
from rules.missions import preparing
from rules.missions.checks import within
from rules.missions.rounds import play_round, settle
from rules.names import fold
from rules.notes import Lines, Note, Refusal, note
from rules.released import digest as released_digest
from rules.released import words as released_words
from rules.released.state import as_known
from rules.scenario import checksums
from rules.scenario.expectations import unmet
from rules.scenario.gm_steps import OnwardDice, Place, interlude, laid_out, with_places
from rules.scenario.schema import (
    MAX_BRIEFING,
    MAX_STEPS,
    Intervention,
    Record,
    Scenario,
    Sealed,
    Step,
    game_named,
    scenario_from,
)
from rules.system import Game, Json

__all__ = [
    "MAX_BRIEFING",
    "MAX_STEPS",
    "Intervention",
    "Played",
    "Record",
    "Scenario",
    "Step",
    "game_named",
    "joined",
    "opening",
    "orders_of",
    "run",
    "scenario_from",
    "summary",
]

T = TypeVar("T")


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
