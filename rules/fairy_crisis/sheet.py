"""Making a fighter from a sheet and the catalogue, and what of them outlasts a fight."""

import re
from collections.abc import Mapping
from dataclasses import replace
from math import floor
from typing import Any

from pydantic import TypeAdapter

from rules.catalog import Catalog, label, look_up
from rules.editing.limits import MAX_LIST
from rules.fairy_crisis.model.agent import DERIVED, GONE, MAX_ITEMS, MAX_SPELLS, STATS, Agent, Sustained
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.gear import CHANGES, Item, Spell, exact
from rules.fairy_crisis.model.tables import tables_from
from rules.fields import keyword, validated
from rules.homebrew import bilingual, fields_of
from rules.names import identity
from rules.notes import Refusal
from rules.system import Json

DEFAULT_TEMPLATE = "agent"
DEFAULT_GRADE = "c"
AGENTS, ITEMS, SPELLS = TypeAdapter(Agent), TypeAdapter(Item), TypeAdapter(Spell)
# A grade with the number that its owner takes it for: `B+ (75)` or `75 (B+)`.
_GRADE_AND_NUMBER = re.compile(r"[^\W\d_][+ -]*\(([0-9]{1,6})\)|([0-9]{1,6}) *\([^\W\d_][+ -]*\)")

_IN_FIGHT_ONLY = {
    "name",
    "side",
    "hidden",
    "numbers",
    "gender",
    "forms",
    "rank",
    "short_name",
    "place",
    "heading",
    "metres_left",
    "route",
    "sneaking",
    "held_by",
    "searched",
    "halted",
    "in_cover",
    "aim",
    "body_at",
    "weaves",
    "holds",
    "powered",
    "invented",
}
# A sheet gives these only where they are set, so that one from the first release is written as it was read.
_LATER_FIELDS = {"spells": (*CHANGES, "bind", "reveal", "story"), "sustained": ("effect", "place", "hostile", "held")}


def _entry(catalog: Catalog, kind: str, name: str) -> Json:
    return _fields_with_name(*look_up(catalog, kind, name))


def _fields_with_name(key: str, entry: Mapping[str, Any]) -> Json:
    names = label(key, entry)
    return fields_of(entry) | {"key": key, "name": {"en": names.en, "ru": names.ru}}


def item_from(written: Any, catalog: Catalog, *, stored: bool = False) -> Item:
    """From a catalogue name, a whole table, or a table that changes its `base`."""
    if not isinstance(written, str | Mapping):
        raise Refusal("bad-field", field="items", cause="table", value=str(written)[:60], limit="")
    table: Json = {"base": written} if isinstance(written, str) else dict(written)
    if set(table) == {"name"}:
        table["kind"] = "plot"
    if keyword(table.get("kind")) == "plot" and "grade" not in table:
        table.setdefault("durability", table.get("max_durability", 1))
    if "name" in table:
        table["name"] = bilingual(table["name"], "items.name", 32)
        table.setdefault("key", table["name"]["en"])
    if "base" in table:
        table = _entry(catalog, "item", str(table.pop("base"))) | table
    grade = look_up(catalog, "grade", str(table.pop("grade", DEFAULT_GRADE)))[1]["modifier"]
    # A well-made item's durability is its grade's modifier.
    table.setdefault("durability", table.get("max_durability", grade))
    table.setdefault("max_durability", table["durability"])
    table.setdefault("ammo", table.get("magazine", 0))
    item = validated(ITEMS, table, stored=stored)
    if item.kind in ("grenade", "mine") and item.count is None:
        item = replace(item, count=1)
    return replace(item, use_ap=4) if item.kind == "mine" and item.use_ap is None else item


def spell_from(written: Any, catalog: Catalog, *, stored: bool = False) -> Spell:
    """From a catalogue name, or a table with `elements`. A stored spell follows its entry while there is one."""
    if isinstance(written, Mapping) and "elements" not in written and str(written.get("key")) in catalog["spell"]:
        written = written["key"]
    table = _entry(catalog, "spell", written) if isinstance(written, str) else written
    if not isinstance(table, Mapping) or "elements" not in table:
        return validated(SPELLS, table, stored=stored)
    elements = _listed(table, "elements", MAX_LIST)
    name = bilingual(table.get("name", ""), "spells.name", 32)
    spell: Json = (
        {"key": name["en"]} | {field: value for field, value in table.items() if field != "elements"} | {"name": name}
    )
    _listed(spell, "stops", MAX_LIST)
    for element in elements:
        for field, value in fields_of(look_up(catalog, "element", str(element))[1]).items():
            spell[field] = _combined(spell.get(field), value)
    return validated(SPELLS, spell, stored=stored)


def _combined(so_far: Any, value: Any) -> Any:
    """Elements' numbers add up, their lists join, and of their words the last one holds."""
    if isinstance(so_far, list) and isinstance(value, list):
        return list(dict.fromkeys([*so_far, *value]))
    if isinstance(so_far, int) and isinstance(value, int):
        return so_far or value if isinstance(value, bool) else so_far + value
    return value


def _listed(table: Mapping[str, Any], field: str, limit: int) -> list[Any]:
    written = table.get(field, ())
    if not isinstance(written, list | tuple):
        raise Refusal("bad-field", field=field, cause="list", value=str(written)[:60], limit="")
    if len(written) > limit:
        raise Refusal("bad-field", field=field, cause="long", value="", limit=limit)
    return list(written)


def _template(name: str, catalog: Catalog) -> Json:
    return fields_of(look_up(catalog, "template", name)[1])


def stat_from(written: Any, stat: str, catalog: Catalog) -> Any:
    """A grade stands for its modifier. Whatever has no letter in it is left to be read as a number."""
    if not isinstance(written, str) or not any(map(str.isalpha, written)):
        return written
    if both := _GRADE_AND_NUMBER.fullmatch(written.strip()):
        return int(both[1] or both[2])
    try:
        return look_up(catalog, "grade", re.sub(r" (?=[+-])", "", written))[1]["modifier"]
    except Refusal as refusal:
        known = refusal.note.facts["known"]
        raise Refusal("fc-not-a-grade", field=stat, value=written[:60], known=known) from None


def agent_from(sheet: Mapping[str, Any], catalog: Catalog, *, stored: bool = False) -> Agent:
    table = (
        _template(DEFAULT_TEMPLATE, catalog)
        | _template(str(sheet.get("template", DEFAULT_TEMPLATE)), catalog)
        | dict(sheet)
    )
    table.pop("template", None)
    for stat in filter(table.__contains__, STATS):
        table[stat] = stat_from(table[stat], stat, catalog)
    life_force = table.pop("life_force", None)
    derived = [name for name in DERIVED if name not in table or name in _listed(table, "derived", MAX_LIST)]
    written_items, written_spells = _listed(table, "items", MAX_ITEMS), _listed(table, "spells", MAX_SPELLS)
    items = [item_from(item, catalog, stored=stored) for item in written_items]
    spells = [spell_from(spell, catalog, stored=stored) for spell in written_spells]
    for things in (items, spells):
        keys = [identity(each.key) for each in things]
        if twice := next((each.key for each in things if keys.count(identity(each.key)) > 1), None):
            raise Refusal("fc-item-twice", name=twice)
    table.setdefault("hand", next((item.key for item in items if item.is_weapon), ""))
    agent = validated(
        AGENTS,
        table | dict.fromkeys(derived, 0) | {"derived": derived, "items": items, "spells": spells},
        stored=stored,
    )
    agent = validated(
        AGENTS, {**vars(agent), **{name: derive(agent, catalog["formula"][name]) for name in derived}}, stored=True
    )
    if agent.hand and not any(item.key == agent.hand and item.is_weapon for item in items):
        raise Refusal(
            "bad-field",
            field="hand",
            cause="choice",
            value=agent.hand,
            limit=tuple(each.key for each in items if each.is_weapon),
        )
    agent = replace(agent, mana=min(agent.mana, agent.max_mana) if "mana" in table else agent.max_mana)
    if agent.status == "disembodied":
        agent = replace(agent, separated=True, body_dead=bool(table.get("body_dead", not agent.separated)))
    if life_force is not None:
        left = validated(AGENTS, {**vars(agent), "fatigue": life_force}, stored=True).fatigue
        agent = replace(agent, fatigue=max(0, agent.max_life_force - left))
    return agent.settled()


def derive(agent: Agent, formula: Mapping[str, Any]) -> int:
    """A formula is a `base` and a factor for each stat, rounded down."""
    total = exact(formula.get("base", 0)) + sum(exact(formula.get(stat, 0)) * getattr(agent, stat) for stat in STATS)
    return max(0, floor(total))


def sheet_of(agent: Agent) -> Json:
    """Gear, damage and the spells sustained on oneself last. Position, holds and unfinished weaves do not."""
    own = replace(agent, sustained=tuple(filter(_outlasts, agent.sustained)))
    own = replace(own, status="active").settled() if own.status in GONE else own
    sheet: Json = AGENTS.dump_python(own, mode="json", exclude=_IN_FIGHT_ONLY)
    if not own.used_up:
        del sheet["used_up"]
    if not own.machine:
        del sheet["machine"]
    for listed, later in _LATER_FIELDS.items():
        sheet[listed] = [
            {field: value for field, value in each.items() if value or field not in later} for each in sheet[listed]
        ]
    return sheet | {
        "items": [
            ITEMS.dump_python(item, mode="json", exclude_defaults=True) | {"ammo": item.ammo} for item in own.items
        ]
    }


def _outlasts(spell: Sustained) -> bool:
    return not spell.target and spell.place is None and not (spell.effect and spell.effect.holds)


def new_sheet(template: str | None, catalog: Catalog) -> Json:
    return sheet_of(agent_from({"name": "-", "side": "-", "template": template or DEFAULT_TEMPLATE}, catalog))


def check_fit(agent: Agent) -> None:
    if not agent.in_fight:
        raise Refusal("fc-unfit", who=agent.who, status=agent.status)


def stocked(field: FairyBattle, catalog: Catalog) -> FairyBattle:
    """With today's tables and elements. Gear and spells were copied as each fighter was made."""
    field = replace(field, tables=tables_from(catalog))
    if not field.revised:
        return field
    elements = (_fields_with_name(key, entry) for key, entry in catalog["element"].items())
    return replace(field, elements=tuple(validated(SPELLS, each, stored=True) for each in elements))
