"""The lists that a GM can set on an agent: `+rifle` adds, `-rifle` removes, and `rifle, knife` is the whole list.

Among items, a name in quotes that the catalogue lacks is a plot item: `+"sealed letter"`.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from rules.battle import MAX_NAME
from rules.catalog import Catalog
from rules.editing.limits import MAX_LIST
from rules.fairy_crisis.gm.typed_values import called, is_none, one_of
from rules.fairy_crisis.mechanics.effects import scaled
from rules.fairy_crisis.model.agent import MAX_ITEMS, MAX_SPELLS, Agent, Injury, Sustained
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.gear import Item, Spell, plot_item
from rules.fairy_crisis.sheet import item_from, spell_from
from rules.names import identity, spelt_as
from rules.notes import Refusal, Who, note
from rules.visible import visible_line

T = TypeVar("T")

FIELDS = ("items", "spells", "sustained", "injuries", "refuses", "accepts")
MAX_INJURIES = 40

_QUOTED = re.compile(r'["«“„]([^"«»“”„]*)["»”“]')
# An entry of a list runs to a comma, a semicolon or the next sign, unless that is within quotes.
_ENTRY = re.compile(rf"(?:{_QUOTED.pattern}|(?!\s[+−-]\S)[^,;])+")


def fields(field: FairyBattle, agent: Agent, catalog: Catalog) -> Mapping[str, Sequence[str]]:
    mates = [each.name for each in field.fighters if each.side == agent.side and each.name != agent.name]
    lasting = [spell.key for spell in agent.spells if spell.lasts]
    hurts = [each.name.en for each in agent.injuries]
    return {
        "items": _edits([item.key for item in agent.items], list(catalog["item"])),
        "spells": _edits([spell.key for spell in agent.spells], list(catalog["spell"])),
        "sustained": _edits([spell.key for spell in agent.sustained], lasting),
        "injuries": _edits(hurts, [each.name.en for each in _injuries(field)]),
        "refuses": _edits(agent.refuses, mates),
        "accepts": _edits(agent.accepts, mates),
    }


def _edits(held: Sequence[str], known: Sequence[str]) -> list[str]:
    edits = [*(f"-{key}" for key in held), *(f"+{key}" for key in known if key not in held), "none"]
    return list(dict.fromkeys(edits))


def override(field: FairyBattle, agent: Agent, key: str, value: str, catalog: Catalog) -> Agent:
    if key == "items":
        items = _edited(agent.items, value, called, lambda name: _item(name, catalog))
        return _with_items(agent, _distinct(_within(key, items, (), MAX_ITEMS)))
    if key == "spells":
        spells = _distinct(_edited(agent.spells, value, called, lambda name: spell_from(name, catalog)))
        spells = _within(key, spells, (), MAX_SPELLS)
        # A spell of the fighter's own making is on no list, so its weave stays.
        gone = {spell.key for spell in agent.spells} - {spell.key for spell in spells}
        return replace(agent, spells=spells, weaves=tuple(each for each in agent.weaves if each.spell.key not in gone))
    if key == "sustained":
        kept = _edited(agent.sustained, value, called, lambda name: _sustained(agent, name, catalog))
        sustained = tuple({(each.key, each.target): each for each in kept}.values())
        return replace(agent, sustained=_within(key, sustained, agent.sustained, MAX_LIST))
    if key == "injuries":
        injuries = _edited(agent.injuries, value, called, lambda name: one_of(name, _injuries(field)))
        return replace(agent, injuries=_within(key, injuries, agent.injuries, MAX_INJURIES))
    names = tuple(dict.fromkeys(_edited(getattr(agent, key), value, _listed, lambda name: _mate(field, agent, name))))
    names = _within(key, names, getattr(agent, key), MAX_LIST)
    # Nobody is on both lists.
    if key == "refuses":
        return replace(agent, refuses=names, accepts=tuple(name for name in agent.accepts if name not in names))
    return replace(agent, accepts=names, refuses=tuple(name for name in agent.refuses if name not in names))


def _item(typed: str, catalog: Catalog) -> Item:
    """Without the quotes, a misspelt rifle would become a plot item."""
    quoted = _QUOTED.fullmatch(typed)
    name = visible_line(quoted[1]) if quoted else typed
    try:
        return item_from(name, catalog)
    except Refusal as refusal:
        if refusal.note.key != "not-in-catalog":
            raise
        if not quoted:
            raise Refusal("fc-gm-unknown-item", cause=refusal.note, name=name[:MAX_NAME]) from None
    if not 0 < len(name) <= MAX_NAME:
        raise Refusal("fc-gm-plot-name", limit=MAX_NAME)
    return plot_item(name)


def _unquoted(typed: str) -> str:
    return quoted[1] if (quoted := _QUOTED.fullmatch(typed)) else typed


def _within(key: str, edited: tuple[T, ...], held: Sequence[T], limit: int) -> tuple[T, ...]:
    if len(edited) > max(limit, len(held)):
        raise Refusal("bad-field", field=key, cause="long", value="", limit=limit)
    return edited


def _edited(
    held: Sequence[T], value: str, find: Callable[[str, Sequence[T]], T | None], make: Callable[[str], T]
) -> tuple[T, ...]:
    if is_none(value):
        return ()
    parts = [part for entry in _ENTRY.finditer(value) if (part := entry[0].strip())]
    if not parts:
        raise Refusal("text-empty")
    relative = parts[0][0] in "+-−"
    result, unclaimed, sign = list(held) if relative else [], list(held), "+"
    for part in parts:
        # A sign holds until the next one.
        sign, name = (part[0], part[1:].strip()) if part[0] in "+-−" else (sign, part)
        if sign != "+":
            if (found := find(_unquoted(name), result)) is None:
                raise Refusal("fc-gm-not-listed", name=name[:60])
            result.remove(found)
        elif not relative and (found := find(_unquoted(name), unclaimed)) is not None:
            # What stays on the list stays as worn as it was.
            unclaimed.remove(found)
            result.append(found)
        else:
            result.append(make(name))
    return tuple(result)


Gear = TypeVar("Gear", Item, Spell)


def _distinct(things: tuple[Gear, ...]) -> tuple[Gear, ...]:
    keys = [identity(each.key) for each in things]
    for each in things:
        if keys.count(identity(each.key)) > 1:
            raise Refusal("fc-gm-has-already", name=each.name)
    return things


def _with_items(agent: Agent, items: tuple[Item, ...]) -> Agent:
    """An empty hand takes a new weapon, and a hand whose weapon is gone takes the first that is left."""
    weapons = [item.key for item in items if item.is_weapon]
    if agent.hand in weapons:
        return replace(agent, items=items)
    hand = next((key for key in weapons if agent.hand or not agent.item(key)), "")
    return replace(agent, items=items, hand=hand, aim=None)


def _sustained(agent: Agent, name: str, catalog: Catalog) -> Sustained:
    whole = called(name, agent.spells) or spell_from(name, catalog)
    if not whole.lasts:
        raise Refusal("fc-gm-not-lasting", name=whole.name)
    spell = scaled(whole, agent.efficiency_now)
    stops = spell.stops or ("physical", "energy")
    return Sustained(
        key=spell.key, name=spell.name, upkeep=spell.upkeep, delay=spell.delay, ward=spell.ward, stops=stops
    )


def _injuries(field: FairyBattle) -> list[Injury]:
    return [
        Injury(
            name=row.name,
            might=row.might,
            mobility=row.mobility,
            perception=row.perception,
            ap=row.ap,
            shock=row.result == "shock",
        )
        for rows in field.tables.criticals.values()
        for row in rows
        if row.name and row.result in ("shock", "injury")
    ]


def _listed(typed: str, names: Sequence[str]) -> str | None:
    return next(iter(spelt_as(typed, names)), None)


def _mate(field: FairyBattle, agent: Agent, typed: str) -> str:
    mates = [each.name for each in field.fighters if each.side == agent.side and each.name != agent.name]
    if found := _listed(typed, mates):
        return found
    raise Refusal("unknown-choice", value=typed[:60], known=tuple(map(Who, mates[:25])) or (note("value-none"),))
