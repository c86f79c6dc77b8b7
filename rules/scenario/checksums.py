"""What a file records of a round that was really played, held against a replay of it."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from rules.battle import Battle
from rules.editing.patches import difference
from rules.events import Outcome
from rules.notes import Note, note
from rules.system import Game, Json

# Tells this digest from the first release's, which was bare.
DIGEST_MARK = "2:"


def digest(game: Game, before: Battle[Any], orders: Mapping[str, Any], outcome: Outcome[Any]) -> str:
    """A checksum of the round's orders and states.

    It leaves out the events, which a later version may record otherwise, and what was said, which can be erased.
    """
    content = [
        # Without defaults, a field added to the game later leaves old checksums as they were.
        [game.battles.dump_python(each, mode="json", exclude_defaults=True) for each in (before, outcome.battle)],
        {name: game.dump_order(game.repeat(order)) for name, order in orders.items()},
    ]
    return DIGEST_MARK + hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def faces_shown(events: Iterable[Json]) -> Iterator[tuple[int, ...]]:
    """The dice in a round's stored events. In any version, a roll has them in `face` or in facts ending in `faces`."""
    for event in events:
        # What players are shown in place of a secret roll repeats a part of it.
        if event.get("part") == "roll" and event.get("audience") != "players":
            for name, fact in event["note"].get("facts", {}).items():
                if name == "face" and isinstance(fact, int):
                    yield (fact,)
                elif name.endswith("faces") and isinstance(fact, list) and fact:
                    yield tuple(each for each in fact if isinstance(each, int))


def dice_never_rolled(shown_faces: Iterable[tuple[int, ...]], rolled: Mapping[str, Sequence[int]]) -> Iterator[Note]:
    for faces in Counter(shown_faces) - Counter(map(tuple, rolled.values())):
        yield note("verify-foreign-die", faces=shown(faces))


def wrong_state(game: Game, recorded: Battle[Any], actual: Battle[Any]) -> Iterator[Note]:
    if recorded != actual:
        yield from wrong_results(difference(game, actual, recorded), difference(game, recorded, actual))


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
