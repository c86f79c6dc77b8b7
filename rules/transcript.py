"""A fight that was played, written down as a scenario that replays it."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from rules.battle import Battle
from rules.dice.labelled import Dice, commitment
from rules.events import Outcome
from rules.evidence import digest
from rules.notes import Note, Refusal
from rules.patches import difference
from rules.scenario import joined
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


def transcript(game: Game, turns: Sequence[Turn], spell: Speller | None = None) -> Json:
    """The scenario's rules, fighters and steps. Without `spell`, every order is a table."""
    house_rules = game.dump(turns[0].start).get("house_rules", {})
    sheets, patch = _bridge(game, game.start(house_rules), turns[0].start)
    steps, battle = [], turns[0].start
    for turn in turns:
        steps.append(_step(game, battle, turn, spell))
        battle = turn.outcome.battle
    return _filled({"house_rules": house_rules, "fighters": sheets, "set": patch, "steps": steps})


def _step(game: Game, previous: Battle[Any], turn: Turn, spell: Speller | None) -> Json:
    sheets, patch = _bridge(game, previous, turn.start)
    dice = Dice(turn.seed, turn.pins, turn.answers)
    asked = {question.key for question in game.resolve(turn.start, turn.orders, dice).questions}
    pins = {label: list(faces[: len(dice.rolled.get(label, ()))]) for label, faces in turn.pins.items()}
    given = {
        "seed": turn.seed,
        "commitment": commitment(turn.seed),
        "digest": digest(game, turn.start, turn.orders, turn.outcome),
        "join": sheets,
        "set": patch,
        "orders": {name: _written(game, order, turn.start, name, spell) for name, order in turn.orders.items()},
        "sources": dict(turn.sources),
        "dice": {label: faces for label, faces in pins.items() if faces and label not in dice.impossible},
        "answers": {key: answer for key, answer in turn.answers.items() if key in asked},
    }
    return _filled(given) | {
        "rolled": {label: list(faces) for label, faces in dice.rolled.items()},
        "result": difference(game, turn.start, turn.outcome.battle),
    }


def _written(game: Game, order: Any, battle: Battle[Any], name: str, spell: Speller | None) -> str | Json:
    if spell and order == game.repeat(order):
        words = spell(game.words(order))
        with suppress(Refusal):
            if game.validate(game.parse(words, battle, name), battle, name) == order:
                return words
    return game.dump_order(order)


def _bridge(game: Game, before: Battle[Any], after: Battle[Any]) -> tuple[list[Json], Json]:
    """Who joins, and what must then be set, to get from one state to the next."""
    brief = game.battles.dump_python(after, mode="json", exclude_defaults=True)["fighters"]
    sheets = [
        _sheet(game, fighter, short, full)
        for fighter, short, full in zip(after.fighters, brief, game.dump(after)["fighters"], strict=True)
        if not before.find(fighter.name)
    ]
    return sheets, difference(game, joined(game, before, sheets, game.catalog), after)


def _sheet(game: Game, fighter: Any, short: Json, full: Json) -> Json:
    for sheet in (short, {key: value for key, value in full.items() if value is not None}, full):
        with suppress(Refusal):
            if game.fighter(sheet, game.catalog) == fighter:
                return sheet
    # A GM can set what no sheet allows. `set` then gives the rest.
    return {"name": fighter.name, "side": fighter.side, "hidden": fighter.hidden}


def _filled(table: Json) -> Json:
    return {key: value for key, value in table.items() if value}
