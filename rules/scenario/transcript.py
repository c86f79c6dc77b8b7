"""A fight that was played, written down as a scenario that replays it."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from rules.battle import Battle
from rules.editing.patches import difference
from rules.editing.renaming import changes_of_name, renamed_battle
from rules.events import Outcome
from rules.labelled_dice import Dice, commitment
from rules.missions.rounds import play_round
from rules.notes import Note, Refusal
from rules.released.state import added_fields, as_known
from rules.scenario.checksums import digest
from rules.scenario.file import joined
from rules.system import Game, Json

# Puts an order's note into words.
Speller = Callable[[Note], str]


@dataclass(frozen=True, kw_only=True)
class Turn:
    """A round as it was stored."""

    number: int
    seed: str
    start: Battle[Any]
    orders: Mapping[str, Any]
    # Who wrote the orders that their players did not.
    sources: Mapping[str, str]
    pins: Mapping[str, Sequence[int]]
    answers: Mapping[str, str]
    outcome: Outcome[Any]
    story: str | None = None
    # The fields of the state that the round was played with, beyond the first release's. None is all of today's.
    fields: Sequence[str] | None = None
    # What the storyteller remembered as it told the round: see `rules.story.memory`.
    memory: Json | None = None


def replay(game: Game, turn: Turn) -> tuple[Outcome[Any], Dice]:
    """The round as this version plays it, from the same state, orders and seed."""
    dice = Dice(turn.seed, turn.pins, turn.answers)
    outcome = play_round(game, turn.start, turn.orders, dice)
    return replace(outcome, battle=as_known(game, outcome.battle, _fields(game, turn))), dice


def _fields(game: Game, turn: Turn) -> Sequence[str]:
    return added_fields(game) if turn.fields is None else turn.fields


def transcript(game: Game, turns: Sequence[Turn], spell: Speller | None = None) -> Json:
    """The scenario's rules, fighters and steps. Without `spell`, every order is a table."""
    steps, battle = [], turns[0].start
    for turn in turns:
        steps.append(step_of(game, battle, turn, spell))
        battle = turn.outcome.battle
    return opening_of(game, turns[0].start) | {"steps": steps}


def opening_of(game: Game, start: Battle[Any]) -> Json:
    """All of a scenario that comes before its steps."""
    house_rules = game.dump(start).get("house_rules", {})
    sheets, patch = bridge(game, game.start(house_rules), start)
    # Whatever a later version starts a fight with, the file says what this one had.
    switches = {name: value for name, value in game.dump(start).items() if name in game.switches}
    return _filled({"house_rules": house_rules, "fighters": sheets, "set": patch | switches})


def step_of(game: Game, previous: Battle[Any], turn: Turn, spell: Speller | None = None) -> Json:
    """One round, after a round that ended in the state `previous`."""
    sheets, patch = bridge(game, previous, turn.start)
    outcome, dice = replay(game, turn)
    tables = {name: game.dump_order(order) for name, order in turn.orders.items()}
    # Speech has no place in an order's one line.
    words = {
        name: spell(game.words(order)) for name, order in turn.orders.items() if spell and order == game.repeat(order)
    }
    given = {
        "seed": turn.seed,
        "commitment": commitment(turn.seed),
        "digest": digest(game, turn.start, turn.orders, turn.outcome),
        "fields": list(_fields(game, turn)),
        "rename": changes_of_name(previous, turn.start),
        "join": sheets,
        "set": patch,
        "orders": tables | words,
        "sources": dict(turn.sources),
        "dice": pins_used(dice),
        "answers": answers_heard(dice, outcome),
        "sealed": {name: {"words": text, "order": tables[name]} for name, text in words.items()},
        "memory": _in_one_line(turn.memory),
    }
    return _filled(given) | {
        "rolled": {label: list(faces) for label, faces in dice.rolled.items()},
        "result": difference(game, turn.start, turn.outcome.battle),
    }


def _in_one_line(memory: Json | None) -> str:
    """As a table it would be longer than the orders, and nobody edits it."""
    kept = {key: value for key, value in (memory or {}).items() if key != "tally"}
    return json.dumps(kept, separators=(",", ":")) if kept else ""


def pins_used(dice: Dice) -> dict[str, list[int]]:
    pins = {label: list(faces[: len(dice.rolled.get(label, ()))]) for label, faces in dice.pins.items()}
    return {label: faces for label, faces in pins.items() if faces and label not in dice.impossible}


def answers_heard(dice: Dice, outcome: Outcome[Any]) -> dict[str, str]:
    asked = {question.key for question in outcome.questions}
    return {key: answer for key, answer in dice.answers.items() if key in asked}


def bridge(game: Game, before: Battle[Any], after: Battle[Any]) -> tuple[list[Json], Json]:
    """Who joins, and what must then be set, to get from one state to the next. Any change of name comes first."""
    before = renamed_battle(game, before, changes_of_name(before, after))
    if before == after:
        return [], {}
    brief = game.battles.dump_python(after, mode="json", exclude_defaults=True)["fighters"]
    sheets = [
        _sheet(game, fighter, short, full)
        for fighter, short, full in zip(after.fighters, brief, game.dump(after)["fighters"], strict=True)
        if fighter.name not in before
    ]
    return sheets, difference(game, joined(game, before, sheets, game.catalog, stored=True), after)


def _sheet(game: Game, fighter: Any, short: Json, full: Json) -> Json:
    for sheet in (short, {key: value for key, value in full.items() if value is not None}, full):
        with suppress(Refusal):
            if game.stored_fighter(sheet, game.catalog) == fighter:
                return sheet
    # A GM can set what no sheet allows. `set` then gives the rest.
    return {"name": fighter.name, "side": fighter.side, "hidden": fighter.hidden}


def _filled(table: Json) -> Json:
    return {key: value for key, value in table.items() if value}
