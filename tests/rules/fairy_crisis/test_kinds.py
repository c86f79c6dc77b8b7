"""A GM's own Fairy Crisis catalogue."""

import re
import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.table.homebrew import notation
from rules.homebrew import checked_catalog, fields_of
from rules.labelled_dice import Dice
from rules.notes import Refusal
from tests.support.fairy_crisis.gm_side import GAME, english, squad, treated
from tests.support.paths import ROOT

MANUAL = (ROOT / "docs/homebrew.md").read_text("utf-8").partition("## Fairy Crisis")[2]
EXAMPLE = tomllib.loads(re.search(r"```toml\n(.*?)```", MANUAL, re.S)[1])


def with_own(table):
    own = checked_catalog(GAME, table)
    assert checked_catalog(GAME, own) == own
    return {kind: {**entries, **own.get(kind, {})} for kind, entries in GAME.catalog.items()}


def made(catalog, kind, key):
    sheet = {"template": key} if kind == "template" else fields_of(catalog[kind][key])
    return GAME.fighter(sheet | {"name": "Made", "side": "made"}, catalog)


def test_every_shipped_entry_is_assumed_and_survives_its_form_unchanged():
    assert set(GAME.kinds) == set(GAME.catalog)
    assert {entry["origin"] for entries in GAME.catalog.values() for entry in entries.values()} == {"assumed"}

    def through_form(kind, entry):
        return notation.read("\n".join(notation.written({**GAME.kinds[kind].blank, **fields_of(entry)})))

    catalog = with_own(
        {kind: {key: through_form(kind, each) for key, each in own.items()} for kind, own in GAME.catalog.items()}
    )
    everything = {"items": list(catalog["item"]), "spells": list(catalog["spell"])}
    assert squad(catalog, **everything) == squad(**everything)
    for kind in ("template", "enemy"):
        assert all(made(catalog, kind, key) == made(GAME.catalog, kind, key) for key in catalog[kind])


def test_the_manuals_example_changes_the_game():
    catalog = with_own(EXAMPLE)
    field = squad(catalog, items=[], body_damage=141)
    assert (field.tables.cover_bonus, field["Vera"].body_hp) == (40, 140)
    burnt = treated(field, "wound", "1 burn", pins={"Vera/critical/1": [70]})
    assert burnt["Vera"].injuries[0].name.ru == "обожжённые руки"
    spell = made(catalog, "template", "pyromancer").spells[0]
    assert (spell.performance, spell.mana, spell.damage, spell.range, spell.area) == (60, 40, 45, 40, True)
    assert made(catalog, "enemy", "ogre").items[0].durability == 100


def test_an_enemy_may_be_a_template_with_changed_gear():
    gear = {"items": [{"base": "меч", "durability": 10}], "spells": [{"name": "hex", "elements": "Тьма, reach"}]}
    agent = made(with_own({"enemy": {"traitor": {"template": "Маг", **gear}}}), "enemy", "traitor")
    assert (agent.intellect, agent.items[0].name.ru, agent.items[0].durability) == (75, "меч", 10)
    assert (agent.hand, agent.spells[0].damage) == ("sword", 45)


NOTHING = {"upto": 5, "result": "nothing"}


@pytest.mark.parametrize(
    ("kind", "key", "entry", "told"),
    [
        ("grade", "e", {"modifier": 0}, "modifier: 0 is too small"),
        ("constant", "gravity", {"value": 1}, "never use it"),
        ("constant", "luck_step", {"value": 0}, "value: 0 is too small"),
        ("formula", "charm", {"base": 1}, "never use it"),
        ("formula", "ap", {"charm": 1}, "charm: there is no such field"),
        ("formula", "ap", {"base": "nan"}, "base"),
        ("formula", "ap", {"base": 500}, "ap: 500 is too large"),
        ("table", "burn", {"rows": [NOTHING, NOTHING]}, "rows.2.upto: 5 is too small"),
        ("table", "burn", {"rows": [{"upto": 5, "result": "injury"}]}, "rows.1.name"),
        ("table", "luck", {"rows": [{"upto": 5, "result": "death"}]}, "rows.1.result"),
        ("table", "blunt", {"rows": []}, "rows: this cannot be empty"),
        ("item", "axe", {"kind": "melee", "weight": 0}, "weight"),
        ("item", "axe", {"kind": "melee", "harm": "luck"}, "harm: The catalogue has no table"),
        ("item", "axe", {"kind": "melee", "grade": "z"}, "grade: The catalogue has no grade"),
        ("item", "bomb", {"kind": "grenade", "count": 0}, "count"),
        ("item", "coat", {"kind": "armour"}, "stops"),
        ("element", "reach", {"mana": 1_000_000}, "bolt (spell): mana"),
        ("spell", "hex", {"elements": ["void"]}, "elements: The catalogue has no element"),
        ("spell", "hex", {"elements": []}, "elements: this cannot be empty"),
        ("template", "agent", {"might": 5}, "mobility: this field is required"),
        ("template", "twin", {"items": "knife, нож"}, "twice"),
        ("enemy", "ghost", {"status": "dead"}, "status: there is no such field"),
    ],
)
def test_a_bad_entry_is_refused_by_its_field(kind, key, entry, told):
    with pytest.raises(Refusal) as refused:
        checked_catalog(GAME, {kind: {key: entry}})
    assert told in english(refused.value.note)


USED = {
    "grade": "c_plus_plus",
    "constant": "critical_depth",
    "formula": "body_hp",
    "table": "pierce",
    "item": "rifle",
    "element": "light",
    "spell": "bolt",
    "template": "trooper",
    "enemy": "fairy",
}
FIELDS = st.sampled_from(["name", "base", "key", "elements", "kind", "upto", "result"])
JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.sampled_from([-1, 0, 1, 1000, 10**6, 0.001, 1e300, float("nan"), "", "knife", "energy", "mine", "\u200b"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(FIELDS, inner, max_size=2),
    max_leaves=3,
)


@given(st.sampled_from([(kind, field) for kind in USED for field in GAME.kinds[kind].blank]), JUNK)
def test_any_value_is_either_playable_or_refused_in_words(where, value):
    kind, name = where
    try:
        catalog = with_own({kind: {USED[kind]: fields_of(GAME.catalog[kind][USED[kind]]) | {name: value}}})
    except Refusal as refusal:
        assert english(refusal.note)
        return
    field, dice = squad(catalog).joined_by(made(catalog, "enemy", "fairy")), Dice("seed")
    orders = {each.name: GAME.simple_order(field, each.name, dice) for each in field.standing}
    after = GAME.resolve(field, orders, dice).battle
    assert GAME.battles.validate_python(GAME.dump(after)) == after
