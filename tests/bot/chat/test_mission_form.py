"""A GM prepares, keeps and launches missions."""

import json
import re

import pytest

from tests.support.club import labels, said
from tests.support.missions import Form, enlist, upload

ENEMIES = {"aerial": "Егерь", "fairy-crisis": "Гоблин"}


async def prepared(club, system):
    await club.campaign("ru", system)
    form = Form(club.gm, await club.gm.slash("mission create", title="Переправа"))
    assert "Запускать пока нельзя" in form.text
    await form.tap("Вводная", "Переправа", "Мост нужен к рассвету.\n\nБез *шума*.", "Отряд")
    where = []
    if system == "fairy-crisis":
        await form.tap("Места: 0")
        for answers in (("Берег", "", "", "", ""), ("Мост", "берег", "20", "", "")):
            await form.tap("Добавить…", *answers)
            await form.tap("Назад")
        await form.tap("Назад")
        where = ["мост"]
    await form.tap("Бойцы: 0")
    await form.pick(ENEMIES[system], "Часовой", "2", "Противник", "новичок", *where)
    await form.tap("Назад")
    await form.tap("Цели: 0")
    await form.pick("Уничтожить", "часовой", "", "5")
    await form.tap("Назад")
    await form.tap("Назад")
    await form.tap("Волны: 0")
    await form.tap("Добавить…", "Слышен рог.", "2", "", "", "")
    await form.tap("Бойцы: 0")
    await form.pick(ENEMIES[system], "Рыжий", "1", "Противник", "ас", *where)
    for _ in range(3):
        await form.tap("Назад")
    return form


@pytest.mark.parametrize("system", ENEMIES)
async def test_a_mission_made_in_the_form_is_launched_and_its_wave_comes(club, system):
    form = await prepared(club, system)
    assert "Можно запускать" in form.text
    assert club.posts == []
    await form.tap("Запустить")
    assert "Без \\*шума\\*" in club.posts[0].content
    muster = club.post_with("общий сбор")
    assert labels(muster) == ["Вступить: Отряд", "Начать"]
    assert club.rows("SELECT message_id FROM fights") == [(muster.id,)]
    assert "никто не вступил" in said(await club.gm.tap(muster, "Начать"))
    anna = await enlist(club, "Анна")
    await club.gm.tap(muster, "Начать")
    goal = "уничтожить: Часовой 1, Часовой 2 (0 из 2, до конца раунда 5)"
    for text in ((await club.board()).content, anna.dms[-1].content, await anna.ask("fight status")):
        assert text.count(goal) == 1
    await club.gm.ask("gm resolve")
    assert "Слышен рог." in club.reports[0].content
    assert club.rows("SELECT name, temperament FROM seats WHERE user_id IS NULL") == [
        ("Часовой 1", "rookie"),
        ("Часовой 2", "rookie"),
        ("Рыжий", "ace"),
    ]


async def test_references_follow_a_renaming_and_a_removal(club):
    form = await prepared(club, "aerial")
    await form.tap("Цели: 1")
    await form.pick("Продержаться", "3")
    await form.tap("Скрыть")
    await form.tap("Назад")
    await form.tap("Назад")
    await form.tap("Волны: 1")
    await form.pick("Когда")
    await form.pick("Когда достигнута: Отряд — Продержаться")
    assert "достигнута цель 2" in form.text
    form = Form(club.gm, await club.gm.slash("mission edit", mission="переправа"))
    await form.tap("Бойцы: 2")
    await form.pick("Часовой 1")
    await form.tap("Изменить", "Ганс", "Противник")
    assert "Уничтожить: Ганс, Часовой 2" in await club.gm.ask("mission show", mission="Переправа")
    await form.tap("Назад")
    await form.tap("Назад")
    await form.tap("Цели: 2")
    await form.pick("Отряд — Уничтожить")
    await form.tap("Удалить")
    shown = await club.gm.ask("mission show", mission="Переправа")
    assert "достигнута цель 1" in shown
    assert "секретно" in shown


async def test_a_bad_box_costs_no_other_and_an_old_page_changes_nothing(club):
    form = await prepared(club, "aerial")
    await form.tap("Волны: 1")
    await form.pick("Когда")
    other = Form(club.gm, await club.gm.slash("mission edit", mission="Переправа"))
    await other.tap("Волны: 1")
    await other.pick("Когда")
    await form.tap("Изменить", "Длинный рассказ.", "скоро", "", "", "")
    assert all(each in form.text for each in ("Длинный рассказ.", "«скоро» — не целое число", "раунд 2"))
    assert "миссия изменилась" in (await other.tap("Удалить")).text
    assert "Длинный рассказ." in await club.gm.ask("mission show", mission="Переправа")


@pytest.mark.parametrize("system", ENEMIES)
async def test_a_mission_is_copied_exported_deleted_and_carried_with_its_campaign(club, system):
    await prepared(club, system)
    gm = club.gm
    shown = await gm.ask("mission show", mission="Переправа")
    await gm.ask("mission create", title="Черновик")
    assert "уже есть" in await gm.ask("mission copy", mission="Переправа", title="черновик")
    await gm.ask("mission copy", mission="Переправа", title="Брод")
    (file,) = (await gm.slash("mission export", mission="Переправа")).response.attachments
    sent = (file.filename, await file.read())
    assert "заменить" in await gm.ask("mission import", file=sent)
    await gm.tap((await gm.slash("mission delete", mission="Переправа")).response, "Удалить")
    assert "Переправа" not in await gm.ask("mission list")
    assert "сохранена" in await gm.ask("mission import", file=sent)
    assert await gm.ask("mission show", mission="Переправа") == shown
    listed = await gm.ask("mission list")
    (file,) = (await gm.slash("campaign export")).response.attachments
    elsewhere = club.guild.create_text_channel("other")
    await gm.slash("campaign import", where=elsewhere, file=(file.filename, await file.read()))
    assert await gm.ask("mission list", where=elsewhere) == listed
    assert await gm.ask("mission show", where=elsewhere, mission="Переправа") == shown


async def test_a_refused_dialog_opens_again_as_it_was_filled_in(club):
    form = await prepared(club, "aerial")
    await form.tap("Бойцы: 2")
    saved = club.rows("SELECT body FROM missions")
    await form.pick("Егерь", "Ганс, Фриц", "3", "Засада", "хитрый")
    assert "хитрый" in form.text and club.rows("SELECT body FROM missions") == saved
    await club.restart()
    again = json.dumps((await club.gm.tap(form.message, "Исправить")).modal, ensure_ascii=False)
    assert re.findall(r'"value": "(.*?)"', again) == ["Ганс, Фриц", "3", "Засада", "хитрый"]
    await form.tap("Исправить", "Ганс, Фриц", "3", "Засада", "ас")
    assert "Фриц 3" in form.text and club.rows("SELECT * FROM pending_changes") == []

    await form.pick("Егерь", "Отто", "-1", "Засада", "")
    await form.tap("Назад")
    assert "Фриц 3" in form.text and "Отто" not in form.text


async def test_missions_are_for_gms_alone(club):
    await prepared(club, "aerial")
    anna = club["Анна"]
    refusal = await anna.ask("mission list")
    assert await club.gm.complete("mission launch", "mission", "переправа") == ["Переправа"]
    for command in ("show", "edit", "launch", "export", "delete"):
        assert await anna.complete(f"mission {command}", "mission") == []
        assert await anna.ask(f"mission {command}", mission="Переправа") == refusal


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"system": "fairy-crisis"}, "для другой игры"),
        ({"steps": [{}]}, "бой с раундами"),
        ({"fighters": [{"name": "Ганс"}]}, "Бойцу 1 нужны"),
        ({"fighters": [{"name": "Ганс", "side": "Враг", "temperament": "lazy"}]}, "lazy"),
        ({"briefing": "я" * 4001}, "briefing"),
    ],
)
async def test_a_bad_file_names_its_fault_and_saves_nothing(club, change, cause):
    await club.campaign("ru")
    assert cause in await upload(club, {"fighters": [{"name": "Ганс", "side": "Враг"}]} | change)
    assert club.rows("SELECT * FROM missions") == []
