"""The rulebook's own words, prices and denials, and the lenient reader."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.narrative.voice import LANGUAGES, Voice
from rules.fairy_crisis.orders.guess import guesses
from rules.fairy_crisis.orders.parse import parse
from tests.support.fairy_crisis.ordering import CASES, FIELD, PREVIOUS, field_of, is_legal, labelled, meaning, notation
from tests.support.paths import ROOT

READ = {
    "Простое движение со своей скоростью к мосту - 1 ОД": "move мост",
    "Изменение направления движения на мост": "turn мост",
    "Остановка для совершения действия": "stop",
    "Бросить удерживаемый предмет себе под ноги": "drop",
    "Операция с физическим интерфейсом: рубильник": "operate рубильник",
    "Нажать пальцем на кнопку": "operate кнопку",
    "Снять показания приборов": "operate показания приборов",
    "Активное уклонение": "guard=dodge",
    "Активное парирование": "guard=parry",
    "Занятие укрытия - 3 ОД": "cover",
    "Прерывание на Бориса: смена цели атаки на Гоблина": "!Борис retarget Гоблин always",
    "Бросок гранаты на мост (3 ОД + 1 ОД Прицеливания)": "throw grenade мост aimed",
    "Подобрать мелкий предмет: меч": "pick_up sword",
    "Смена оружия на пистолет, прицеливание, стрельба по Троллю, перезарядка": "swap pistol; aim; shoot Тролль; reload",
    "Использование снаряжения: аптечка": "use medkit",
    "Рукопашная атака по Троллю, 6 ОД": "strike Тролль 6",
    "Атака без оружия по Троллю, ногами, 6 ОД": "kick Тролль 6",
    "Всем телом в Тролля на 8": "slam Тролль 8",
    "Поглощение свободной маны 4": "absorb 4",
    "Активация снаряжения с аурным интерфейсом: жезл по Троллю": "activate Тролль wand",
    "Поддержание завесы, укрытие": "cover",
    "Плетение заклинания луч в Тролля": "weave bolt; fill bolt; launch Тролль bolt",
    "Создание структуры луча - наполнение маной - запуск в Тролля": "weave bolt; fill bolt; launch Тролль bolt",
    "Экономия ЖС": "saving=True",
    "Приоритет Прерываний над Уклонениями": "priority=interrupts",
    "Прерывания Бориса не принимаю": "refuse=Борис",
    "укрытие (3) + удар по троллю (6) = 9 ОД": "cover; strike Тролль 6",
    "укрытие (3) + удар по троллю (6) = 12 ОД": "?",
    "не стреляю, только укрытие": "cover",
    "укрытие, в укрытие не прячусь": "?",
    "прицеливаюсь, стреляю в тролля не целясь": "?",
    "стреляю не в тролля": "?",
    "стреляю не в тролля, а в гоблина": "shoot Гоблин",
    "unarmed attack on Troll 4": "?",
    "Прерывание: Борис, стреляй в Гоблина!": "!Борис retarget Гоблин always",
    "прерываю Бориса, стреляю в Гоблина": "shoot Гоблин; !Борис stop always",
    "interrupt Boris, shoot Goblin": "?",
    "стреляю по два раза в Тролля и Гоблина": "shoot Тролль; shoot Тролль; shoot Гоблин; shoot Гоблин",
    "two shots at Troll and Goblin": "?",
    "shoot Troll\nAction: take cover": "?",
}
GUESSED = {
    "эх, была не была, засвечу-ка ногой троллю на 5, авось поможет": "kick Тролль 5",
    "strike the troll for 6, no wait, 8": "strike Тролль 8",
    "шмальнём по гоблину разочек": "swap pistol; shoot Гоблин",
    "cover I guess, because that troll hits like a lorry": "cover",
}
WORDS = sorted({word for typed, _ in labelled(CASES / "fairy-crisis-1.txt") for word in typed.split()} | {"Призрак"})


@pytest.mark.parametrize("typed", READ)
def test_the_grammar_reads_what_is_certain_and_asks_about_the_rest(typed):
    assert meaning(typed) == READ[typed]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_orders_of_the_rules_pages_can_be_typed(language):
    pages = (ROOT / "bot/games/fairy_crisis/locales" / language / "fairy-crisis-rules.ftl").read_text("utf-8")
    pages = pages[pages.index("- `") - 4 :].split("\n    >")[0]
    listed = [each for line in re.findall(r"^ +- `.*", pages, re.MULTILINE) for each in re.findall("`(.+?)`", line)]
    field = FIELD.joined_by(replace(FIELD["Тролль"], name="Hans"))
    assert len(listed) > 10
    assert [typed for typed in listed if meaning(typed, field) == "?"] == []


def test_a_name_is_not_read_as_a_verb():
    field = field_of({"name": "Vera", "side": "a", "items": ["medkit", "grenade"]}, {"name": "Chuck", "side": "a"})
    assert parse("medkit on Chuck", field, "Vera").actions[0].target == "Chuck"


@pytest.mark.parametrize("typed", GUESSED)
def test_the_likeliest_guess_comes_first(typed):
    assert notation(guesses(typed, FIELD, "Вера")[0].order) == GUESSED[typed]


def test_a_guess_says_what_it_left_out():
    assert guesses("take cover blorp zonk", FIELD, "Вера")[0].skipped == ("blorp zonk",)


def test_a_missing_amount_gives_a_guess_for_each():
    found = guesses("punch Troll", FIELD, "Вера")
    assert [Voice("en").plain(each.choice) for each in found] == ["4", "3", "2"]


def test_small_talk_gives_no_guess():
    assert not guesses("какая чудная сегодня погода", FIELD, "Вера")


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(WORDS), max_size=9).map(" ".join) | st.text(max_size=30))
def test_guesses_are_legal_and_tell_nothing_of_a_hidden_fighter(typed):
    found = guesses(typed, FIELD, "Вера")
    assert all(is_legal(each.order) for each in found)
    assert found == guesses(typed, FIELD.without("Призрак"), "Вера")


def test_the_previous_order_is_guessed_through_chat():
    assert guesses("same again, it worked nicely", FIELD, "Вера", PREVIOUS)[0].order == PREVIOUS
