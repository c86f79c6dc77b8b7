"""Giving, taking, searching and throwing, and plot items."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bot.narrative.report import narration
from bot.narrative.voice import LANGUAGES, Voice
from rules.battle import GM
from rules.fairy_crisis.mechanics.inventory import Kit
from rules.fairy_crisis.model.agent import MAX_ITEMS
from rules.fairy_crisis.model.order import Action, Order
from rules.fairy_crisis.sheet import sheet_of
from rules.notes import Refusal
from tests.support.fairy_crisis.deeds import LETTER, heard, keys, revised
from tests.support.fairy_crisis.skirmish import (
    CATALOG,
    PLACES,
    after,
    agent,
    do,
    fae,
    move,
    play,
    refusal,
    rolls,
    shoot,
    told,
)
from tests.support.fairy_crisis.skirmishes import GAME

SEARCH = Action("search", "Troll")


def give(item, target="Boris", **details):
    return Action("give", target, item, **details)


def take(item="", target="Troll"):
    return Action("take", target, item)


def throw(item, target="", **details):
    return Action("throw", target, item, **{"aimed": True} | details)


def body(*items, **sheet):
    return fae(status="dead", items=list(items), **sheet)


def junk(count):
    return [LETTER | {"key": f"page {number}"} for number in range(count)]


def test_a_gift_leaves_at_once_and_is_held_from_the_next_round():
    field = revised(agent(items=["rifle"]), agent("Boris"), fae())
    assert refusal(field, do(give("rifle"), shoot())) == "needs-ranged"
    end = after(field, Vera=do(give("rifle")))
    assert (keys(end["Vera"]), end["Boris"].hand, end["Vera"].fatigue) == ([], "rifle", 2)


def test_one_of_a_stack_is_given_unless_a_number_is():
    field = revised(agent(items=["grenade"]), agent("Boris", items=["grenade"]))
    assert after(field, Vera=do(give("grenade")))["Boris"].item("grenade").count == 3
    assert keys(after(field, Vera=do(give("grenade", amount=2)))["Vera"]) == []
    assert refusal(field, do(give("grenade", amount=3))) == "too-few"


def test_a_gift_needs_a_receiver_at_hand_with_room():
    field = revised(agent(items=["knife"]), agent("Boris", items=["knife"]), agent("Anna", place="yard"))
    assert refusal(field, do(give("knife"))) == "no-room"
    assert refusal(field, do(give("knife", "Anna"))) == "reach"


def test_the_second_of_two_gifts_that_fill_a_pack_falls_to_the_ground():
    field = revised(agent(items=["knife"]), agent("Anna", items=["bow"]), agent("Boris", items=junk(MAX_ITEMS - 1)))
    end = after(field, Vera=do(give("knife")), Anna=do(give("bow")))
    assert (keys(end["Boris"])[-1], [each.item.key for each in end.ground]) == ("knife", ["bow"])


def test_a_search_tells_only_the_searcher():
    outcome = play(revised(agent(), agent("Boris"), body("club", LETTER)), Vera=do(SEARCH))
    assert "letter" in Voice("en").lines(heard(outcome, "Vera"))
    assert "letter" not in Voice("en").lines(heard(outcome, "Boris"))
    assert list(Kit(outcome.battle, "Vera").gear_of("Troll")) == ["club", "letter"]
    assert list(Kit(outcome.battle, "Boris").gear_of("Troll")) == ["club"]
    assert keys(after(outcome.battle, Vera=do(take("letter")))["Vera"]) == ["letter"]
    assert refusal(outcome.battle, do(take("map"))) == "not-on"


@pytest.mark.parametrize("wanted", ["", "letter", "club", "knife", "Медкит"])
def test_no_refusal_tells_what_an_unsearched_body_carries(wanted):
    rich, poor = (revised(agent(items=["knife"]), body("club", *more)) for more in (["knife", LETTER], []))
    for order in (do(take(wanted)), do(SEARCH, take(wanted)), do(SEARCH, take(wanted), throw(wanted or "letter"))):
        assert refusal(rich, order) == refusal(poor, order)
    assert refusal(rich, do(take(wanted))) == (None if wanted == "club" else "unsearched")


def test_a_body_is_searched_and_robbed_in_one_round_by_the_name_of_a_thing():
    field = revised(agent(), body("club", "medkit"))
    assert keys(after(field, Vera=do(SEARCH, take("Аптечка")))["Vera"]) == ["medkit"]
    assert told(play(field, Vera=do(SEARCH, take("letter"))), "takes-nothing")


def test_taking_everything_leaves_what_there_is_no_room_for():
    field = revised(agent(items=["knife", *junk(MAX_ITEMS - 2)]), body("knife", "bow", LETTER))
    end = after(field, Vera=do(SEARCH, take()))
    assert (keys(end["Vera"])[-1], keys(end["Troll"])) == ("letter", ["knife", "bow"])


def test_of_two_who_take_one_thing_the_first_gets_it():
    end = after(revised(agent(), agent("Boris"), body("club")), Vera=do(take("club")), Boris=do(take("club")))
    assert [keys(each) for each in end.fighters] == [["club"], [], []]


def test_a_mate_keeps_what_they_use_up_or_will_not_part_with():
    field = revised(agent(), agent("Boris", items=[{"base": "grenade", "count": 1}]), fae())
    grab = do(take("grenade", "Boris"))
    assert keys(after(field, Vera=grab)["Vera"]) == ["grenade"]
    assert keys(after(field, Vera=grab, Boris=do(throw("grenade", place="yard")))["Vera"]) == []
    assert keys(after(field, Vera=grab, Boris=Order(refuse=("Vera",)))["Vera"]) == []
    assert refusal(field, do(take("", "Boris"))) == "take-what"
    assert refusal(field, do(take("club"))) == refusal(field, do(SEARCH)) == "not-fallen"


def test_gear_lies_with_the_body_and_not_with_its_aura():
    ghost = fae(status="disembodied", body_at="yard", items=["club"])
    assert refusal(revised(agent(), ghost), do(SEARCH)) == "reach"
    assert refusal(revised(agent(), ghost), do(move("yard"), SEARCH)) is None


def test_a_hidden_body_is_refused_as_nobody():
    assert refusal(revised(agent(), body(hidden=True)), do(SEARCH)) == refusal(revised(agent()), do(SEARCH)) == "target"


@pytest.mark.parametrize(("thing", "damage"), [("knife", 20), ("hammer", 30), ("club", 24), ("rifle", 15)])
def test_a_thrown_thing_hurts_and_lies_where_it_fell(thing, damage):
    end = after(revised(agent(items=[thing]), fae(place="yard")), Vera=do(throw(thing, "Troll")))
    assert (end["Troll"].body_damage, keys(end["Vera"])) == (damage, [])
    assert [(each.item.key, each.place) for each in end.ground] == [(thing, "yard")]


def test_a_thrown_thing_is_dodged_or_falls_wide_and_has_its_own_range():
    field = revised(agent(items=["rifle"]), fae(), fae("Far", place="tower"))
    dodged = after(field, rolls("Vera/attack/1", 1, 99), Vera=do(throw("rifle", "Troll")), Troll=Order())
    wide = after(field, {"Vera/throw/1": [1]}, Vera=do(throw("rifle", "Troll", aimed=False)))
    assert [(end["Troll"].body_damage, len(end.ground)) for end in (dodged, wide)] == [(0, 1), (0, 1)]
    assert refusal(field, do(throw("rifle", "Far"))) == "reach"
    assert refusal(field, do(throw("rifle", place="tower"))) == "throw-range"


def test_a_throw_that_falls_wide_is_told():
    outcome = play(revised(agent(items=["knife"]), fae()), {"Vera/throw/1": [1]}, Vera=do(Action("throw", "Troll")))
    story = str(narration(GAME, outcome, GM, Voice("en", game=GAME), "seed", 1))
    assert "flies wide" in story or "misses" in story


def test_a_mate_catches_a_grenade_with_its_pin_in():
    end = after(revised(agent(items=["grenade"]), agent("Boris", place="yard")), Vera=do(throw("grenade", "Boris")))
    assert (end["Boris"].item("grenade").count, end.charges) == (1, ())


def set_items(field, value):
    return GAME.override(field, "Vera", "items", value, CATALOG)


def test_a_plot_item_is_given_in_quotes_and_outlasts_the_fight():
    field = set_items(revised(agent(items=["knife"])), '+«Письмо, мятое» +"rifle"')
    again = agent(**sheet_of(field["Vera"]))
    assert [(each.key, each.kind) for each in again.items[1:]] == [("Письмо, мятое", "plot"), ("rifle", "ranged")]
    assert keys(set_items(field, "-«письмо, мятое»")["Vera"]) == ["knife", "rifle"]
    assert after(field, Vera=do(Action("drop", item="Письмо, мятое")))["Vera"].hand == "knife"


@pytest.mark.parametrize(("value", "said"), [("+rifel", '+"rifel"'), ('+""', "1 to 32"), (f'+"{"x" * 33}"', "1 to 32")])
def test_a_misspelt_item_does_not_become_a_plot_item(value, said):
    with pytest.raises(Refusal) as refused:
        set_items(revised(agent()), value)
    assert said in Voice("en").plain(refused.value.note)


def stock(field):
    things = [*(item for each in field.fighters for item in each.items), *(each.item for each in field.ground)]
    return sum((Counter({item.key: item.count or 1}) for item in things), Counter())


@pytest.mark.parametrize("seed", range(8))
def test_no_item_is_ever_lost_or_doubled(seed):
    rng = Random(seed)
    things = ["knife", "rifle", "vest", "medkit", "mine", LETTER]
    fighters = [
        agent(
            name,
            rng.choice(["agents", "agents", "fae"]),
            items=rng.sample(things, 3) + junk(rng.choice([0, 16, 17])),
            status=rng.choice(["active"] * 4 + ["dead", "disembodied"]),
            numbers=rng.choice(["all", "rough"]),
            body_damage=rng.choice([0, 200]),
        )
        for name in "ABCDE"
    ]
    start = field = revised(*fighters, luck=True)
    for number in range(5):
        orders = {}
        for me in field.standing:
            order = Order()
            for _ in range(20):
                verb = rng.choice(["give", "give", "take", "take", "search", "throw", "drop", "pick_up"])
                key = rng.choice(["", "knife", "rifle", "vest", "medkit", "mine", "letter", "page 1"])
                action = Action(verb, rng.choice([*"ABCDE", ""]), key, rng.choice(PLACES[:2]), rng.randrange(3))
                if not refusal(field, longer := replace(order, actions=(*order.actions, action)), me.name):
                    order = longer
            orders[me.name] = order
        outcome = play(field, seed=f"{seed}/{number}", **orders)
        field = outcome.battle
        assert stock(field) == stock(start)
        assert GAME.battles.validate_python(GAME.dump(field)) == field
        assert all(len(set(keys(each))) == len(each.items) <= MAX_ITEMS for each in field.fighters)
        assert all(each.hand in ("", *keys(each)) for each in field.fighters)
        for language in LANGUAGES:
            assert "{" not in str(narration(GAME, outcome, GM, Voice(language, field.fighters, GAME), "seed", 1))
    assert field.fighters != start.fighters


def test_claws_and_a_hide_stay_with_their_owner():
    field = revised(agent(), body("claws", "hide", LETTER))
    assert refusal(field, do(take("claws"))) == "innate"
    assert keys(after(field, Vera=do(SEARCH, take("")))["Vera"]) == ["letter"]
    assert keys(after(field, Vera=do(SEARCH, take("hide")))["Vera"]) == []
    clawed = revised(agent(items=["claws"]), agent("Boris"), fae())
    parting = Action("drop"), Action("give", "Boris", "claws"), throw("claws", "Troll")
    assert {refusal(clawed, do(action)) for action in parting} == {"innate"}
