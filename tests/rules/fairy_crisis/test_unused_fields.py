"""Every field that the catalogue takes either changes play or is refused by name."""

from dataclasses import fields, replace
from typing import get_args

import pytest

from rules.fairy_crisis.gm.downtime import rest
from rules.fairy_crisis.homebrew import kinds
from rules.fairy_crisis.homebrew.unused_fields import refuse_unused
from rules.fairy_crisis.mechanics.damage import Hit
from rules.fairy_crisis.model.agent import DERIVED, STATS, Injury
from rules.fairy_crisis.model.gear import CHANGES, Effect, Item, ItemKind
from rules.fairy_crisis.model.order import Action
from rules.fairy_crisis.model.tables import Row, tables_from
from rules.fairy_crisis.sheet import agent_from, item_from, spell_from
from rules.homebrew import fields_of
from rules.notes import Label, Refusal
from tests.support.fairy_crisis.skirmish import CATALOG, agent, cast, changed, do, fae, field_of, hurt, move, play

EFFECT = {"damage": 33, "deals": "energy", "harm": "cut", "range": 12, "area": True, "ward": 9, "stops": ["energy"]}
EFFECT |= {"heal_body": 7, "heal_aura": 7, "mend_body": 1, "mend_aura": 3, "restore_body": True}
EFFECT |= {"upkeep": 11, "delay": 1, "judged": True, "bind": True, "reveal": True, **dict.fromkeys(CHANGES, 2)}
ITEM = EFFECT | {"grade": "d", "durability": 3, "max_durability": 7, "count": 3, "recovery": 2}
ITEM |= {"weight": 2.5, "extra_ap": 1, "power": 50, "wear": 2, "shoot_ap": 5, "aim_ap": 5, "aim_bonus": 7}
ITEM |= {"reload_ap": 2, "magazine": 4, "ammo": 1, "spare": 1, "jammed": True, "fuse": 1, "concealment": 1}
ITEM |= {"use_ap": 5, "performance": 500, "innate": True}
SPELL = EFFECT | {"performance": 500, "mana": 7}
BASES = {
    "melee": {},
    "ranged": {"damage": 20, "magazine": 5, "ammo": 2, "spare": 5},
    "grenade": {"damage": 20},
    "mine": {"damage": 20, "concealment": 500},
    "armour": {"stops": ["physical"]},
    "shield": {"stops": ["physical"]},
    "device": {},
    "plot": {},
}
ITEMS = [{"kind": kind} | base for kind, base in BASES.items()]
ITEMS += [{"kind": "device", "performance": 5, "damage": 20}, {"kind": "device", "use_ap": 2, "ward": 5, "upkeep": 8}]
WOUNDED = {"body_damage": 200, "aura_damage": 20, "aura_critical": 5}
RIBS = (Injury(name=Label("ribs", "рёбра"), might=1),)


def saved(kind, given, key="thing", catalog=CATALOG):
    cleaned = kinds.KINDS[kind].clean(key, given, catalog)
    refuse_unused(kind, cleaned, catalog, key)
    return cleaned


def refused_field(kind, given, **more):
    try:
        saved(kind, given, **more)
    except Refusal as refusal:
        return refusal.note.facts["field"]
    return None


def field_with(**gear):
    vera = replace(agent(**WOUNDED), injuries=RIBS, **gear)
    others = [fae(**WOUNDED), fae("Far", place="yard"), fae("Imp", hidden=True), agent("Gone", status="disembodied")]
    return field_of(vera, *others, revised=True)


def separated(field):
    return changed(field, "Vera", status="disembodied", separated=True, body_dead=True)


def trace(field, orders):
    """All that comes of an order and of the round after it, but for the thing itself."""
    for order in orders:
        try:
            first = play(field, Vera=order)
        except Refusal as refusal:
            yield refusal.note
            continue
        second = play(first.battle, Far=do(Action("look"), move("gate")), Troll=do(Action("kick", "Vera", amount=6)))
        yield first.events, first.questions, second.events, [each.holds for each in first.battle.fighters]
        vera = first.battle["Vera"]
        yield [replace(each, items=(), spells=(), sustained=()) for each in first.battle.fighters]
        yield [(each.count, each.ammo) for each in vera.items], hurt(first.battle, Hit("Vera", 50)).events
        yield [play(changed(first.battle, "Vera", performance=left)).events for left in (7, 10, 20)]


def item_in_play(cleaned):
    thing = item_from(cleaned | {"name": "thing"}, CATALOG)
    field = field_with(items=(thing,), hand="thing" if thing.is_weapon else "")
    actions = [
        Action(verb, target, "thing") for verb in ("use", "activate", "throw") for target in ("", "Troll", "Far")
    ]
    actions += [Action("use", "Gone", "thing"), Action("activate", "Gone", "thing"), Action("reload")]
    actions += [Action("strike", "Troll", amount=4), Action("shoot", "Far"), Action("drop", item="thing")]
    orders = [do(), *map(do, actions), do(Action("aim"), Action("shoot", "Troll"))]
    # Aim shows only against a defence, and a weapon's wear only if the blow does not break it.
    field = changed(changed(field, "Troll", in_cover=True), "Vera", might=60)
    bodiless = trace(separated(field), [do(Action("activate", "Troll", "thing"))])
    return [*trace(field, orders), *bodiless, rest(changed(field, "Vera", aura_critical=30), 48 * 3600).events]


def test_the_walk_knows_every_field():
    assert set(EFFECT) == {each.name for each in fields(Effect)}
    assert set(ITEM) == {"grade", *(each.name for each in fields(Item))} - {"key", "name", "kind", "story"}
    assert set(BASES) == set(get_args(ItemKind))


@pytest.mark.parametrize("base", ITEMS, ids=lambda base: base["kind"])
def test_each_field_of_an_item_works_or_is_refused(base):
    plain = item_in_play(saved("item", base))
    for field, value in ITEM.items():
        given = base | {field: value}
        if field in ("grade", "durability", "max_durability") and base["kind"] not in ("melee", "armour", "shield"):
            # Nothing wears these down, so all that matters is whether they are broken.
            given = base | {"durability": 0}
        if (named := refused_field("item", given)) is not None:
            assert named == field
        elif not (field == "area" and base["kind"] in ("grenade", "mine")):
            assert item_in_play(saved("item", given)) != plain, field


def spell_in_play(cleaned, catalog=CATALOG):
    field = field_with(spells=(spell_from(cleaned | {"name": "thing"}, catalog),))
    orders = [do(*cast("thing", target)) for target in ("", "Troll", "Far", "Gone")]
    orders.append(do(*cast("thing")[:2], Action("launch", item="thing", place="gate")))
    return [*trace(field, orders), *trace(separated(field), orders[1:2])]


@pytest.mark.parametrize("element", ["force", "life", "glamour"])
def test_each_field_of_a_spell_works_or_is_refused_and_so_does_an_elements(element):
    base = {"elements": [element]}
    plain = spell_in_play(base)
    for field, value in SPELL.items():
        if (named := refused_field("spell", base | {field: value})) is not None:
            assert named == field
        elif (element, field) != ("glamour", "judged"):
            assert spell_in_play(saved("spell", base | {field: value})) != plain, field
            catalog = CATALOG | {"element": CATALOG["element"] | {"own": saved("element", {field: value})}}
            assert spell_in_play({"elements": ["own", element]}, catalog) != plain, field


@pytest.mark.parametrize("result", ["nothing", "shock", "injury", "death"])
def test_each_field_of_a_critical_row_works_or_is_refused(result):
    def struck(row):
        tables = tables_from(CATALOG | {"table": CATALOG["table"] | {"blunt": saved("table", {"rows": [row]})}})
        return hurt(field_of(agent(**WOUNDED), tables=tables, revised=True), Hit("Vera", 1))

    base = {"upto": 100, "result": result, "name": "burn"}
    for field in {each.name for each in fields(Row)} - {"upto", "result"}:
        row = base | {field: "scald" if field == "name" else 2}
        if (named := refused_field("table", {"rows": [row]})) is not None:
            assert named == f"rows.1.{field}"
        else:
            assert struck(row) != struck(base)


@pytest.mark.parametrize("result", ["nothing", "jam", "gear"])
def test_a_luck_row_has_only_its_result(result):
    for field in {each.name for each in fields(Row)} - {"upto", "result"}:
        row = {"upto": 100, "result": result, field: "omen" if field == "name" else 2}
        assert refused_field("table", {"rows": [row]}, key="luck") == f"rows.1.{field}"


@pytest.mark.parametrize(("kind", "known"), [("template", kinds._TEMPLATE), ("enemy", kinds._ENEMY)])
def test_each_field_of_a_template_or_an_enemy_reaches_the_fighter(kind, known):
    values = dict.fromkeys((*STATS, *DERIVED, "mana"), 7) | {"efficiency": 0.5, "commander": True, "separable": False}
    values |= {"items": ["bow"], "hand": "knife", "spells": ["bolt"], "template": "mage", "hidden": True}
    values |= {"machine": True, "numbers": "rough", "gender": "feminine", "forms": ["а", "б", "в", "г", "д"]}

    def made(given):
        return agent_from(saved(kind, {"items": ["sword", "knife"]} | given) | {"name": "-", "side": "-"}, CATALOG)

    for field in known:
        assert made({field: values[field]}) != made({}), field


@pytest.mark.parametrize(
    ("kind", "given", "field"),
    [
        ("enemy", {"items": ["knife", {"base": "rifle", "fuse": 2}]}, "items.2.fuse"),
        ("template", {"spells": [{"name": "zap", "elements": ["light"], "delay": 1}]}, "spells.1.delay"),
        ("item", {"kind": "melee", "grade": "a", "durability": 5}, "grade"),
        ("item", {"kind": "ranged", "damage": 5, "spare": 5}, "spare"),
        ("element", {"deals": "energy", "harm": "cut"}, "harm"),
    ],
)
def test_a_field_that_another_makes_idle_is_named(kind, given, field):
    assert refused_field(kind, given) == field


def test_no_shipped_entry_has_an_idle_field():
    for kind, entries in CATALOG.items():
        assert [key for key, entry in entries.items() if refused_field(kind, fields_of(entry), key=key)] == []


def test_a_campaigns_own_grade_and_element_are_no_reason_to_refuse():
    catalog = CATALOG | {"element": CATALOG["element"] | {"fire": {"damage": 5}}}
    assert refused_field("spell", {"elements": ["fire", "anchor"]}, catalog=catalog) == "delay"
    assert refuse_unused("spell", {"elements": ["fire"]}) is None
    assert refuse_unused("item", {"kind": "melee", "grade": "legendary"}) is None


def test_an_enemys_mana_beyond_its_maximum_is_refused():
    assert refused_field("enemy", {"capacity": 20, "mana": 41}) == "mana"
    assert saved("enemy", {"capacity": 20, "mana": 40})["mana"] == 40
