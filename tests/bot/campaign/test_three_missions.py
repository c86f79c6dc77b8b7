"""A whole campaign in each game, in Russian: from a spreadsheet, through three missions, to another channel."""

import io
import json

import pytest
from openpyxl import Workbook

from tests.support import missions
from tests.support.club import labels, said
from tests.support.records import download, exported, upload

pytestmark = pytest.mark.usefixtures("one_process")

PARTY, FOE = "Отряд", "Противник"
RAID, ESCORT, REVENGE = "Налёт", "Обоз", "Расплата"
BRIEFINGS = {RAID: "Ударить и уйти до рассвета.", ESCORT: "Груз должен дойти.", REVENGE: "Он один, и он рядом."}
OUTCOME = "Дорога снова наша"
# Of a wave that never comes.
SECRET = "Резерв"


def goal(kind, **terms):
    return {"side": PARTY, "kind": kind, **terms}


def spreadsheet(*rows):
    book, file = Workbook(), io.BytesIO()
    for row in (["Наш отряд"], [], *rows):
        book.active.append(row)
    book.save(file)
    return "отряд.xlsx", file.getvalue()


async def bring_in(club, system, columns, anna_cells, vera_cells):
    """Anna is named by her Discord id, and Vera by a nickname, which the GM has to vouch for."""
    await club.campaign("ru", system)
    gm, anna, vera = club.gm, club["Анна"], club["Вера"]
    file = spreadsheet(
        ["Имя", "Игрок", "Звание", *columns],
        ["Анна", str(anna.id), "сержант", *anna_cells],
        ["Вера", "Верочка", "рядовая", *vera_cells],
    )
    preview = await gm.slash("party import", file=file)
    assert club.rows("SELECT * FROM characters") == []
    await gm.tap([preview.response, *preview.followups][-1], "Сохранить всех")
    card = club.posts[-1]
    await anna.tap(card, "Анна")
    await vera.tap(card, "Вера")
    await gm.tap(club.posts[-1], "Передать")
    assert club.rows("SELECT name, owner_id FROM characters") == [("Анна", anna.id), ("Вера", vera.id)]
    return anna, vera


async def launch(club, title, **mission):
    waves = [{"round": 20, "text": SECRET}] if title == RAID else []
    await missions.upload(
        club, {"title": title, "briefing": BRIEFINGS[title], "party": PARTY, "waves": waves} | mission
    )
    await club.env.advance_time(60)
    await club.gm.ask("mission launch", mission=title)
    muster = next(each for each in reversed(club.posts) if "Начать" in labels(each))
    for name in ("Анна", "Вера"):
        await club[name].tap(muster, f"Вступить: {PARTY}")
    await club.gm.tap(muster, "Начать")
    assert BRIEFINGS[title] in club.public


def rounds_played(club):
    return club.rows("SELECT count(*) FROM rounds WHERE phase = 'resolved' AND number > 0")[0][0]


async def play(club, anna, vera, gm=None, dice=None):
    before = rounds_played(club)
    await club.pin(dice or {})
    for person, order in ((club["Анна"], anna), (club["Вера"], vera), (club.gm, gm)):
        if order:
            await person.write(order)
    assert rounds_played(club) == before + 1


def state(club):
    query = "SELECT coalesce(end, start) FROM rounds WHERE id = (SELECT round_id FROM fights ORDER BY id DESC)"
    return json.loads(club.rows(query)[0][0])


def objectives(club):
    return [each.get("state", "open") for each in state(club)["mission"]["objectives"]]


def is_over(club):
    return club.rows("SELECT over FROM fights ORDER BY id DESC")[0] == (1,)


async def roster(person):
    """Each character's mark, in the roster's order."""
    return [mark for line in (await person.ask("character list")).splitlines() for mark in "🟢🩸🏥💀" if mark in line]


async def a_week_in_hospital_and_a_promotion(club):
    gm, anna, vera = club.gm, club["Анна"], club["Вера"]
    assert await roster(anna) == ["🟢", "🩸"]
    await club.env.advance_time(60)
    preview, letters = await gm.slash("gm time", passes="неделя"), len(vera.dms)
    assert await roster(anna) == ["🟢", "🩸"]
    await gm.tap(preview.response, "Пусть пройдёт")
    assert await roster(anna) == ["🟢", "🟢"]
    assert len(vera.dms) == letters + 1

    await gm.ask("character promote", name="Анна", rank="лейтенант")
    await gm.ask("character award", name="Вера", award="Крест за отвагу")
    assert club.rows("SELECT rank FROM characters") == [("лейтенант",), ("рядовая",)]
    assert anna.dm_with("лейтенант") and "Крест за отвагу" in await anna.ask("character sheet", name="Вера")


def assert_in_order(text, *facts):
    for fact in facts:
        assert fact in text
        text = text.partition(fact)[2]


async def journal(club):
    """Its page, and its document."""
    page = await club["Вера"].slash("campaign journal")
    return said(page), (await download(await club["Вера"].tap(page.response, "Скачать целиком")))["md"]


async def the_journal_tells_it_all_and_the_campaign_moves(club, task, ward, foe):
    gm = club.gm
    await gm.ask("fight end", outcome=OUTCOME)
    assert OUTCOME in club.public
    assert club.rows("SELECT title, over FROM fights") == [(RAID, 1), (ESCORT, 1), (REVENGE, 1)]
    page, document = await journal(club)
    story = (RAID, PARTY, "✅", task, "7 дней", "лейтенант", "Крест за отвагу", ESCORT, FOE, "❌", ward)
    for text in (page, document):
        assert_in_order(text, *story, REVENGE, PARTY, OUTCOME, "✅", foe)
        assert SECRET not in text
        for (message_id,) in club.rows("SELECT message_id FROM fights"):
            assert f"/{club.channel.id}/{message_id}" in text
    assert_in_order(document, *(each for pair in BRIEFINGS.items() for each in pair))
    assert SECRET not in club.public
    opened = await club["Вера"].slash("campaign journal")
    replay = (await download(await club["Вера"].tap(opened.response, "Запись кампании")))["html"]
    assert_in_order(replay, RAID, "лейтенант", ESCORT, REVENGE, OUTCOME)
    assert SECRET not in replay

    saved = await exported(gm, "campaign export")
    sheets = [await gm.ask("character sheet", name=name) for name in ("Анна", "Вера")]
    listed = await gm.ask("mission list")
    club.channel = club.guild.create_text_channel("new home")
    await upload(gm, "campaign import", saved)
    assert [await gm.ask("character sheet", name=name) for name in ("Анна", "Вера")] == sheets
    assert await gm.ask("mission list") == listed
    assert without_links((await journal(club))[1]) == without_links(document)
    fights = await gm.complete("fight verify", "fight")
    assert len(fights) == 3
    for fight in fights:
        assert "Проверка пройдена" in await gm.ask("fight verify", fight=fight)


def without_links(document):
    return [line.partition(" · [")[0] for line in document.splitlines()]


async def test_a_campaign_in_the_air(club):
    anna, vera = await bring_in(club, "aerial", ["Сфера"], ["Сфера ведомого"], [None])
    gun = {"throughput": 3, "ceiling": 3, "spells": ["artillery"]}
    jaeger = {"name": "Ганс", "side": FOE, "orb": {"throughput": 2, "ceiling": 6}}

    await launch(
        club,
        RAID,
        fighters=[
            {"name": "Зенитка", "side": FOE, "machine": True, "toughness": 1, "orb": gun},
            {"name": "Стрелок", "side": FOE, "orb": {"throughput": 1, "ceiling": 1, "spells": []}},
        ],
        objectives=[
            goal("destroy", targets=["Зенитка"]),
            goal("task", name="корректировка", words=["корректирую"], cost=2),
            goal("escape"),
        ],
    )
    await play(
        club,
        "атака 2 по зенитке",
        "Вера прижимает к глазам бинокль и диктует цифры.\n\n[корректирую]",
        "Зенитка: атака 3 по Вере; остальные: пас",
        {"Анна/hit/1": "10", "Зенитка/hit/1": "10", "Зенитка/damage/1": "3 3 3", "Вера/wound": "4"},
    )
    assert objectives(club) == ["met", "met", "open"] and club.fighter("Вера")["wounds"] == ["serious"]
    for _ in range(2):
        await play(club, "отступаю 2", "отступаю 2", "пас")
    assert is_over(club) and objectives(club) == ["met"] * 3 and club.fighter("Стрелок")["status"] == "active"

    await a_week_in_hospital_and_a_promotion(club)

    lorry = {"name": "Грузовик", "side": PARTY, "machine": True, "unarmed": True, "toughness": 1, "orb": gun}
    await launch(
        club,
        ESCORT,
        fighters=[lorry | {"temperament": "cautious"}, jaeger],
        objectives=[goal("protect", targets=["Грузовик"]), goal("survive", rounds=3)],
    )
    assert club.fighter("Вера")["wounds"] == []
    await play(club, "уклонение 2", "уклонение 2", "Ганс: атака 2 по грузовику", {"Ганс/hit/1": "10"})
    assert is_over(club) and objectives(club)[0] == "failed"

    await launch(club, REVENGE, fighters=[jaeger], objectives=[goal("destroy", targets=["Ганс"])])
    await club.pin({"Анна/hit/1": "10", "Анна/damage/1": "6 6", "Ганс/wound": "10", "Вера/overheat": "10"})
    await anna.write("атака 2 по Гансу")
    await vera.tap(await vera.write("щит 5"), "Рискнуть")
    await play(club, None, None, "зависаю")
    assert (objectives(club), club.fighter("Вера")["status"]) == (["met"], "falling")
    await keep_the_field_open(club)
    await play(club, "ловлю Веру", None)
    assert club.fighter("Вера")["status"] == "rescued"

    await the_journal_tells_it_all_and_the_campaign_moves(club, "корректировка", "Грузовик", "Ганс")
    assert await roster(anna) == ["🟢", "🏥"]


async def keep_the_field_open(club):
    label = "Оставить поле открытым"
    await club.gm.tap(next(each for each in reversed(club.posts) if label in labels(each)), label)


def sure_hit(name, number=1):
    return {f"{name}/attack/{number}": "100 100 100", f"{name}/attack/{number}/luck": "50"}


async def test_a_campaign_against_the_fairies(club):
    columns = ["Шаблон", "Мощь", "КПД", "Снаряжение"]
    anna, _ = await bring_in(club, "fairy-crisis", columns, ["Маг", None, "0,9"], ["Боевик", "B+", None, "винтовка"])
    goblin = {"name": "Гоблин", "side": FOE, "items": ["bow"], "separable": False, "body_hp": 10}
    shot = sure_hit("Гоблин")

    await launch(
        club,
        RAID,
        places=[{"name": "двор"}, {"name": "калитка", "to": "двор", "metres": 5}],
        fighters=[goblin | {"place": "двор"}],
        objectives=[
            goal("task", name="засыпать круг солью", words=["солю"], cost=4, place="двор"),
            goal("escape", place="калитка"),
        ],
    )
    assert "«солю»" in anna.dms[-1].content
    post = "Анна развязывает мешочек и опускается на колени у поганок.\n\nВ этот ход солю и в укрытие"
    await play(club, post, "пас", "стреляю в Веру", shot)
    assert objectives(club) == ["met", "open"] and club.fighter("Вера")["body_damage"] > 0
    assert "развязывает мешочек" in club.public
    await play(club, *["иду к калитке, покидаю поле боя"] * 2, "пас")
    assert is_over(club) and objectives(club) == ["met"] * 2 and club.fighter("Гоблин")["status"] == "active"

    await a_week_in_hospital_and_a_promotion(club)

    van = {"name": "Фургон", "side": PARTY, "machine": True, "body_hp": 10, "separable": False}
    await launch(
        club,
        ESCORT,
        fighters=[van, goblin],
        objectives=[goal("protect", targets=["Фургон"]), goal("survive", rounds=3)],
    )
    assert club.fighter("Вера")["body_damage"] == 0
    await play(club, "пас", "пас", "Гоблин: стреляю в Фургон; остальные: пас", shot)
    assert is_over(club) and objectives(club)[0] == "failed"

    await launch(club, REVENGE, fighters=[goblin], objectives=[goal("destroy", targets=["Гоблин"])])
    await play(club, "пас", "пас", "стреляю в Веру", shot)
    dice = sure_hit("Вера") | sure_hit("Вера", 2) | {"Гоблин/critical/1": "100"}
    await play(club, "пас", "стреляю в гоблина дважды", "пас", dice)
    hurt = club.fighter("Вера")["body_damage"]
    assert objectives(club) == ["met"] and hurt > 0
    await keep_the_field_open(club)
    await play(club, "исцеление на Веру", "пас")
    assert club.fighter("Вера")["body_damage"] < hurt

    await the_journal_tells_it_all_and_the_campaign_moves(club, "засыпать круг солью", "Фургон", "Гоблин")
