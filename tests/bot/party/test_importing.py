"""A party comes into a campaign, in Russian, in both games."""

import json

from tests.support.club import labels, said

AGENTS = "Отряд «Север»\n\nИмя;Игрок;Звание;Позывной;Мощь;КПД;Рост;Награды\n{}\n"
SAVE = "Сохранить всех"


async def preview(person, text, command="party import", **more):
    result = await person.slash(command, file=("отряд.csv", text.encode("cp1251")), **more)
    assert result.ephemeral
    return said(result), [result.response, *result.followups][-1]


def owners(club):
    return dict(club.rows("SELECT name, owner_id FROM characters"))


async def test_a_gm_brings_in_agents_and_their_players_claim_them(club):
    await club.campaign("ru", "fairy-crisis")
    gm, anna, boris = club.gm, club["Анна"], club["Борис"]
    rows = f"Анна;{anna.id};сержант;Искра;В+;0,9;170;Крест, Лента\nБорис;Боря;;;С;;;\nВера;;;;40;;;"
    text, shown = await preview(gm, AGENTS.format(rows))
    assert all(each in text for each in ("Прочитано персонажей: 3", "Звание: сержант", "G3, «Рост»", "Новых: 3"))
    assert owners(club) == {}

    await club.restart()
    assert "Сохранены: Анна, Борис, Вера" in said(await gm.tap(shown, SAVE))
    ((rank, short, awards, stats),) = club.rows("SELECT rank, short_name, awards, stats FROM characters WHERE id = 1")
    assert (rank, short, json.loads(awards), json.loads(stats)["might"]) == ("сержант", "Искра", ["Крест", "Лента"], 75)
    assert set(owners(club).values()) == {gm.id}
    assert club.rows("SELECT * FROM pending_changes") == []

    card = club.post_with("Отряд в сборе")
    assert "может забрать только" in said(await boris.tap(card, "Анна"))
    await anna.tap(card, "Анна")
    await boris.tap(card, "Борис")
    asked = club.post_with("просит себе")
    await boris.tap(asked, "Передать")
    assert owners(club)["Борис"] == gm.id
    await gm.tap(asked, "Передать")
    assert owners(club) == {"Анна": anna.id, "Борис": boris.id, "Вера": gm.id}
    assert "уже играет" in said(await anna.tap(card, "Борис"))

    await gm.ask("character give", name="Вера", user=club["Вера"].user)
    for name in ("Анна", "Борис", "Вера"):
        await gm.ask("gm set", fighter=name, field="Мощь", value="123")
    assert all(each.dm_with("123") for each in (anna, boris))
    assert club["Вера"].dms == []


async def test_a_player_pastes_a_mage_mends_a_slip_and_fights(club):
    await club.campaign("ru")
    anna = club["Анна"]
    sheet = "[b]Имя:[/b] Анна\n[b]Игрок:[/b] Аня\nПр: 3\nПотолок: {}\nРанения: царапина"
    refused = await anna.fill(await anna.slash("party import"), sheet.format(900), "", "", private=False)
    assert "**строка 4** — **потолок**: 900" in said(refused)
    assert labels(refused.response) == ["Исправить текст"]
    again = await anna.tap(refused.response, "Исправить текст")
    assert "Потолок: 900" in json.dumps(again.modal, ensure_ascii=False)
    shown = await anna.fill(again, sheet.format(9), "", "", private=False)
    assert "раздаёт только мастер" in said(shown)
    await anna.tap(shown.response, SAVE)
    assert club.gm.dm_with("Анна")
    await club.gm.ask("fight open")
    await anna.ask("fight join", side="Синие")
    mage = club.fighter("Анна")
    assert (mage["orb"]["throughput"], mage["orb"]["ceiling"], mage["wounds"]) == (3, 9, ["scratch"])


async def test_a_replacement_is_shown_and_a_stale_preview_saves_nobody(club):
    await club.campaign("ru")
    gm, anna, table = club.gm, club["Анна"], "Имя,Потолок\nВера,7\nАнна,9"
    await anna.ask("character create", name="Анна")
    text, shown = await preview(club["Борис"], table)
    assert "**A3** — Анна — персонаж другого игрока" in text
    assert labels(shown) == []

    text, shown = await preview(gm, table)
    assert "Заменит" in text
    assert "6 → 9" in text.replace("*", "")
    await gm.ask("gm set", fighter="Анна", field="По", value="8")
    assert "изменился персонаж Анна" in said(await gm.tap(shown, SAVE))
    assert owners(club) == {"Анна": anna.id}

    await gm.tap((await preview(gm, table))[1], SAVE)
    assert owners(club) == {"Анна": anna.id, "Вера": gm.id}
    assert club.rows("SELECT ceiling FROM orbs ORDER BY character_id") == [(9,), (7,)]
    assert "8 → 9" in anna.dms[-1].content.replace("*", "")
    assert "**A2**" in (await preview(gm, "Имя,Позывной\nГлеб,вера"))[0]

    _, shown = await preview(gm, table)
    await gm.ask("fight open")
    await anna.ask("fight join", side="Синие")
    assert "в незаконченном бою" in said(await gm.tap(shown, SAVE))


async def test_a_preview_is_cancelled_or_expires(club):
    await club.campaign("ru")
    _, shown = await preview(club.gm, "Имя\nАнна", "character import", name="Вера")
    assert "**Вера**" in shown.content
    assert "Отменено" in said(await club.gm.tap(shown, "Отмена"))
    _, shown = await preview(club.gm, "Имя\nАнна")
    await club.env.advance_time(31 * 60)
    assert club.rows("SELECT * FROM pending_changes") == []
    assert "устарел" in said(await club.gm.tap(shown, SAVE))
    assert owners(club) == {}


async def test_a_blank_comes_with_the_campaigns_templates(club):
    await club.campaign("ru", "fairy-crisis")
    result = await club["Анна"].slash("party template")
    assert "Разведчик" in said(result)
    assert [each.filename for each in result.response.attachments] == ["party-fairy-crisis.xlsx"]


async def test_every_form_takes_russian_fields_and_grades(club):
    await club.campaign("ru", "fairy-crisis")
    gm = club.gm

    async def add(kind, name, fields):
        return said(await gm.fill(await gm.slash("catalog add", kind=kind), "", name, fields, private=False))

    await add("item", "Кираса", "Вид: броня\nРанг: В+\nЗащищает от: физический, энергетический")
    await add("enemy", "Великан", "Мощь: А\nКПД: 0,5\nКомандир: да\nСнаряжение: Кираса")
    own = '["предмет"."секира"]\n"название" = "Секира"\n"вид" = "холодное"\n"вес" = "1,5"'
    await gm.ask("catalog import", file=("own.toml", own.encode()))
    entries = {key: json.loads(body) for key, body in club.rows("SELECT key, body FROM catalog_entries")}
    assert (entries["кираса"]["grade"], entries["кираса"]["stops"]) == ("b_plus", ["physical", "energy"])
    assert (entries["секира"]["kind"], entries["секира"]["weight"]) == ("melee", 1.5)

    sheet = {"Мощь": "В+", "Снаряжение": [{"основа": "Нож", "прочность": 7}]}
    saved = {"format": "sealed-orders-character", "version": 1, "system": "fairy-crisis", "имя": "Анна", "sheet": sheet}
    await gm.ask("character import", file=("anna.json", json.dumps(saved).encode()))
    await gm.ask("fight open")
    await gm.ask("fight join", side="Синие")
    await gm.ask("gm npc", squad="Великан")
    await gm.ask("gm set", fighter="Анна", field="Восприятие", value="с++")
    anna, giant = club.fighter("Анна"), club.fighter("Великан")
    assert (anna["might"], anna["perception"], anna["items"][0]["durability"]) == (75, 30, 7)
    assert (giant["might"], giant["efficiency"], giant["commander"]) == (100, 0.5, True)
