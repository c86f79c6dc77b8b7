"""Between fights: time, refits, what a player is told, and approval."""

import json

import pytest

from tests.support.club import labels, said
from tests.support.records import exported, upload

GAMES = ["aerial", "fairy-crisis"]


async def party(club, system="aerial", names=("Анна",), **settings):
    await club.campaign("ru", system, **settings)
    for name in names:
        await club[name].ask("character create", name=name, template="trooper" if system != "aerial" else "training")
    return [club[name] for name in names]


async def confirmed(club, command, label, **given):
    preview = await club.gm.slash(command, **given)
    return said(await club.gm.tap(preview.response, label))


async def test_nobody_is_said_to_fight_or_fall_between_fights(club):
    (anna,) = await party(club)
    answer = await club.gm.ask("gm set", fighter="Анна", field="orb", value="broken")
    assert all("в строю → не в строю" in each.replace("*", "") for each in (answer, anna.dms[-1].content))
    await club.gm.ask("gm repair", fighter="Анна")
    assert "не в строю → в строю" in anna.dms[-1].content.replace("*", "")


async def test_a_week_in_hospital_in_two_parts(club):
    (anna,) = await party(club)
    await club.gm.ask("gm wound", fighter="Анна", wound="serious", why="тайна")
    assert "нет → серьёзное" in anna.dms[-1].content.replace("*", "")
    assert "тайна" not in anna.dms[-1].content
    await confirmed(club, "gm time", "Пусть пройдёт", passes="3 дня")
    assert "7 дней → 4 дня" in anna.dms[-1].content
    assert "Ещё 4 дня" in await anna.ask("character sheet")
    await confirmed(club, "gm time", "Пусть пройдёт", passes="4 дня")
    assert "серьёзное ранение вылечено" in anna.dms[-1].content
    await confirmed(club, "gm time", "Пусть пройдёт", passes="1 день")
    assert len(anna.dms) == 3


async def test_the_gm_changes_a_hospital_time(club):
    (anna,) = await party(club)
    form = await club.gm.slash("catalog edit", kind="recovery", entry="serious")
    await club.gm.fill(form, "Serious wound", "Серьёзное ранение", "дни = 10", private=False)
    assert "Серьёзное ранение: 10 дней" in await anna.ask("rules", topic="wounds")
    await club.gm.ask("gm wound", fighter="Анна", wound="serious")
    assert "Ещё 10 дней" in await anna.ask("character sheet")


async def test_a_refit_leaves_wounds_and_those_in_a_fight(club):
    anna, boris = await party(club, names=("Анна", "Борис"))
    await anna.ask("character create", name="Вера")
    await club.gm.ask("fight open")
    await boris.ask("fight join")
    for name in ("Анна", "Вера"):
        await club.gm.ask("gm set", fighter=name, field="orb", value="broken")
    await club.gm.ask("gm wound", fighter="Анна")
    assert "мастер" in (await anna.ask("party refit")).lower()
    known = len(anna.dms)
    preview = await club.gm.slash("party refit")
    assert "ничего не получат: Борис" in said(preview)
    assert club.rows("SELECT sum(broken) FROM orbs") == [(2,)]
    await club.gm.tap(preview.response, "Снарядить")
    assert club.rows("SELECT sum(broken), (SELECT count(*) FROM wounds) FROM orbs") == [(0, 1)]
    (letter,) = anna.dms[known:]
    assert "Анна" in letter.content
    assert "Вера" in letter.content
    assert "Отряд снаряжён" in await club.gm.ask("gm audit")
    assert "нечего" in await club.gm.ask("party refit", names="Вера", wounds=True)
    await confirmed(club, "party refit", "Снарядить", names="Анна, Вера", wounds=True)
    assert club.rows("SELECT count(*) FROM wounds") == [(0,)]


async def test_a_refit_makes_good_what_an_agent_has_spent(club):
    await party(club, "fairy-crisis")

    def kit():
        sheet = json.loads(club.rows("SELECT stats FROM characters")[0][0])
        return sheet | {"items": {item["key"]: item for item in sheet["items"]}}

    issued = kit()
    for field in ("ammo:rifle", "spare:rifle", "durability:vest", "count:grenade"):
        await club.gm.ask("gm set", fighter="Анна", field=field, value="0")
    assert "grenade" not in kit()["items"]
    stale = await club.gm.slash("party refit")
    await club.gm.ask("gm set", fighter="Анна", field="mana", value="0")
    fresh = await club.gm.tap(stale.response, "Снарядить")
    assert "кое-что изменилось" in said(fresh)
    await club.gm.tap(fresh.response, "Снарядить")
    assert kit() == issued


@pytest.mark.parametrize("system", GAMES)
async def test_a_player_is_told_of_each_change_once(club, system):
    (anna,) = await party(club, system)
    await anna.ask("character grammar", gender="masculine")
    assert not anna.dms
    for command, given, word in [
        ("gm wound", {"fighter": "Анна", "wound": "serious" if system == "aerial" else "60"}, "→"),
        ("gm heal", {"fighter": "Анна"}, "→"),
        ("gm set", {"fighter": "Анна", "field": "status", "value": "dead"}, "→"),
        ("gm revive", {"fighter": "Анна"}, "→"),
        ("character grammar", {"name": "Анна", "gender": "feminine"}, "склонение"),
        ("gm set", {"fighter": "Анна", "field": "name", "value": "Аня"}, "имя"),
        ("character retire", {"name": "Аня"}, "в отставку"),
    ]:
        known = len(anna.dms)
        answer = await club.gm.ask(command, **given)
        assert [word in letter.content for letter in anna.dms[known:]] == [True], answer


async def test_a_notice_keeps_to_language_and_consent(club):
    (anna,) = await party(club)
    await anna.ask("language", language="en")
    await club.gm.ask("character give", name="Анна", user=club["Борис"].member)
    assert "player" in anna.dms[-1].content
    await club.gm.ask("gm wound", fighter="Анна")
    assert (len(anna.dms), club["Борис"].dms) == (1, [])


async def test_a_stored_orb_keeps_its_limit_on_evasion(club):
    (anna,) = await party(club)
    await club.gm.ask("gm set", fighter="Анна", field="max_evasion", value="1")
    await club.gm.ask("fight open")
    await anna.ask("fight join")
    assert club.fighter("Анна")["orb"]["max_evasion"] == 1


@pytest.mark.parametrize("system", GAMES)
async def test_a_character_is_refused_mended_and_approved(club, system):
    (anna,) = await party(club, system, approval=True)
    await club.gm.ask("fight open")
    assert "ждёт одобрения" in await anna.ask("fight join")
    (card,) = club.gm.dms
    assert labels(card) == ["Одобрить", "Отказать"]
    await club.gm.ask("waiting")
    assert "Персонаж на одобрение" in club.gm.dms[-1].content
    await club.gm.fill(await club.gm.tap(card, "Отказать"), "Слишком сильна")
    assert "Слишком сильна" in anna.dms[-1].content
    assert "Слишком сильна" in await anna.ask("fight join")
    await club.gm.ask("gm wound", fighter="Анна")
    assert "Лист с тех пор изменился" in said(await club.gm.tap(club.gm.dm_with("На одобрение"), "Одобрить"))
    await club.gm.tap(club.gm.dm_with("На одобрение"), "Одобрить")
    assert "одобрен и может" in anna.dms[-1].content
    await anna.ask("fight join")
    assert club.fighter("Анна")


async def test_a_gm_needs_no_approval_and_switching_it_off_frees_the_rest(club):
    (anna,) = await party(club, approval=True)
    await club.gm.ask("character create", name="Ганс")
    assert club.rows("SELECT approved FROM characters") == [(0,), (1,)]
    await club.gm.ask("campaign settings", approval=False)
    assert club.rows("SELECT approved FROM characters") == [(1,), (1,)]
    assert "одобрен и может" in anna.dms[-1].content


async def test_a_players_import_over_their_own_needs_approval_again(club):
    (anna,) = await party(club)
    await club.gm.ask("campaign settings", approval=True)

    async def paste(who, orb):
        preview = await who.fill(await who.slash("party import"), f"Имя: Анна\nСфера: {orb}", private=False)
        await who.tap(preview.response, labels(preview.response)[0])

    await paste(club.gm, "standard")
    assert "→" in anna.dms[-1].content
    assert club.rows("SELECT approved FROM characters") == [(1,)]
    await paste(anna, "assault")
    assert club.rows("SELECT approved FROM characters") == [(0,)]
    assert [labels(each) for each in club.gm.dms] == [["Одобрить", "Отказать"]]


async def test_a_file_carries_a_stay_in_hospital_but_no_approval(club):
    (anna,) = await party(club)
    await club.gm.ask("gm wound", fighter="Анна")
    await confirmed(club, "gm time", "Пусть пройдёт", passes="3 дня")
    await club.gm.ask("campaign settings", approval=True)
    saved = await exported(anna, "character export")
    assert "**approved**" in await upload(anna, "character import", saved | {"approved": True}, name="Вера")
    answer = await upload(anna, "character import", saved, name="Вера")
    assert "Ещё 4 дня" in answer
    assert "ждёт одобрения" in answer
    assert [labels(each) for each in club.gm.dms] == [["Одобрить", "Отказать"]]
