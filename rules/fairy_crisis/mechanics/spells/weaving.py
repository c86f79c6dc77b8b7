"""A spell that a player puts together from elements."""

from collections.abc import Iterator, Sequence
from dataclasses import fields, replace
from hashlib import sha256
from typing import Any

from pydantic import TypeAdapter

from rules.editing.limits import MAX_LABEL
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.gear import Effect, Spell
from rules.fields import validated
from rules.notes import Label, Refusal, note
from rules.visible import visible_line

MOST_ELEMENTS = 12
LONGEST_NAME = 32

_SPELLS = TypeAdapter(Spell)
_NOTHING = Effect()


def composed(field: FairyBattle, elements: Sequence[str], name: str = "") -> Spell:
    """The sum of these of `field.elements`, by their keys, or a refusal. With no name it is called after them."""
    if not field.elements:
        raise Refusal("fc-illegal-no-constructor")
    if not 0 < len(elements) <= MOST_ELEMENTS:
        raise Refusal("fc-illegal-element-count", most=MOST_ELEMENTS)
    known = {element.key: element for element in field.elements}
    for key in elements:
        if key not in known:
            raise Refusal("fc-illegal-element", name=key, known=tuple(each.name for each in field.elements[:25]))
    # In the catalogue's order, so that the order in which they were written changes nothing.
    parts = [element for element in field.elements for key in elements if key == element.key]
    total = _sum(parts)
    _check(parts, total)
    costs = {cost: sum(getattr(part, cost) for part in parts) for cost in ("performance", "mana")}
    return validated(_SPELLS, vars(total) | costs | {"key": key_of(elements), "name": _called(parts, name)})


def key_of(elements: Sequence[str]) -> str:
    """The key of the spell that is woven from these. Twelve elements' keys would not fit in one."""
    return "woven-" + sha256("\n".join(sorted(elements)).encode()).hexdigest()[:10]


def idle_fields(effect: Effect) -> Iterator[tuple[str, str]]:
    """Each field of a spell's or a device's whole effect that would change nothing, with what it lacks."""
    if not effect.damage:
        yield from ((field, "damage") for field in ("deals", "harm") if _is_set(effect, field))
    elif effect.deals == "energy" and _is_set(effect, "harm"):
        yield "harm", "physical"
    if effect.stops and not effect.ward:
        yield "stops", "ward"
    if effect.delay and not effect.upkeep:
        yield "delay", "upkeep"
    if effect.holds and not effect.upkeep:
        yield next(iter(effect.changes), "bind"), "upkeep"
    spreads = effect.damage or effect.heals or effect.holds or effect.judged or (effect.reveal and effect.range)
    if effect.area and not spreads:
        yield "area", "spread"
    elif effect.area and effect.ward and not effect.hostile:
        yield "ward", "single"


def _is_set(effect: Effect, field: str) -> bool:
    return bool(getattr(effect, field) != getattr(_NOTHING, field))


def _sum(parts: Sequence[Spell]) -> Effect:
    """Numbers add up and lists join. An element that has a kind of damage and no damage turns the others' to it."""
    total: dict[str, Any] = {}
    for field in (each.name for each in fields(Effect)):
        values, blank = [getattr(part, field) for part in parts], getattr(_NOTHING, field)
        if isinstance(blank, bool):
            total[field] = any(values)
        elif isinstance(blank, int):
            total[field] = sum(values)
        elif isinstance(blank, tuple):
            total[field] = tuple(dict.fromkeys(each for value in values for each in value))
        else:
            total[field] = next(iter(_kinds(parts, field)), blank)
    effect = Effect(**total)
    # Energy has no critical table.
    return replace(effect, harm=_NOTHING.harm) if effect.deals == "energy" else effect


def _kinds(parts: Sequence[Spell], field: str) -> dict[str, Label]:
    """The values of `deals` or `harm` that these elements ask for, each with an element that does."""
    turning = [part for part in parts if not part.damage and _is_set(part, field)]
    return {getattr(part, field): part.name for part in turning or [part for part in parts if part.damage]}


def _check(parts: Sequence[Spell], total: Effect) -> None:
    if not total.acts:
        raise Refusal("fc-illegal-mix-idle")
    for field in ("deals", "harm") if total.deals == "physical" else ("deals",):
        if len(kinds := _kinds(parts, field)) > 1:
            raise Refusal("fc-illegal-mix-kinds", names=tuple(kinds.values()))
    for field, lacks in idle_fields(total):
        idle = next(part for part in parts if _is_set(part, field))
        raise Refusal("fc-illegal-mix-part", item=idle.name, cause=note(f"fc-lacks-{lacks}"))
    for number, part in enumerate(parts):
        if _sum([*parts[:number], *parts[number + 1 :]]) == total:
            raise Refusal("fc-illegal-mix-part", item=part.name, cause=note("fc-lacks-novelty"))
        if any(stat not in total.changes for stat in part.changes):
            raise Refusal("fc-illegal-mix-part", item=part.name, cause=note("fc-lacks-balance"))


def _called(parts: Sequence[Spell], name: str) -> Label:
    if name := visible_line(name):
        if len(name) > LONGEST_NAME:
            raise Refusal("fc-illegal-spell-name", most=LONGEST_NAME)
        return Label(name, name)
    en, ru = ("-".join(getattr(part.name, language) for part in parts) for language in ("en", "ru"))
    return Label(*(each if len(each) <= MAX_LABEL else each[: MAX_LABEL - 1] + "…" for each in (en, ru)))
