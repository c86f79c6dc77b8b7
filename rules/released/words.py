"""Orders as the first release spelt them in an exported fight, read without the parser, which may have changed."""

import re
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from functools import cache
from typing import Any

from rules.battle import Battle
from rules.system import Game, Json

_CLAUSES = re.compile(r", (?!если )")
_RUSSIAN = re.compile(r"[а-яё]+", re.IGNORECASE)
# Below this, two words are not cases of one name.
_ALIKE = 0.5


def order_from(words: str, game: Game, battle: Battle[Any]) -> Json | None:
    """The order's table, or None if the first release would not have written these words."""
    fighters = {form: each.name for each in battle.fighters for form in each.forms}
    fighters |= {each.name: each.name for each in battle.fighters}
    things = dict(_things(game.dump(battle), ""))
    order: Json = {}
    for clause in _CLAUSES.split(words):
        meaning = next(_meanings(clause, game, {"target": fighters, "to": fighters, "item": things}), None)
        if meaning is None:
            return None
        for key, value in meaning.items():
            order[key] = [*order.get(key, ()), *value] if isinstance(value, list) else value
    return order


def _things(value: Any, key: str) -> Iterator[tuple[str, Json]]:
    """Every item and spell in a state, by each of its names."""
    if isinstance(value, list):
        for each in value:
            yield from _things(each, key)
    elif isinstance(value, dict):
        if isinstance(name := value.get("name"), dict):
            thing = {"item": value.get("key", key), "name": name}
            yield from ((spelling, thing) for spelling in name.values())
        for inner, each in value.items():
            yield from _things(each, inner)


def _meanings(clause: str, game: Game, known: Mapping[str, Mapping[str, Any]]) -> Iterator[Json]:
    for phrase in game.released.get("phrases", ()):
        for spelling in phrase["spelt"]:
            if not (found := _pattern(spelling).fullmatch(clause)):
                continue
            slots: Json = {
                slot: _named(text, known[slot]) if slot in known else text
                for slot, text in found.groupdict().items()
                if text is not None
            }
            if None not in slots.values():
                yield _filled(phrase["means"], slots | (slots.get("item") or {}))


@cache
def _pattern(spelling: str) -> re.Pattern[str]:
    def slot(found: re.Match[str]) -> str:
        return f"(?P<{found[1]}>{'[0-9]+' if found[1] == 'amount' else '.+?'})"

    return re.compile(re.sub(r"\{(\w+)\}", slot, spelling))


def _named(text: str, known: Mapping[str, Any]) -> Any:
    """What a name means, in any Russian case. The record itself then shows whether it was read rightly."""
    if text in known:
        return known[text]
    alike = {
        name: SequenceMatcher(None, text, name).ratio()
        for name in known
        if _RUSSIAN.sub("", name) == _RUSSIAN.sub("", text)
    }
    best = max(alike, key=alike.__getitem__, default=None)
    return known[best] if best and alike[best] >= _ALIKE else None


def _filled(template: Any, slots: Json) -> Any:
    """A key whose slot the words left out is left out too."""
    if isinstance(template, list):
        return [_filled(each, slots) for each in template]
    if isinstance(template, dict):
        filled = {key: _filled(each, slots) for key, each in template.items()}
        return {key: each for key, each in filled.items() if each is not None}
    return slots.get(template[1:]) if isinstance(template, str) and template.startswith("$") else template
