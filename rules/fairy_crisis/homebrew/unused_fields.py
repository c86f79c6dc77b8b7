"""Refusing a catalogue entry that has a field which play would ignore."""

from collections.abc import Iterator, Mapping
from dataclasses import MISSING, replace
from dataclasses import fields as fields_in

from rules.catalog import Catalog, shipped
from rules.editing.own_wording import names_target
from rules.fairy_crisis.mechanics.spells.weaving import idle_fields
from rules.fairy_crisis.model.gear import Effect, Item
from rules.fairy_crisis.sheet import DEFAULT_GRADE, DEFAULT_TEMPLATE, agent_from, item_from, spell_from
from rules.homebrew import Fields
from rules.notes import Refusal, note

# Fields, each with why it would do nothing. The wording of a cause is `fc-lacks-CAUSE`.
Unused = Iterator[tuple[str, str]]

_SHIPPED = shipped("rules.fairy_crisis")
_DEFAULTS = {each.name: each.default for each in fields_in(Item) if each.default is not MISSING}
_EFFECT = tuple(each.name for each in fields_in(Effect))
_DAMAGE = ("damage", "deals", "harm")
_ANY_ITEM = ("count", "recovery", "performance", "innate")
_SHOOTING = ("shoot_ap", "aim_ap", "aim_bonus", "reload_ap", "magazine", "ammo", "spare", "jammed")
# What each kind of item uses by its nature. A blast always has an area.
_BY_KIND = {
    "melee": ("deals", "harm", "weight", "extra_ap", "power", "wear"),
    "ranged": (*_DAMAGE, "range", *_SHOOTING),
    "grenade": (*_DAMAGE, "area", "range", "fuse"),
    "mine": (*_DAMAGE, "area", "use_ap", "concealment"),
    "armour": ("stops",),
    "shield": ("stops",),
    "device": (),
    "plot": (),
}
# These may also have a device's effect. The effect of the others is their shot or their blast.
_USABLE = ("melee", "armour", "shield", "device", "plot")
_PENALTIES = ("might", "mobility", "perception", "ap")


def refuse_unused(kind: str, fields: Fields, catalog: Catalog = _SHIPPED, key: str = "") -> None:
    """Given an entry's cleaned fields as it is saved, with the catalogue that it is in. Stored ones are not asked."""
    for field, lacks in _unused(kind, fields, catalog, key):
        raise Refusal("fc-entry-ignored", field=field, cause=note(f"fc-lacks-{lacks}"))


def _unused(kind: str, fields: Fields, catalog: Catalog, key: str) -> Unused:
    if kind == "item":
        # The form offers the default grade, so it may be left in.
        if fields.get("grade", DEFAULT_GRADE) != DEFAULT_GRADE and {"durability", "max_durability"} & set(fields):
            yield "grade", "grade"
        yield from _of_item(fields, catalog)
    elif kind == "element":
        # Any other field may be of use together with another element.
        if fields.get("deals") == "energy" and fields.get("harm", _DEFAULTS["harm"]) != _DEFAULTS["harm"]:
            yield "harm", "physical"
    elif kind == "spell":
        yield from _of_spell(fields, catalog)
    elif kind == "table":
        yield from _of_rows(fields["rows"], is_luck=key == "luck")
    elif kind in ("template", "enemy"):
        yield from _of_fighter(fields, catalog)


def _of_item(fields: Fields, catalog: Catalog) -> Unused:
    item = item_from(fields | {"name": "-", "grade": DEFAULT_GRADE}, catalog)
    given = [field for field, default in _DEFAULTS.items() if getattr(item, field) != default]
    natural, usable = (*_ANY_ITEM, *_BY_KIND[item.kind]), item.kind in _USABLE
    yield from _of_story(item)
    for field in given:
        if field in (*natural, "story") or (usable and field == "use_ap"):
            continue
        if not usable or field not in _EFFECT:
            yield field, "kind"
        elif item.use_ap is None and item.performance is None:
            yield field, "interface" if item.kind == "device" else "kind"
    if item.spare and not item.magazine:
        yield "spare", "magazine"
    if item.deals == "energy" and "harm" in given:
        yield "harm", "physical"
    if usable:
        yield from (each for each in idle_fields(item) if each[0] not in natural)


def _of_story(item: Item) -> Unused:
    """It is told of a blow, a shot, a throw or a use."""
    if item.story is None or item.is_weapon:
        return
    if item.kind == "grenade":
        if names_target(item.story.en + item.story.ru):
            yield "story", "target"
    elif item.kind == "mine" or (item.use_ap is None and item.performance is None) or not item.acts:
        yield "story", "kind"


def _of_spell(fields: Fields, catalog: Catalog) -> Unused:
    if not set(fields["elements"]) <= set(catalog["element"]):
        # A campaign's own element can be judged only with the campaign's catalogue.
        return
    spell = spell_from(fields | {"name": "-"}, catalog)
    for field in ("deals", "harm"):
        if field in fields and fields[field] != getattr(spell, field):
            yield field, "element"
    # An element may have brought a table with it, before a later one turned the damage to energy.
    own_harm = fields.get("harm", _DEFAULTS["harm"])
    yield from idle_fields(replace(spell, harm=own_harm) if spell.deals == "energy" else spell)


def _of_rows(rows: list[Fields], *, is_luck: bool) -> Unused:
    for number, row in enumerate(rows, 1):
        if row["result"] not in ("shock", "injury"):
            yield from ((f"rows.{number}.{stat}", "injury") for stat in _PENALTIES if row.get(stat))
        if row.get("name") and (is_luck or row["result"] in ("jam", "gear")):
            yield f"rows.{number}.name", "critical"


def _of_fighter(fields: Fields, catalog: Catalog) -> Unused:
    if "mana" in fields and fields.get("template", DEFAULT_TEMPLATE) in catalog["template"]:
        bare = {field: value for field, value in fields.items() if field not in ("items", "spells", "hand")}
        if fields["mana"] > agent_from(bare | {"name": "-", "side": "-", "items": [], "hand": ""}, catalog).max_mana:
            yield "mana", "capacity"
    for listed in ("items", "spells"):
        for number, written in enumerate(fields.get(listed, ()), 1):
            if isinstance(written, Mapping):
                own = (_of_item if listed == "items" else _of_spell)(dict(written), catalog)
                yield from ((f"{listed}.{number}.{field}", lacks) for field, lacks in own)
