"""Scouting, overwatch, mines and loot are told where they happened, with their names declined."""

import re
from dataclasses import replace

import pytest

from bot.games.fairy_crisis.story.things import declined
from bot.narrative.report import narration
from bot.narrative.voice import LANGUAGES, Voice
from rules.battle import TABLE, Viewer
from rules.fairy_crisis.model.gear import plot_item
from rules.fairy_crisis.model.order import Action
from rules.games import GAMES
from tests.support.fairy_crisis.skirmish import agent, do, enemy, fae, field_of, mine, move, play, shoot
from tests.support.wording import Listener

GAME = GAMES["fairy-crisis"]
PLACES = ("ворота", "двор", "мост", "мельница")
ROADS = {"ворота": {"двор": 12}, "мост": {"двор": 10, "мельница": 12}}
VERA, BORIS = agent("Вера", template="scout", place="двор", speed=15), agent("Борис", template="trooper")
GOBLIN = enemy("goblin", "Гоблин", place="мельница", speed=15)
SHARP = {"Вера/look": [100] * 3, "Вера/look/against": [1] * 3, "Вера/disarm": [100] * 3}


def field(*fighters, **rest):
    return replace(field_of(*fighters, revised=True, **rest), places=PLACES, roads=ROADS)


def story(start, orders, pins=None, viewer=TABLE):
    """The Russian story. Every wording of all that it says must render in both languages."""
    outcome = play(start, pins, **orders)
    for language in LANGUAGES:
        listener = Listener(language)
        narration(GAME, outcome, viewer, listener, "seed", 1)
        for note in list(listener.heard.values()):
            for variant in range(listener.variants(note.key)):
                assert not re.search(r"[{}]|  |None", listener.say(note, variant)), note.key
    return narration(GAME, outcome, viewer, Voice("ru", start.fighters, GAME), "seed", 1)


def test_what_a_look_finds_follows_the_look_and_a_mine_is_told_only_to_the_scout():
    start = field(VERA, GOBLIN, fae("Тролль", hidden=True, place="мост"), charges=(mine("мост"),))
    public = story(start, {"Вера": do(Action("look"))}, SHARP)
    assert public.index("Вера") < public.index("Тролл")
    assert "мин" not in public
    assert "у моста мину" in story(start, {"Вера": do(Action("look"))}, SHARP, Viewer(frozenset({"Вера"})))


def test_a_mine_is_disarmed_in_the_sapper_s_own_sentence():
    start = field(VERA, GOBLIN, charges=(mine("мост", hidden=False),))
    assert re.fullmatch(r"Вера [\w ]+ мину у моста\.", story(start, {"Вера": do(Action("disarm"))}, SHARP))


def test_a_shot_on_overwatch_follows_the_move_that_drew_it():
    orders = {"Борис": do(Action("overwatch", place="мост")), "Гоблин": do(move("двор"), shoot("Борис"))}
    assert re.match(
        r"Гоблин [\w ]+ мост и [\w ]+ двор[ау]\. [\w ]+, Борис [\w ]+ Гоблин[ау] ", story(field(BORIS, GOBLIN), orders)
    )


def test_a_mine_on_the_way_goes_off_after_the_run_and_before_other_people_s_fight():
    start = field(VERA, BORIS, GOBLIN, charges=(mine("мост"),))
    told = story(start, {"Вера": do(move("мельница")), "Борис": do(shoot("Гоблин"))})
    assert re.match(r"Вера [\w ]+ мельниц[ые]\. [\w ]+ Веры.* у моста \w+ мина\b.* Вер[ауе]\..*Борис", told, re.DOTALL)


def test_a_body_is_searched_and_robbed_before_the_looter_sets_out():
    body = replace(GOBLIN, place="двор", status="dead", items=(plot_item("старая карта"),))
    order = do(Action("search", "Гоблин"), Action("take", "Гоблин"), Action("sneak", place="мельница"))
    told = story(field(VERA, body, fae()), {"Вера": order})
    assert re.fullmatch(r"Вера [\w ]+ Гоблина, [\w ]+ старую карту и [\w ]+ мельницы\.", told)


@pytest.mark.parametrize("moves_first", [False, True])
def test_loot_and_an_arrival_are_told_in_the_order_written(moves_first):
    body = replace(GOBLIN, place="мост" if moves_first else "двор", status="dead", items=(plot_item("письмо"),))
    loot = [Action("search", "Гоблин"), Action("take", "Гоблин")]
    order = do(move("мост"), *loot) if moves_first else do(*loot, move("мост"))
    told = story(field(VERA, body, fae()), {"Вера": order})
    assert (told.index("мост") < told.index("письмо")) == moves_first


def test_a_thrown_knife_is_an_attack_and_a_gift_is_declined():
    start = field(replace(VERA, place="ворота"), BORIS, fae("Тролль"))
    orders = {"Вера": do(Action("throw", "Тролль", "knife", aimed=True), Action("give", "Борис", "mine"))}
    assert re.search(r"(Тролл.* нож|нож.* Тролл).* Борису мину\.", story(start, orders))


def test_fire_shifts_after_the_first_target_s_fall():
    frail = fae("Фея", body_hp=5, body_damage=90, separable=False)
    orders = {"Борис": do(*[shoot("Фея")] * 3, shift_fire=("",))}
    told = story(field(BORIS, frail, fae("Тролль")), orders, {"Фея/critical/1": [100]})
    assert re.search(r"Фею .* цель и дважды [\w ]*Тролл", told)


@pytest.mark.parametrize(("name", "form"), [("рыжий кот", "рыжего кота"), ("фея", "фею"), ("письмо", "письмо")])
def test_a_creature_that_is_carried_is_declined_as_one(name, form):
    assert declined(name, "acc").text == form


def test_a_spell_that_strikes_a_place_is_not_told_as_a_bomb():
    start = field(agent("Мира", template="mage", spells=["shockwave"]), fae("Тролль", place="двор"))
    steps = [Action(verb, item="shockwave") for verb in ("weave", "fill")]
    told = story(start, {"Мира": do(*steps, Action("launch", item="shockwave", place="двор"))})
    assert "в сторону двора" in told
    assert told.count("«волна»") == 1
    assert re.search("[Вв]оздух|[Мм]агия|вспышк", told)
