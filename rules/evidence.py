"""What a file records of a round that was really played, held against a replay of it."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pydantic import TypeAdapter

from rules.battle import Battle
from rules.events import Event, Outcome
from rules.notes import Note, note
from rules.system import Game, Json

_EVENTS = TypeAdapter(list[Event])


def digest(game: Game, before: Battle[Any], orders: Mapping[str, Any], outcome: Outcome[Any]) -> str:
    """A checksum of the round. It leaves out what was said, which differs by reader and which its author can erase."""
    content = [
        # Without defaults, a field added to the game later leaves old checksums as they were.
        [game.battles.dump_python(each, mode="json", exclude_defaults=True) for each in (before, outcome.battle)],
        {name: game.dump_order(game.repeat(order)) for name, order in orders.items()},
        _EVENTS.dump_python([event for event in outcome.events if event.part != "speech"], mode="json"),
    ]
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def wrong_dice(recorded: Mapping[str, Sequence[int]], rolled: Mapping[str, Sequence[int]]) -> Iterator[Note]:
    for label in dict.fromkeys([*rolled, *recorded]):
        written, fell = list(recorded.get(label, ())), list(rolled.get(label, ()))
        if written != fell:
            yield note("verify-wrong-die", label=label[:80], recorded=shown(written), actual=shown(fell))


def wrong_results(recorded: Json, actual: Json) -> Iterator[Note]:
    """Both are patches between the recorded state and the replayed one, each the other's reverse."""
    replayed = dict(fields_of(actual))
    for field, value in fields_of(recorded):
        yield note("verify-wrong-result", field=field, recorded=shown(value), actual=shown(replayed.get(field)))


def fields_of(patch: Json) -> Iterator[tuple[str, Any]]:
    for key, value in patch.items():
        if key == "fighters" and isinstance(value, dict):
            yield from ((f"{name}.{field}", new) for name, fields in value.items() for field, new in fields.items())
        else:
            yield key, value


def shown(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= 120 else f"{text[:119]}…"
