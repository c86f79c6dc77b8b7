"""The kinds of catalogue entry: every assumed number, gear, spells and their elements, templates and enemies."""

from collections.abc import Collection, Mapping
from dataclasses import fields as fields_in
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, get_args

from pydantic import Field, TypeAdapter

from rules.battle import Gender, Numbers
from rules.catalog import Catalog, label, look_up, shipped
from rules.editing.own_wording import BLANK_STORY, cleaned_story
from rules.fairy_crisis.gm.typed_values import whole
from rules.fairy_crisis.homebrew.unused_fields import refuse_unused
from rules.fairy_crisis.mechanics.damage import MOST
from rules.fairy_crisis.model.agent import DERIVED, STATS
from rules.fairy_crisis.model.gear import CHANGES, Effect, Item, ItemKind, Spell
from rules.fairy_crisis.model.tables import Row, Rows, Tables, shipped_tables
from rules.fairy_crisis.sheet import AGENTS, DEFAULT_TEMPLATE, ITEMS, SPELLS, agent_from, item_from, spell_from
from rules.fairy_crisis.views import entries
from rules.fields import validated
from rules.homebrew import Fields, Kind, bilingual, fields_of, keyed
from rules.notes import Label, Refusal

MAX_ELEMENTS = 12
MAX_ROW_NAME = 40

_SHIPPED = shipped("rules.fairy_crisis")
_TABLES, _ROWS = TypeAdapter(Tables), TypeAdapter(dict[str, Rows])
_FACTORS = TypeAdapter(dict[str, Annotated[float, Field(ge=-MOST, le=MOST, allow_inf_nan=False)]])

_EFFECT = tuple(each.name for each in fields_in(Effect))
_ELEMENT = (*_EFFECT, "performance", "mana")
_ITEM = ("grade", *(each.name for each in fields_in(Item) if each.name not in ("key", "name")))
_TEMPLATE = (*STATS, *DERIVED, "efficiency", "commander", "separable", "items", "hand", "spells")
_ENEMY = (*_TEMPLATE, "template", "machine", "mana", "hidden", "numbers", "gender", "forms")
_LISTS = ("stops", "elements", "items", "spells", "forms")
_LUCK_RESULTS = ("nothing", "jam", "gear")
_CRITICAL_RESULTS = ("nothing", "shock", "injury", "death")


def _refusal(field: str, cause: str, value: Any = "", limit: Any = "") -> Refusal:
    return Refusal("bad-field", field=field[:60], cause=cause, value=str(value)[:60], limit=limit)


def _given(fields: Fields, known: Collection[str], *required: str) -> Fields:
    """The fields that were filled in. A list may be written as one text with commas."""
    for field in fields:
        if field not in known:
            raise _refusal(field, "unknown")
    given = {field: value for field, value in fields.items() if value not in ("", None)}
    for field in required:
        if field not in given:
            raise _refusal(field, "missing")
    for field in filter(given.__contains__, _LISTS):
        if isinstance(given[field], str):
            given[field] = [each.strip() for each in given[field].split(",") if each.strip()]
        if not isinstance(given[field], list | tuple):
            raise _refusal(field, "list", given[field])
    return given


def _key_of(catalog: Catalog, kind: str, name: Any, field: str) -> str:
    try:
        return look_up(catalog, kind, str(name))[0]
    except Refusal as refusal:
        raise Refusal("fc-entry-in-field", field=field, problem=refusal.note) from None


def _built_in(kind: str, key: str) -> None:
    if key not in _SHIPPED[kind]:
        raise Refusal("fc-entry-unused", known=tuple(label(*each) for each in _SHIPPED[kind].items()))


def _grade(key: str, fields: Fields, catalog: Catalog) -> Fields:
    modifier = _given(fields, ("modifier",), "modifier")["modifier"]
    return {"modifier": whole(str(modifier), "modifier", 1, MOST)}


def _constant(key: str, fields: Fields, catalog: Catalog) -> Fields:
    _built_in("constant", key)
    value = whole(str(_given(fields, ("value",), "value")["value"]), "value")
    try:
        validated(_TABLES, vars(shipped_tables()) | {key: value})
    except Refusal as refusal:
        raise Refusal(refusal.note.key, **refusal.note.facts | {"field": "value"}) from None
    return {"value": value}


def _formula(key: str, fields: Fields, catalog: Catalog) -> Fields:
    _built_in("formula", key)
    written = {field: str(value).replace(",", ".") for field, value in _given(fields, ("base", *STATS)).items()}
    factors = validated(_FACTORS, written)
    return {field: int(factor) if factor.is_integer() else factor for field, factor in factors.items() if factor}


def _table(key: str, fields: Fields, catalog: Catalog) -> Fields:
    written = _given(fields, ("rows",), "rows")["rows"]
    if isinstance(written, list):
        written = [_row(row, f"rows.{number}") for number, row in enumerate(written, 1)]
    rows: tuple[Row, ...] = validated(_ROWS, {"rows": written})["rows"]
    results, least = _LUCK_RESULTS if key == "luck" else _CRITICAL_RESULTS, -MOST
    for number, row in enumerate(rows, 1):
        least = whole(str(row.upto), f"rows.{number}.upto", least, MOST) + 1
        if row.result not in results:
            raise _refusal(f"rows.{number}.result", "choice", row.result, ", ".join(results))
        if row.name is None and row.result not in _LUCK_RESULTS:
            raise _refusal(f"rows.{number}.name", "missing")
    cleaned: Fields = _ROWS.dump_python({"rows": rows}, mode="json", exclude_defaults=True)
    return cleaned


def _row(written: Any, field: str) -> Fields:
    row = keyed(written, field)
    return row | {"name": bilingual(row["name"], f"{field}.name", MAX_ROW_NAME)} if "name" in row else row


def _with_harm(given: Fields, catalog: Catalog) -> Fields:
    if "harm" not in given:
        return given
    criticals = {"table": {key: entry for key, entry in catalog["table"].items() if key != "luck"}}
    return given | {"harm": _key_of(criticals, "table", given["harm"], "harm")}


def _kept(adapter: TypeAdapter[Any], made: Any, given: Fields, *always: str) -> Fields:
    """The given fields as they were read, less those at a default. Of `always`, the default differs from a blank."""
    brief = adapter.dump_python(made, mode="json", exclude_defaults=True)
    full = adapter.dump_python(made, mode="json")
    return {field: full[field] for field in given if field in brief or field in always}


def _item(key: str, fields: Fields, catalog: Catalog) -> Fields:
    given = _with_harm(_given(fields, _ITEM, "kind"), catalog)
    grade = {"grade": _key_of(catalog, "grade", given["grade"], "grade")} if "grade" in given else {}
    item = item_from(given | grade | {"key": key, "name": "-"}, catalog)
    _check_item(item)
    return _kept(ITEMS, item, given, "ammo") | grade


def _check_item(item: Item) -> None:
    if item.count == 0:
        raise _refusal("count", "small", 0, 1)
    for field, most in (("ammo", item.magazine), ("durability", item.max_durability)):
        whole(str(getattr(item, field)), field, 0, most)
    if item.kind in ("armour", "shield") and not item.stops:
        raise _refusal("stops", "empty")


def _element(key: str, fields: Fields, catalog: Catalog) -> Fields:
    given = _with_harm(_given(fields, _ELEMENT), catalog)
    spell: Spell = validated(SPELLS, given | {"key": key, "name": Label(key, key)})
    return _kept(SPELLS, spell, given, "deals", "harm")


def _spell(key: str, fields: Fields, catalog: Catalog) -> Fields:
    """Its own fields, if it has any, are one more element, which comes first."""
    given = _given(fields, ("elements", "story", *_ELEMENT), "elements")
    story = cleaned_story(given.pop("story", None))
    elements = [_key_of(catalog, "element", name, "elements") for name in given.pop("elements")]
    if not 0 < len(elements) <= MAX_ELEMENTS:
        raise _refusal("elements", "long" if elements else "empty", limit=MAX_ELEMENTS)
    cleaned = {"elements": elements, **_element(key, given, catalog)}
    if story:
        cleaned["story"] = {"en": story.en, "ru": story.ru}
    spell_from(cleaned | {"name": "-"}, catalog)
    return cleaned


def _gear(kind: str, written: Any, catalog: Catalog) -> Any:
    """A catalogue key, or an item or a spell written out in full, which no player can then look up."""
    if not isinstance(written, Mapping):
        return _key_of(catalog, kind, written, f"{kind}s")
    table = keyed(written, f"{kind}s")
    own = {"name": bilingual(table.pop("name"), f"{kind}s.name", 32)} if "name" in table else {}
    if kind == "item" and "base" in table:
        base = _key_of(catalog, kind, table.pop("base"), "items.base")
        cleaned = _item(base, fields_of(catalog[kind][base]) | table, catalog)
        return (own or {"name": catalog[kind][base]["name"]}) | cleaned
    if not own:
        raise _refusal(f"{kind}s.name", "missing")
    return own | (_item if kind == "item" else _spell)("-", table, catalog)


def _fighter(given: Fields, catalog: Catalog) -> Fields:
    gear = {
        f"{kind}s": [_gear(kind, each, catalog) for each in given[f"{kind}s"]]
        for kind in ("item", "spell")
        if f"{kind}s" in given
    }
    if "template" in given:
        given = given | {"template": _key_of(catalog, "template", given["template"], "template")}
    agent = agent_from(given | gear | {"name": "-", "side": "-"}, catalog)
    cleaned: Fields = AGENTS.dump_python(agent, mode="json", include=set(given) - set(gear))
    return given | cleaned | gear


def _template(key: str, fields: Fields, catalog: Catalog) -> Fields:
    # The default template is what every other one falls back on.
    given = _given(fields, _TEMPLATE, *(STATS if key == DEFAULT_TEMPLATE else ()))
    bare = {**catalog, "template": {DEFAULT_TEMPLATE: {}}} if key == DEFAULT_TEMPLATE else catalog
    return _fighter(given, bare)


def _enemy(key: str, fields: Fields, catalog: Catalog) -> Fields:
    given = _given(fields, _ENEMY)
    cleaned = _fighter(given, catalog)
    if "mana" in given:
        # As it was written: a fighter's is cut to their maximum, which would hide that the rest is ignored.
        agent = agent_from(cleaned | {"name": "-", "side": "-"}, catalog)
        cleaned["mana"] = validated(AGENTS, {**vars(agent), "mana": given["mana"]}, stored=True).mana
    return cleaned


# In a form, "" is a field left to its default.
_BLANK_EFFECT: Fields = {"damage": 0, "deals": "", "harm": "", "range": 0, "area": False}
_BLANK_EFFECT |= dict.fromkeys(("heal_body", "heal_aura", "mend_body", "mend_aura"), 0)
_BLANK_EFFECT |= {"restore_body": False, "ward": 0, "stops": [], "upkeep": 0, "delay": 0, "judged": False}
_BLANK_EFFECT |= {**dict.fromkeys(CHANGES, 0), "bind": False, "reveal": False}
_BLANK_ITEM: Fields = {"kind": "melee", "grade": "c", "weight": 1, "damage": 0, "deals": "", "harm": "", "range": 0}
_BLANK_ITEM |= {"shoot_ap": 3, "aim_ap": 2, "aim_bonus": 0, "reload_ap": 4, "magazine": 0, "spare": 0, "stops": []}
_BLANK_ITEM |= {"count": "", "fuse": 0, "concealment": 0, "use_ap": "", "performance": "", "story": BLANK_STORY}
_BLANK_FIGHTER: Fields = dict.fromkeys((*STATS, "commander", "separable", "items", "spells"), "")
_BLANK_ROWS = [{"upto": 50, "result": "nothing"}, {"upto": 100, "result": "injury", "name": "burn", "might": 10}]

_KINDS = {
    "grade": Kind({"modifier": 20}, _grade),
    "constant": Kind({"value": 0}, _constant),
    "formula": Kind(dict.fromkeys(("base", *STATS), 0), _formula),
    "table": Kind({"rows": _BLANK_ROWS}, _table, describe=entries.table),
    "item": Kind(_BLANK_ITEM, _item, composite=True, describe=entries.item),
    "element": Kind({"performance": 0, "mana": 0, **_BLANK_EFFECT}, _element, describe=entries.element),
    "spell": Kind(
        {"elements": ["light", "reach"], "story": BLANK_STORY}, _spell, composite=True, describe=entries.spell
    ),
    "template": Kind(_BLANK_FIGHTER, _template, composite=True, describe=entries.template),
    "enemy": Kind(
        {"template": "", **_BLANK_FIGHTER},
        _enemy,
        secret=True,
        composite=True,
        describe=entries.enemy,
        added_later=("turret", "van", "obelisk"),
    ),
}
_FIELDS = {
    "grade": ("modifier",),
    "constant": ("value",),
    "formula": ("base", *STATS),
    "table": ("rows", "upto", "result", "might", "mobility", "perception", "ap"),
    "item": _ITEM,
    "element": _ELEMENT,
    "spell": ("elements", "story", *_ELEMENT),
    # Gear may be written out in full.
    "template": (*_TEMPLATE, *_ITEM, *_ELEMENT, "elements", "base"),
    "enemy": (*_ENEMY, *_ITEM, *_ELEMENT, "elements", "base"),
}
_KEYWORDS = {
    **dict.fromkeys(("deals", "stops"), ("physical", "energy")),
    "kind": get_args(ItemKind),
    "result": tuple(dict.fromkeys((*_LUCK_RESULTS, *_CRITICAL_RESULTS))),
    "gender": get_args(Gender),
    "numbers": get_args(Numbers),
}
_REFERS_TO = {"grade": "grade", "harm": "table", "elements": "element", "items": "item", "spells": "spell"}
_SWITCHES = ("area", "restore_body", "judged", "bind", "reveal", "innate", "jammed", "commander", "separable", "hidden")
KINDS = {
    key: replace(
        kind,
        refuse_unused=partial(refuse_unused, key),
        worded={field: _KEYWORDS.get(field, ()) for field in _FIELDS[key]},
        refers_to=_REFERS_TO | {"template": "template"},
        switches=(*_SWITCHES, "machine"),
    )
    for key, kind in _KINDS.items()
}
