"""Objectives and waves at the table: what is shown, what is kept back, and what a GM can change."""

import json

import pytest

from tests.support.club import labels, said
from tests.support.missions import enlist, upload

SYSTEMS = ("aerial", "fairy-crisis")
# Planted in all that a wave holds.
MARK = "Зюйд"
HOLD = {"side": "Отряд", "kind": "survive", "rounds": 9}
SIGNAL = {"side": "Отряд", "kind": "task", "name": "сигнал", "cost": 1, "count": 2, "optional": True}


def wave(**trigger):
    fighter = {"name": f"{MARK}ов", "side": f"{MARK}цы", "temperament": "ace"}
    goal = {"side": "Отряд", "kind": "destroy", "targets": [f"{MARK}ов"], "optional": True}
    return {"text": f"{MARK} идёт.", "fighters": [fighter], "objectives": [goal], **trigger}


async def launched(club, system="aerial", objectives=(HOLD,), waves=(), **settings):
    """The enemies have no temperament, so they attack nobody."""
    await club.campaign("ru", system, **settings)
    enemies = [{"name": name, "side": "Враг"} for name in ("Ганс", "Фриц")]
    mission = {"title": "Дозор", "fighters": enemies, "objectives": list(objectives), "waves": list(waves)}
    assert "сохранена" in await upload(club, mission)
    await club.gm.ask("mission launch", mission="Дозор")
    anna = await enlist(club, "Анна")
    await club.gm.ask("fight begin")
    return anna


def seats(club):
    return [name for (name,) in club.rows("SELECT name FROM seats ORDER BY id")]


async def with_files(result):
    files = [each for message in (result.response, *result.followups) for each in message.attachments]
    return said(result) + "".join([(await each.read()).decode() for each in files])


async def all_told(club, player):
    told = [await with_files(await player.slash(each)) for each in ("fight status", "fight log", "fight verify")]
    page = await player.slash("privacy")
    told += [await with_files(await player.tap(page.response, labels(page.response)[0]))]
    for command, option in (("fight join", "side"), ("fight end", "winner"), ("objective add", "targets")):
        told += await player.complete(command, option)
    told += await player.complete("objective drop", "objective")
    told += [await player.ask("objective drop", objective="2"), (await player.write("атака по Никому")).content]
    told += [said(await player.user.slash("odds", order="атака по Гансу"))]
    return "\n".join([*told, club.public, *(each.content for each in player.dms)])


@pytest.mark.parametrize("system", SYSTEMS)
async def test_a_wave_that_has_not_come_leaves_no_trace_even_after_the_fight(club, system):
    anna = await launched(club, system, waves=[wave(round=5)])
    await club.gm.ask("gm resolve")
    assert MARK not in await all_told(club, anna)
    await club.gm.ask("fight end")
    assert MARK not in await all_told(club, anna)
    assert MARK in await with_files(await club.gm.slash("fight log"))


async def test_a_mission_with_no_wave_keeps_its_seeds_just_the_same(club):
    await launched(club)
    await club.gm.ask("gm resolve")
    ((seed,),) = club.rows("SELECT seed FROM rounds WHERE number = 1")
    assert seed not in club.public
    await club.gm.ask("fight end")
    assert seed in await club.released_seeds()


@pytest.mark.parametrize("system", SYSTEMS)
async def test_undo_takes_a_wave_back_and_verify_follows(club, system):
    await launched(club, system, waves=[wave(round=2)], enemy_numbers="rough")
    await club.gm.ask("gm resolve")
    assert club.fighter(f"{MARK}ов")["numbers"] == club.fighter("Ганс")["numbers"] == "rough"
    assert "(1 из 9)" in (await club.board()).content
    await club.gm.ask("gm undo")
    assert seats(club) == ["Ганс", "Фриц", "Анна"]
    assert "(0 из 9)" in (await club.board()).content
    await club.gm.ask("gm resolve")
    await club.gm.ask("gm resolve")
    assert seats(club) == ["Ганс", "Фриц", "Анна", f"{MARK}ов"]
    assert "Проверка пройдена" in await club.gm.ask("fight verify")


async def test_a_rerun_brings_or_takes_back_a_wave_and_keeps_the_gms_objective(club):
    await launched(club, objectives=[HOLD, SIGNAL | {"count": 1}], waves=[wave(met=2)])
    await club.gm.ask("gm resolve")
    await club.gm.ask("objective add", kind="protect", targets="Анна")
    await club.gm.ask("gm rerun", orders="Анна: сигнал")
    assert seats(club)[-1] == f"{MARK}ов"
    status = await club.gm.ask("fight status")
    assert all(each in status for each in ("✅ Отряд — сигнал", f"уничтожить: {MARK}ов", "сберечь: Анна"))
    await club.gm.ask("gm order", fighter=f"{MARK}ов", text="уклонение 1")
    await club.gm.ask("gm rerun", orders="Анна: уклонение 1")
    assert seats(club) == ["Ганс", "Фриц", "Анна"]
    status = await club.gm.ask("fight status")
    assert MARK not in status
    assert "сберечь: Анна" in status
    await club.gm.ask("gm resolve")
    assert "Проверка пройдена" in await club.gm.ask("fight verify")
    (file,) = (await club.gm.slash("campaign export")).response.attachments
    elsewhere = club.guild.create_text_channel("other")
    await club.gm.slash("campaign import", where=elsewhere, file=(file.filename, await file.read()))
    assert club.rows("SELECT party_side FROM fights") == [("Отряд",), ("Отряд",)]


@pytest.mark.parametrize("system", SYSTEMS)
async def test_dropping_returns_a_sealed_task_and_leaves_a_wave_its_own_objective(club, system):
    extra = HOLD | {"rounds": 5, "optional": True}
    anna = await launched(club, system, objectives=[SIGNAL, HOLD, extra], waves=[wave(met=3)])
    await anna.write("сигнал")
    await club.gm.ask("objective drop", objective="сигнал", why="рация разбита")
    assert anna.dm_with("нет открытой задачи")
    assert "рация разбита" in await club.gm.ask("gm audit")
    assert MARK not in club.public
    await club.gm.ask("objective settle", objective="2", result="met")
    assert f"{MARK} идёт." in club.public
    assert seats(club)[-1] == f"{MARK}ов"
    await club.gm.ask("objective reopen", objective="2")
    assert "🎯 Отряд — продержаться 5" in (await club.board()).content


async def test_a_secret_objective_in_a_plain_fight_reaches_its_side_alone(club):
    anna, hans = await club.fight("ru", Синие=["Анна"], Красные=["Ганс"])
    assert "Чья это цель" in await club.gm.ask("objective add", kind="survive", count=2)
    assert "нужен параметр «кто»" in await club.gm.ask("objective add", kind="destroy", side="Синие")
    await club.gm.ask("objective add", kind="task", task=MARK, side="синие", hidden=True)
    assert "только для вашей стороны" in anna.dm_with(MARK).content
    await club.gm.ask("gm resolve")
    assert MARK in anna.dms[-1].content
    assert MARK in await anna.ask("fight status")
    assert MARK not in await all_told(club, hans)


async def test_a_gms_wound_brings_a_wave_and_then_decides_the_fight(club):
    goal = {"side": "Отряд", "kind": "destroy", "targets": ["Фриц"]}
    await launched(club, objectives=[goal], waves=[wave(fallen=["Ганс"])])
    await club.gm.ask("gm set", fighter="Ганс", field="status", value="dead")
    assert f"{MARK} идёт." in club.public
    await club.gm.ask("gm set", fighter="Фриц", field="status", value="dead")
    assert club.post_with("🏁").content.count("«Отряд»")
    await club.gm.ask("gm undo")
    assert club.rows("SELECT over FROM fights") == [(0,)]


async def test_the_gm_names_the_outcome(club):
    anna = await launched(club)
    await club.gm.ask("gm resolve")
    assert "Стороны «Зелёные» в этом бою нет" in await club.gm.ask("fight end", winner="Зелёные")
    await club.gm.ask("fight end", winner="отряд", outcome="Враг *сдался*.")
    assert "Побеждает сторона «Отряд».**\n> Враг \\*сдался\\*." in club.post_with("🏁").content
    assert json.loads(club.rows("SELECT outcome FROM fights")[0][0]) == {"winner": "Отряд", "words": "Враг *сдался*."}
    assert "сдался" in await with_files(await anna.slash("fight log"))
    await club.gm.ask("gm undo")
    assert club.rows("SELECT outcome FROM fights") == [(None,)]


@pytest.mark.parametrize("system", SYSTEMS)
async def test_every_ready_made_mission_can_be_shown_and_copied_and_one_begun(club, system):
    await club.campaign("ru", system)
    titles = await club.gm.complete("mission launch", "mission")
    assert len(titles) == 3
    for number, title in enumerate(titles):
        assert "Можно запускать" in await club.gm.ask("mission show", mission=title)
        assert "Можно запускать" in await club.gm.ask("mission copy", mission=title, title=f"Копия {number}")
    await club.gm.ask("mission launch", mission=titles[0])
    assert "от Sealed Orders" in club.posts[0].content
    anna = await enlist(club, "Анна")
    await club.gm.tap(club.post_with("общий сбор"), "Начать")
    assert "🎯" in anna.dms[-1].content
