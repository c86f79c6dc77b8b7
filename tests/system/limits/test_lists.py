"""Every list of a sheet, a state and an order has a limit. What was stored before the limits still loads."""

import json
from dataclasses import replace

import pytest

from bot.narrative.voice import Voice
from rules.editing.limits import MAX_LIST
from rules.editing.patches import checked_battle
from rules.fairy_crisis.model.agent import Injury
from rules.fairy_crisis.model.battle import MAX_LYING, Dropped
from rules.fields import validated
from rules.games import GAMES
from rules.labelled_dice import Dice
from rules.notes import Label, Refusal
from rules.questions import Treatment
from tests.support.games import SHIPPED_GAMES
from tests.support.records import exported, upload

AERIAL, FAIRY = GAMES["aerial"], GAMES["fairy-crisis"]
# Not one of these is a valid entry, so a refusal for length shows that none was read.
FLOOD = [None] * 36_000


def battle_of(game, **sheet):
    battle = game.start({}).joined_by(game.fighter({"name": "Anna", "side": "A", **sheet}, game.catalog))
    return battle.joined_by(game.fighter({"name": "Hans", "side": "B"}, game.catalog))


def lists_in(schema, definitions, path=()):
    """The path to every list or open table that a JSON schema allows. 0 stands for an entry of a list."""
    if "$ref" in schema:
        yield from lists_in(definitions[schema["$ref"].rpartition("/")[2]], definitions, path)
    for each in schema.get("anyOf", ()):
        yield from lists_in(each, definitions, path)
    for name, each in schema.get("properties", {}).items():
        yield from lists_in(each, definitions, (*path, name))
    for key, step in (("items", 0), ("additionalProperties", "any")):
        if isinstance(schema.get(key), dict):
            yield path, key == "items"
            yield from lists_in(schema[key], definitions, (*path, step))


@pytest.mark.parametrize("part", ["battles", "orders"])
@pytest.mark.parametrize("game", SHIPPED_GAMES.values(), ids=SHIPPED_GAMES)
def test_every_list_has_a_limit(game, part):
    adapter = getattr(game, part)
    schema = adapter.json_schema()
    found = list(lists_in(schema, schema["$defs"]))
    assert len(found) >= 5
    for path, is_list in found:
        value = FLOOD if is_list else dict.fromkeys(map(str, range(len(FLOOD))))
        for step in reversed(path):
            value = [value] if step == 0 else {step: value}
        with pytest.raises(Refusal) as refused:
            validated(adapter, value)
        assert [each["type"] for each in refused.value.__context__.errors() if each["loc"] == path] == ["too_long"], (
            path
        )


@pytest.mark.parametrize(
    ("system", "field", "value", "limit"),
    [
        ("aerial", "wounds", ["scratch"] * 10_000, MAX_LIST),
        ("aerial", "orb", {"throughput": 2, "ceiling": 6, "spells": ["x" * 100_000]}, 64),
        ("fairy-crisis", "items", FLOOD, 20),
        ("fairy-crisis", "spells", FLOOD, 20),
        ("fairy-crisis", "spells", [{"name": "Storm", "elements": FLOOD}], MAX_LIST),
        ("fairy-crisis", "injuries", FLOOD, MAX_LIST),
        ("fairy-crisis", "injuries", [{"name": {"en": "x" * 100_000, "ru": "x"}}], 64),
        ("fairy-crisis", "derived", FLOOD, MAX_LIST),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
async def test_a_character_with_too_long_a_list_is_refused(club, system, field, value, limit):
    await club.campaign(system=system)
    await club["Anna"].ask("character create", name="Anna")
    saved = await exported(club["Anna"], "character export")
    saved["sheet"][field] = value
    assert f"the limit is {limit}." in await upload(club["Anna"], "character import", saved, name="Twin")
    assert club.gm.dms == []


def test_what_was_stored_before_the_limits_loads_and_is_shown_briefly():
    sheet = {"name": "Anna", "side": "A", "wounds": ["scratch"] * 10_000}
    mage = AERIAL.fighter(sheet, AERIAL.catalog, stored=True)
    assert "scratch ×10000" in Voice("en").lines(AERIAL.explain(mage, AERIAL.catalog))
    state = json.loads(json.dumps(AERIAL.dump(battle_of(AERIAL).changed(mage))))
    sky = AERIAL.battles.validate_python(state)
    assert len(AERIAL.override(sky, "Anna", "shield", "3", AERIAL.catalog)["Anna"].wounds) == 10_000

    sheet = {"name": "Anna", "side": "A", "injuries": [{"name": {"en": "bruise", "ru": "ушиб"}}] * 10_000}
    agent = FAIRY.fighter(sheet, FAIRY.catalog, stored=True)
    assert len(agent.injuries) == 10_000
    assert len(Voice("ru").lines(FAIRY.explain(agent, FAIRY.catalog))) < 4000


@pytest.mark.parametrize(("bounded", "count"), [(True, MAX_LIST), (False, MAX_LIST + 1)])
def test_one_wound_too_many_replaces_an_old_one_except_in_a_fight_from_before_the_limit(bounded, count):
    sky = replace(battle_of(AERIAL, wounds=["scratch"] * MAX_LIST, shield=0), bounded=bounded)
    orders = {"Anna": AERIAL.blank(sky, "Anna"), "Hans": AERIAL.parse("hover, attack Anna 1", sky, "Hans")}
    dice = Dice("seed", {"Hans/hit/1": [10], "Hans/damage/1": [1], "Anna/wound": [4]})
    wounds = AERIAL.resolve(sky, orders, dice).battle["Anna"].wounds
    assert (len(wounds), wounds[-1]) == (count, "serious")


def test_a_gms_wound_keeps_to_the_limit():
    sky = battle_of(AERIAL, wounds=["serious", *["scratch"] * (MAX_LIST - 1)])
    after = AERIAL.treat(sky, Treatment("Anna", "wound", "serious"), Dice("seed")).battle["Anna"]
    assert (len(after.wounds), after.status) == (MAX_LIST, "dying")


def test_injuries_past_the_limit_merge_and_keep_their_penalties():
    field = battle_of(FAIRY, items=[], might=5000, body_hp=100_000, body_damage=100_001)
    field = field.changed(replace(field["Anna"], injuries=(Injury(name=Label("cut", "порез"), might=1),) * MAX_LIST))
    hurt = [
        FAIRY.treat(
            replace(field, bounded=bounded), Treatment("Anna", "wound", "1"), Dice("seed", {"Anna/critical/1": [70]})
        ).battle
        for bounded in (True, False)
    ]
    kept, whole = (each["Anna"] for each in hurt)
    assert len(kept.injuries) <= MAX_LIST < len(whole.injuries)
    assert [kept.now(stat) for stat in ("might", "mobility", "ap")] == [
        whole.now(stat) for stat in ("might", "mobility", "ap")
    ]
    checked_battle(FAIRY, FAIRY.dump(hurt[0]))


def test_a_thing_dropped_on_a_full_field_leaves_it_fit_to_import():
    field = battle_of(FAIRY, items=["knife", "vest"])
    field = replace(field, ground=(Dropped(item=field["Anna"].items[1]),) * MAX_LYING)
    orders = {"Anna": FAIRY.parse("drop", field, "Anna"), "Hans": FAIRY.blank(field, "Hans")}
    after = checked_battle(FAIRY, FAIRY.dump(FAIRY.resolve(field, orders, Dice("seed")).battle))
    assert (len(after.ground), after.ground[-1].item.key) == (MAX_LYING, "knife")
