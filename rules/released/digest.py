"""The first release's digest, which covered a round's events as well as its orders and states.

Only a version that records the same events can compute it. One that does not has the dice and the result to go by.
"""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter

from rules.battle import Battle
from rules.events import Event, Outcome
from rules.labelled_dice import Dice
from rules.notes import Fact, Note
from rules.released.state import as_known
from rules.system import Game

_EVENTS = TypeAdapter(list[Event])


def fits(
    recorded: str, game: Game, before: Battle[Any], orders: Mapping[str, Any], outcome: Outcome[Any]
) -> bool | None:
    """None if the events have changed since, so that a difference proves nothing."""
    events = _as_released(game, outcome.events)
    if recorded == _digest(game, before, orders, outcome.battle, events):
        return True
    familiar = all(_is_familiar(game, event.note) for event in events)
    return False if familiar and sample_digest(game) == game.released["sample"]["digest"] else None


def _digest(game: Game, before: Battle[Any], orders: Mapping[str, Any], after: Battle[Any], events: list[Event]) -> str:
    content = [
        [game.battles.dump_python(each, mode="json", exclude_defaults=True) for each in (before, after)],
        {name: game.dump_order(game.repeat(order)) for name, order in orders.items()},
        _EVENTS.dump_python(events, mode="json"),
    ]
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def _as_released(game: Game, events: Iterable[Event]) -> list[Event]:
    """Less what was said, and with each later event as the one that it took the place of, if any."""
    later, kept = game.released.get("later_events", {}), []
    for event in events:
        if event.part != "speech" and event.note.key not in later:
            kept.append(event)
        elif key := later.get(event.note.key):
            names = game.released["events"][key][0].split()
            facts = {name: fact for name, fact in event.note.facts.items() if name in names}
            kept.append(replace(event, note=Note(key, facts)))
    return kept


def _is_familiar(game: Game, fact: Fact) -> bool:
    """Whether the first release had every note here, with these same facts."""
    if isinstance(fact, Note):
        shapes = game.released.get("events", {}).get(fact.key, ())
        return " ".join(sorted(fact.facts)) in shapes and _is_familiar(game, tuple(fact.facts.values()))
    return not isinstance(fact, tuple) or all(_is_familiar(game, each) for each in fact)


def sample_digest(game: Game) -> str:
    """Of a fixed round. It shows changes that no single event does: to their order, audience or values."""
    sample, battle = game.released["sample"], game.start({})
    for sheet in sample["fighters"]:
        battle = battle.joined_by(game.fighter(sheet, game.catalog))
    battle = as_known(game, battle, ())
    orders = {name: game.orders.validate_python(order) for name, order in sample["orders"].items()}
    outcome = game.resolve(battle, orders, Dice(sample["seed"]))
    return _digest(game, battle, orders, as_known(game, outcome.battle, ()), _as_released(game, outcome.events))
