"""Woven spells, holds, sustained effects, powered gear, rest and criticals, by the revised rulings."""

from dataclasses import replace

import pytest

from rules.battle import TABLE
from rules.events import heard_by, named_in
from rules.fairy_crisis.mechanics.action_points import strike_range, strike_wear
from rules.fairy_crisis.mechanics.damage import Hit
from rules.fairy_crisis.mechanics.spells.weaving import composed, key_of
from rules.fairy_crisis.model.battle import HouseRules
from rules.fairy_crisis.model.order import Action
from rules.games import GAMES
from rules.labelled_dice import Dice
from rules.notes import Refusal
from rules.questions import Treatment
from tests.support.fairy_crisis.skirmish import (
    CATALOG,
    after,
    agent,
    cast,
    changed,
    do,
    fae,
    field_of,
    hurt,
    item,
    mine,
    move,
    play,
    refusal,
    told,
)

GAME = GAMES["fairy-crisis"]
HOUR = 3600
TAKES = {"Troll/resist/1/spell": [100] * 3, "Troll/resist/1": [1] * 3}
FAILS = {"Troll/resist/1/spell": [1] * 3, "Troll/resist/1": [100] * 3}
BEAM = {"name": "beam", "elements": ["force", "reach"], "upkeep": 10}
BALM = {"name": "balm", "elements": ["life"], "upkeep": 10}


def revised(*fighters, **rest):
    return GAME.stocked(field_of(*fighters, revised=True, **rest), CATALOG)


def mage(*spells, **sheet):
    return agent(template="mage", **({"spells": list(spells)} if spells else {}), **sheet)


def woven(*elements, target="", place="", name=""):
    key = key_of(elements)
    weave = Action("weave", item=key, elements=elements, text=name)
    return weave, Action("fill", item=key), Action("launch", target, key, place=place)


def release(key):
    return do(Action("release", item=key))


DUEL = revised(mage(), fae())


def test_a_woven_spell_is_the_sum_of_its_elements_in_any_order():
    spell = composed(DUEL, ["reach", "light", "light"])
    assert (spell.damage, spell.deals, spell.range, spell.performance, spell.mana) == (60, "energy", 40, 50, 35)
    assert spell == composed(DUEL, ["light", "reach", "light"])
    assert spell.key != composed(DUEL, ["light", "reach"]).key
    assert (spell.name.ru, composed(DUEL, ["light"], " Искра ").name.en) == ("Свет-Свет-Дальность", "Искра")


@pytest.mark.parametrize(
    ("elements", "rule"),
    [
        (["reach"], "mix-idle"),
        (["vigour", "decay", "reach"], "mix-part"),
        (["light", "force"], "mix-kinds"),
        (["light", "anchor"], "mix-part"),
        (["light", "burst", "burst"], "mix-part"),
        (["barrier", "burst"], "mix-part"),
        (["cheese"], "element"),
        (["light"] * 13, "element-count"),
    ],
)
def test_a_mix_with_an_idle_part_is_refused(elements, rule):
    assert refusal(DUEL, do(woven(*elements)[0])) == rule


def test_a_name_is_short_and_its_own_and_an_older_fight_has_no_constructor():
    assert refusal(DUEL, do(woven("dark", name="Луч")[0])) == "spell-name-taken"
    assert refusal(DUEL, do(woven("dark", name="я" * 33)[0])) == "spell-name"
    older = GAME.stocked(field_of(mage("snare"), fae()), CATALOG)
    assert refusal(older, do(woven("dark")[0])) == "no-constructor"
    assert refusal(older, do(*cast("snare", "Troll"))) == "later-magic"


def test_a_woven_spell_spans_rounds_and_the_gm_is_asked_about_it_once():
    weave, fill, launch = woven("force", "force", target="Troll", name="Таран")
    first = play(DUEL, Vera=do(weave))
    (question,) = first.questions
    assert (question.blocking, question.to, question.private_to) == (False, None, "Vera")
    second = play(first.battle, Vera=do(fill, launch, weave))
    assert (second.battle["Troll"].body_damage, second.battle["Vera"].mana, second.questions) == (80, 90, [])

    kept = GAME.treat(second.battle, question.answers[0].treatment, Dice("-")).battle
    again = GAME.fighter(GAME.sheet(kept["Vera"]) | {"name": "Vera", "side": "agents"}, CATALOG)
    assert again.spells[-1] == composed(DUEL, ["force", "force"], "Таран")
    assert after(revised(again, fae()), Vera=do(*cast(weave.item, "Troll")))["Troll"].body_damage == 80
    assert play(revised(again, fae()), Vera=do(weave)).questions == []


def test_the_gm_is_not_asked_about_a_known_spell_and_a_full_sheet_is_refused():
    assert play(DUEL, Vera=do(woven("light", "reach")[0])).questions == []
    full = revised(mage(*({"name": f"s{number}", "elements": ["life"]} for number in range(20))), fae())
    (question,) = play(full, Vera=do(woven("dark")[0])).questions
    with pytest.raises(Refusal, match="spells-full"):
        GAME.treat(full, question.answers[0].treatment, Dice("-"))


def test_a_boon_is_scaled_lasts_while_paid_and_is_not_on_the_sheet():
    field = after(revised(mage("haste", efficiency=0.8), fae()), Vera=do(*cast("haste")))
    assert (after(field)["Vera"].now("ap"), field["Vera"].now("speed")) == (14, 14)
    assert after(field, Vera=release("haste"))["Vera"].holds == ()
    assert after(changed(field, "Vera", performance=29))["Vera"].holds == ()
    sheet = GAME.sheet(field["Vera"])
    assert (sheet["sustained"], "holds" in sheet) == ([], False)


def test_a_hostile_hold_is_resisted_or_binds_until_its_caster_falls():
    field, order = revised(mage("snare"), fae(place="yard")), do(*cast("snare", "Troll"))
    shaken = after(field, FAILS, Vera=order)
    assert (shaken["Troll"].pinned, shaken["Vera"].sustained) == (False, ())
    bound = after(field, TAKES, Vera=order)
    assert after(bound, FAILS)["Troll"].pinned
    assert refusal(bound, do(move("gate")), "Troll") is not None
    assert not GAME.treat(bound, Treatment("Vera", "wound", "900 energy"), Dice("-")).battle["Troll"].pinned
    assert not GAME.override(bound, "Vera", "status", "left", CATALOG)["Troll"].pinned
    assert not GAME.rest(bound, 60).battle["Troll"].pinned
    assert refusal(field, do(*cast("snare"))) == "needs-victim"


def test_a_foe_gets_only_the_harm_of_a_mixed_spell_and_a_friend_all_of_it():
    field = revised(mage(), fae(), agent("Boris"))
    drained = after(field, TAKES, Vera=do(*woven("vigour", "mist", target="Troll")))
    assert [(drained[name].now("might"), drained[name].now("perception")) for name in ("Vera", "Troll")] == [
        (90, 50),
        (100, 30),
    ]
    boris = after(field, Vera=do(*woven("vigour", "mist", target="Boris")))["Boris"]
    assert (boris.now("might"), boris.now("perception")) == (130, 30)


def test_the_gm_can_put_a_boon_on_a_fighter():
    assert GAME.override(DUEL, "Vera", "sustained", "+haste", CATALOG)["Vera"].now("ap") == 15


def test_sustained_damage_and_healing_come_each_round_while_paid_and_in_range():
    field = after(revised(mage(BEAM), fae(body_hp=900)), Vera=do(*cast("beam", "Troll")))
    assert after(after(field))["Troll"].body_damage == 120
    assert after(field, Vera=release("beam"))["Troll"].body_damage == 40
    assert (
        after(replace(changed(field, "Troll", place="tower"), roads={"gate": {"tower": 99}}))["Troll"].body_damage == 40
    )
    assert after(changed(field, "Troll", status="dead"))["Vera"].sustained == ()
    healing = after(revised(mage(BALM, body_damage=160), fae()), Vera=do(*cast("balm")))
    assert (after(healing)["Vera"].body_damage, GAME.rest(healing, 2).battle["Vera"].body_damage) == (60, 10)
    older = after(field_of(mage(BEAM), fae()), Vera=do(*cast("beam", "Troll")))
    assert after(older)["Troll"].body_damage == 40


def test_a_spell_at_a_place_catches_the_hidden_and_does_not_name_them():
    field = revised(mage(performance=200), fae(place="yard", hidden=True), fae("Imp"))
    outcome = play(field, TAKES, Vera=do(*woven("force", "root", "reach", "burst", place="yard")))
    assert (outcome.battle["Troll"].body_damage, outcome.battle["Troll"].pinned) == (40, True)
    assert "Troll" not in named_in(tuple(heard_by(TABLE, outcome.events)))
    assert refusal(field, do(*woven("force", "reach", place="yard"))) == "needs-area"
    assert refusal(field, do(*woven("force", "burst", place="yard"))) == "spell-range"


def test_healing_with_an_area_reaches_everybody_at_the_place():
    field = revised(mage(body_damage=60), agent("Boris", body_damage=60), fae(place="yard", body_damage=60))
    assert [each.body_damage for each in after(field, Vera=do(*woven("life", "burst"))).fighters] == [10, 10, 60]


def test_sight_shows_a_place_and_with_an_area_all_in_range():
    hidden = (
        fae(place="yard", hidden=True),
        fae("Imp", place="tower", hidden=True),
        agent("Boris", place="yard", hidden=True),
    )
    field = revised(mage(), *hidden, charges=(mine("yard"), mine("tower"), mine("yard", side="agents")))

    def still_hidden(*elements, **aim):
        seen = after(field, Vera=do(*woven(*elements, **aim)))
        return [each.name for each in seen.fighters if each.hidden], [each.hidden for each in seen.charges]

    assert still_hidden("sight", "reach", place="yard") == (["Imp", "Boris"], [False, True, True])
    assert still_hidden("sight", "reach", "burst") == (["Boris"], [False, False, True])
    assert told(play(field, Vera=do(*woven("sight"))), "reveals-nothing")


def test_armour_with_a_performance_cost_soaks_only_when_paid():
    field = revised(agent(items=[{"base": "vest", "performance": 60}], spells=["ward", "bolt"]), fae())
    kick = do(Action("kick", "Vera", amount=4))

    def taken(field, *actions):
        return after(field, Troll=kick, Vera=do(*actions, defence=0))["Vera"].body_damage

    assert (taken(field), taken(field, Action("release", item="vest"))) == (0, 20)
    assert taken(changed(field, "Vera", performance=59)) == 20
    assert taken(replace(changed(field, "Vera", performance=59), revised=False)) == 0
    assert refusal(changed(field, "Vera", performance=80), do(*cast("bolt", "Troll"))) == "performance"
    assert GAME.treat(field, Treatment("Vera", "wound", "20"), Dice("-")).battle["Vera"].body_damage == 0


def test_a_powered_gun_is_not_fired_by_activating_it():
    field = revised(agent(items=[{"base": "rifle", "performance": 10}]), fae())
    assert refusal(field, do(Action("activate", "Troll", "rifle"))) == "paid-in-use"


def test_mana_returns_at_rest_to_whoever_can_absorb():
    field = revised(mage(mana=10), fae(mana=10, absorption=9))
    assert [each.mana for each in GAME.rest(field, 3).battle.fighters] == [34, 10]
    assert GAME.rest(field, HOUR).battle["Vera"].mana == 120
    assert GAME.rest(replace(field, revised=False), HOUR).battle["Vera"].mana == 10


def test_rests_add_up_when_gear_becomes_affordable_part_of_the_way():
    field = revised(agent(items=[{"base": "stabiliser", "performance": 50}], aura_critical=40, mana=0))
    by_days = field
    for _ in range(5):
        by_days = GAME.rest(by_days, 24 * HOUR).battle
    assert by_days == GAME.rest(field, 5 * 24 * HOUR).battle
    assert (by_days["Vera"].aura_critical, by_days["Vera"].mana) == (10, 100)


@pytest.mark.parametrize(("left", "kept"), [(100, 25), (10, 10)])
def test_a_separated_aura_keeps_its_life_force_up_to_the_new_maximum(left, kept):
    field = revised(agent(life_force=left, body_damage=900))
    assert hurt(field, Hit("Vera", 1)).battle["Vera"].life_force == kept
    assert GAME.override(field, "Vera", "status", "disembodied", CATALOG)["Vera"].life_force == kept


def test_wear_and_the_strongest_strike_follow_the_house_rules():
    hammer, knife = replace(item("hammer"), durability=40), item("knife")
    current = replace(DUEL, house_rules=HouseRules(wear="current", strike_cap="light"))
    fields = (DUEL, current, replace(DUEL, revised=False))
    assert [strike_wear(hammer, 6, 130, field) for field in fields] == [3, 38, 38]
    assert [12 in strike_range(hammer, field) for field in fields] == [False, True, False]
    assert strike_range(knife, current) == range(1, 3)


@pytest.mark.parametrize("harm", ["blunt", "cut", "pierce", "blast"])
@pytest.mark.parametrize("damage", [220, 400, 5000])
def test_every_death_is_reached_at_any_depth_and_death_is_no_likelier_than_it_was(harm, damage):
    def criticals(field):
        outcomes = (hurt(field, Hit("Vera", 1, harm=harm), pins={"Vera/critical/1": [face]}) for face in range(1, 101))
        return [told(outcome, "critical")[0] for outcome in outcomes]

    now, was = (criticals(make(agent(body_damage=damage))) for make in (revised, field_of))
    assert len({each["injury"] for each in now if each["result"] == "death"}) == 4
    assert [each["result"] for each in now] == [each["result"] for each in was]


def test_an_item_with_only_a_name_is_a_plot_item():
    items = agent(items=[{"name": "письмо"}, {"name": "key", "kind": "plot"}]).items
    assert [(each.key, each.kind, each.broken) for each in items] == [("письмо", "plot", False), ("key", "plot", False)]
    assert agent(**GAME.sheet(agent(items=[{"name": "письмо"}]))).items == items[:1]
