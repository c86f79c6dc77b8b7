"""What the story of a Fairy Crisis round chooses to tell, and the faults that it must not have."""

import re
from dataclasses import replace
from functools import cache

import pytest

from bot.narrative.report import passages
from bot.narrative.voice import LANGUAGES, Voice
from rules.battle import TABLE
from rules.events import Event, heard_by
from rules.fairy_crisis.ai.choice import choose
from rules.fairy_crisis.model.order import Action
from rules.games import GAMES
from rules.labelled_dice import Dice
from rules.notes import Note, Who, note
from tests.support.fairy_crisis.skirmish import (
    agent,
    cast,
    do,
    enemy,
    fae,
    field_of,
    move,
    play,
    punch,
    rolls,
    shoot,
    strike,
)

GAME = GAMES["fairy-crisis"]
# One more hit rolls a critical, and `DEADLY` makes it a death.
DYING = {"body_hp": 5, "body_damage": 90, "separable": False}
DEADLY = {"Тролль/critical/1": [100], "Troll/critical/1": [100]}


def told(field, outcome, language="ru", number=1):
    return passages(GAME, field, outcome, TABLE, Voice(language, field.fighters, GAME), "seed", number).text


def tellings(field, orders, pins=None, language="ru"):
    """One round in many wordings."""
    outcome = play(field, pins, **orders)
    return {told(field, outcome, language, number) for number in range(1, 41)}


def field(*fighters):
    return field_of(*fighters, revised=True)


def is_named(who, story):
    """In any case."""
    return any(form in story for form in Voice("ru").forms_of(who.name).values() if form[:1].isupper())


@cache
def skirmishes(language):
    """The computer's rounds of four against six, each with its story."""
    names = {
        "en": "Vera, Boris, Olaf, Mira, Troll, Hound, Goblin 1, Goblin 2, Turret, Fairy",
        "ru": "Вера, Борис, Олаф, Мира, Тролль, Гончая, Гоблин 1, Гоблин 2, Турель, Фея",
    }[language].split(", ")
    ours = [
        agent(name, template=kind)
        for name, kind in zip(names, ("commander", "trooper", "breaker", "mage"), strict=False)
    ]
    theirs = list(map(enemy, ("troll", "hound", "goblin", "goblin", "turret", "fairy"), names[4:]))
    played = []
    for seed in range(3):
        now = GAME.stocked(field(*ours, *theirs), GAME.catalog)
        for number in range(1, 5):
            dice = Dice(f"{seed}/{number}")
            orders = {each.name: choose(now, each.name, "reckless", dice) for each in now.standing}
            outcome = GAME.resolve(now, orders, dice)
            played.append((now, outcome, told(now, outcome, language, number)))
            now = outcome.battle
            if now.over:
                break
    return played


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_large_round_is_short_and_names_both_ends_of_every_blow_that_hurt(language):
    for _, outcome, story in skirmishes(language):
        assert len(story) <= 900, story
        notes = heard_by(TABLE, outcome.events, "story")
        hurt = {each.facts["who"] for each in notes if each.key in ("fc-body-hurt", "fc-critical")}
        for blow in (each.facts for each in notes if each.key == "fc-attack"):
            if blow["outcome"] == "hit" and blow["target"] in hurt:
                assert is_named(blow["who"], story), story
                assert is_named(blow["target"], story), story


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_number_follows_a_numbered_name_and_routine_is_left_out(language):
    counts = "one|two|three|four|одн[аоу]|дв[ае]|три|четыре"
    for _, _, story in skirmishes(language):
        assert not re.search(rf"\d (\d|({counts})\b)", story), story
        assert not re.search(r"\d", re.sub(r"(Goblin|Гоблин\w*) \d", "", story)), story
        assert not re.search(r"reload|\bmana from|takes aim|перезаря|копит ману|прицеливается", story), story
        assert not re.search(r" [,.:;]|[,.:;]{2}|  |\. [a-zа-яё]|\S—", story), story


def test_the_turning_point_leads_whoever_acted_first():
    start = field(agent("Вера"), agent("Борис", items=["rifle"]), fae("Гоблин"), fae("Тролль", **DYING))
    for story in tellings(start, {"Вера": do(punch("Гоблин")), "Борис": do(shoot("Тролль"))}, DEADLY):
        assert re.match(r"Борис [^.]*Тролл", story), story


def test_a_miss_is_told_in_a_duel_and_left_out_of_a_crowded_round():
    shooters = [agent(name, items=["pistol"]) for name in ("Vera", "Boris", "Olaf", "Mira")]
    foes = [fae(name) for name in ("Troll", "Hound", "Imp", "Ogre")]
    orders = {each.name: do(shoot(foe.name)) for each, foe in zip(shooters, foes, strict=True)} | {"Troll": do()}
    miss = rolls("Vera/attack/1", 1, 100)
    assert not any("Vera" in each for each in tellings(field(*shooters, *foes), orders, miss, "en"))
    assert all("Vera" in each for each in tellings(field(shooters[0], foes[0]), orders, miss, "en"))


@pytest.mark.parametrize("is_old", [False, True])
def test_the_kill_goes_to_the_blow_that_did_it_and_not_to_a_beam_on_the_aura(is_old):
    start = field(agent("Борис", items=["rifle"]), agent("Мира", template="mage"), fae("Тролль", **DYING))
    outcome = play(start, DEADLY, Борис=do(shoot("Тролль")), Мира=do(*cast("bolt", "Тролль")))
    if is_old:
        later = ("by", "means", "harm", "device", "at_machine")
        events = [
            replace(each, note=Note(each.note.key, {k: v for k, v in each.note.facts.items() if k not in later}))
            for each in outcome.events
        ]
        outcome = replace(outcome, events=events)
    for number in range(1, 30):
        story = told(start, outcome, number=number)
        assert re.search(r"(луч.* от Миры|Мира.* луч|Мира.*«луч»).*Борис [^.:]+: пробит", story), story


def test_whoever_falls_into_a_coma_is_not_also_said_to_bear_up_or_get_better():
    troll = fae("Тролль", aura_hp=1, performance=5, items=["medkit"], body_damage=10)
    start = field(agent("Борис", items=["pistol"]), agent("Мира", template="mage"), troll)
    orders = {"Борис": do(shoot("Тролль")), "Мира": do(*cast("bolt", "Тролль"))}
    orders["Тролль"] = do(Action("use", item="medkit"), defence=0)
    assert play(start, **orders).battle["Тролль"].status == "coma"
    light = [Voice("ru").say(Note("fc-body-light"), variant) for variant in range(20)]
    for story in tellings(start, orders):
        assert re.search("ком[аы]|кому|Кома|без сознания|без чувств", story), story
        assert not any(each in story for each in (*light, "аптечк")), story


@pytest.mark.parametrize(
    ("item", "order", "never"),
    [
        ("bow", shoot("Тролль"), "пали|пул[яеиью]|огонь|мушк"),
        ("pistol", shoot("Тролль"), "стрел[аоуы]\\b|стрелой|тетив"),
        ("hammer", strike(6, "Тролль"), "реж|полос|сеч|пул"),
        ("claws", strike(3, "Тролль"), "замах|лезви|заносит"),
        ({"base": "pistol", "name": "лазерный пистолет"}, shoot("Тролль"), "пул"),
    ],
)
def test_the_verb_suits_the_weapon(item, order, never):
    stories = tellings(field(agent("Вера", items=[item]), fae("Тролль", body_hp=30)), {"Вера": do(order)})
    assert len(stories) >= 20
    assert [each for each in stories if re.search(never, each)] == []


def test_a_weapon_whose_name_will_not_decline_is_called_a_weapon():
    start = field(agent("Вера", items=[{"base": "rifle", "name": "АШ-12", "ammo": 0}]), fae("Тролль"))
    stories = tellings(start, {"Вера": do(Action("reload"))})
    assert any("оружие «АШ-12»" in each for each in stories)
    assert not any("предмет" in each for each in stories)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_machine_neither_runs_nor_bleeds_nor_dies(language):
    start = field(agent("Вера", items=["sword"]), enemy("van", "Фургон"), enemy("turret", "Турель", body_hp=1))
    orders = {"Вера": do(strike(4, "Фургон"), strike(4, "Турель")), "Фургон": do(move("tower"), defence=0)}
    human = "кров|боли|замертво|убива|беж|спеш|ранит|blood|bleed|pain|dead|kills|runs|hurries|wounds"
    for story in tellings(start, orders, language=language):
        assert not re.search(human, story), story
        assert "Турел" in story


@pytest.mark.parametrize(("language", "word"), [("en", "ambush"), ("ru", "засад")])
def test_hidden_attackers_are_one_ambush(language, word):
    names = ("Imp", "Ogre", "Hag")
    start = field(agent("Vera"), *(fae(name, hidden=True) for name in names))
    for story in tellings(start, dict.fromkeys(names, do(punch("Vera"))), language=language):
        assert story.lower().count(word) == 1
        assert re.search(r"Imp, Ogre (and|и) Hag", story.split(".")[0]), story


@pytest.mark.parametrize(
    ("spell", "target", "effect"),
    [
        ("ward", "", "прикрыва|защи|огражда|закрыва"),
        ("blindness", "Тролль", "видит хуже|слепнет"),
        ("snare", "Тролль", "мест|прирастает"),
        ("illusion", "", "мастер"),
    ],
)
def test_a_spell_s_line_says_what_it_did_and_its_upkeep_is_not_told(spell, target, effect):
    start = field(agent("Мира", template="mage", spells=[spell], performance=200), fae("Тролль", stability=1))
    orders = {"Мира": do(*cast(spell, target))}
    for story in tellings(start, orders):
        assert re.search(effect, story), story
    assert not any("«" in each for each in tellings(play(start, **orders).battle, {}))


def test_a_weapon_s_own_wordings_take_turns_and_stay_text():
    story = {"ru": "{кто} щёлкает *кнутом* по {кому} | свист: {кто} достаёт до {кого-чего}"}
    start = field(agent("Вера", items=[{"base": "knife", "story": story}]), fae("Тролль"))
    orders = {"Вера": do(strike(2, "Тролль"))}
    openings = {re.match(r".*? Тролл[юя]", each)[0] for each in tellings(start, orders)}
    assert openings == {r"Вера щёлкает \*кнутом\* по Троллю", "Свист: Вера достаёт до Тролля"}
    assert not any("кнут" in each for each in tellings(start, orders, language="en"))


def test_own_wording_is_kept_in_the_round_and_its_result_names_the_target():
    spell = {"name": "Icicle", "elements": ["light", "reach"], "story": "{who} breathes frost"}
    start = field(agent("Mira", template="mage", spells=[spell]), fae("Troll"))
    outcome = play(start, Mira=do(*cast("Icicle", "Troll")))
    emptied = replace(outcome, battle=outcome.battle.changed(replace(outcome.battle["Mira"], spells=())))
    assert re.match(r"Mira breathes frost, [^.]*Troll", told(start, emptied, "en"))


def test_the_mission_closes_the_story_and_those_who_leave_do_so_together():
    start = field(agent("Vera"), agent("Boris"), agent("Olaf"), fae("Troll"), fae("Imp"))
    outcome = play(start, Vera=do(punch()))
    mission = [
        note("wave-arrives", names=(Who("Imp"),), count=1),
        note("task-done", who=Who("Boris"), name="Ring the bell"),
        *(note("fc-escapes", who=Who(name)) for name in ("Boris", "Olaf")),
    ]
    story = told(start, replace(outcome, events=[*map(Event, mission), *outcome.events]), "en")
    assert story.index("Troll") < story.index("Ring the bell") < story.index("Boris and Olaf")
    assert "Imp" in story.split("\n\n")[-1]
    assert "Vera" not in story.split("\n\n")[-1]
