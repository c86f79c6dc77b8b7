"""/check, as conversations."""

import re

import pytest

from rules.checks.reading import Party, Request, read
from rules.checks.rolling import Roll, succeeds
from rules.system import CheckDice
from tests.support.club import said


async def party(club, system="fairy-crisis", squad=None, **settings):
    await club.campaign("ru", system, **settings)
    await club.muster(Синие=["Анна", "Борис"])
    if squad:
        await club.gm.ask("gm npc", squad=squad)
        await club.gm.ask("fight begin")
    else:
        await club.gm.ask("fight end")
    return club["Анна"], club["Борис"]


async def rolled(person, text):
    result = await person.slash("check", text=text)
    assert not result.ephemeral, said(result)
    return said(result)


def totals(text):
    return [int(each) for each in re.findall(r": \*\*(-?\d+)\*\*", text)]


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("Perception against Troll", Request(Party("Perception"), Party("Troll"))),
        ("Мощь-10 против 90", Request(Party("Мощь", -10), 90)),
        ("Might vs. DC 12 +2, blind # the door", Request(Party("Might", 2), 12, "blind", "the door")),
        ("Анна: Удача + 5 против Т-34 −3 лично", Request(Party("Анна Удача", 5), Party("Т-34", -3), "private")),
    ],
)
def test_a_line_is_read(line, meant):
    assert read(line) == meant


def test_a_number_is_reached_and_an_opponent_beaten():
    roll = Roll(CheckDice(3, 100, 40), (1, 2, 2), 5)
    assert roll.total == 46
    assert [succeeds(roll, against) for against in (46, 47, roll)] == [True, False, False]


async def test_between_fights_against_an_enemy_a_character_and_a_number(club):
    anna, _ = await party(club, enemy_numbers="all")
    for line in ("Восприятие против Тролля", "Perception against Troll"):
        text = await rolled(anna, line)
        assert "Анна: Наблюдательность против Тролля** (из каталога)" in text
        own, theirs = totals(text)
        faces = re.findall(r"\((\d+) \\?\+ (\d+) \\?\+ (\d+)\)", text)[1]
        assert theirs == sum(map(int, faces)) // 3 + 30
        assert ("Успех" in text) == (own > theirs)
    for line in ("Мощь +10 против Подвижности Бориса", "Might +10 vs Борис's Mobility"):
        assert "Борис, Подвижность" in await rolled(anna, line)
    assert "Успех" in await rolled(anna, "Удача против 1")
    assert "Провал" in await rolled(club.gm, "Интеллект за Бориса против 900")
    assert "только мастер" in await anna.ask("check", text="Борис Мощь против 12")
    assert "кто бросает" in await club.gm.ask("check", text="Мощь против 12")
    assert "Поглощение" in await anna.ask("check", text="Харизма против 12")
    assert "против чего" in await anna.ask("check", text="Мощь против")
    assert "Восприятие" in await anna.complete("check", "text", "восп")
    assert "Мощь против Тролля" in await anna.complete("check", "text", "Мощь")
    assert "Мощь против Тролля Удача" in await anna.complete("check", "text", "Мощь против Тролля уд")


async def test_an_aerial_check_follows_the_orb_and_is_marked_as_assumed(club):
    anna, _ = await party(club, "aerial", "Егерь")
    assert "допущение" in await rolled(anna, "Восприятие против Егеря")
    for effect, modifier in (("none", 2), ("throughput_down", 1), ("flight_out", 0)):
        await club.gm.ask("gm set", fighter="Анна", field="effect", value=effect)
        text = await rolled(anna, "Полёт против 6")
        assert totals(text) == [int(re.search(r"1к10: \D*(\d+)", text)[1]) + modifier]


async def test_aura_damage_counts(club):
    anna, _ = await party(club, squad="Тролль")

    async def modifier():
        return int(re.search(r"/ 3 \\?\+ (\d+)", await rolled(anna, "Стабильность"))[1])

    whole = await modifier()
    await club.gm.ask("gm set", fighter="Анна", field="aura_critical", value="10")
    assert await modifier() == whole - 20


async def test_an_open_check_betrays_no_veiled_number_and_no_hidden_fighter(club):
    anna, boris = await party(club, squad="Тролль, Гончая в засаде", enemy_numbers="rough")
    await club.gm.ask("gm set", fighter="Тролль", field="might", value="7777")
    text = await rolled(anna, "Мощь против Troll")
    assert (len(totals(text)), "числа скрыты" in text, "каталога" in text) == (1, True, False)
    assert "7777" in club.gm.dms[-1].content
    assert totals(await rolled(club.gm, "Тролль Мощь против 12")) == []
    assert "7777" not in await anna.ask("check", text="Мощь против Тролля", secret=True)

    await club.gm.ask("gm set", fighter="Гончая", field="might", value="8888")
    assert "из каталога" in await rolled(anna, "Мощь против Гончей")
    assert "8888" in await club.gm.ask("check", text="Анна Мощь против Гончей лично")
    assert "Гонч" not in anna.dms[-1].content
    assert "скрытый боец" in await club.gm.ask("check", text="Гончая Мощь против Анны")
    assert not re.search("7777|8888", club.public + str([each.content for each in (*anna.dms, *boris.dms)]))


async def test_a_secret_check_reaches_its_readers_alone(club):
    anna, boris = await party(club)
    assert totals(await anna.ask("check", text="Удача против 50 # ПЕРВАЯ", secret=True))
    assert "ПЕРВАЯ" in club.gm.dms[-1].content
    assert totals(await anna.ask("check", text="Удача вслепую # ВТОРАЯ")) == []
    assert totals(club.gm.dm_with("ВТОРАЯ").content)
    await club.gm.ask("check", text="Анна Удача тайно # ТРЕТЬЯ")
    await club.gm.ask("check", text="Анна Удача лично # ЧЕТВЁРТАЯ")
    marks = "ПЕРВАЯ|ВТОРАЯ|ТРЕТЬЯ|ЧЕТВЁРТАЯ"
    assert re.findall(marks, str([each.content for each in anna.dms])) == ["ЧЕТВЁРТАЯ"]
    assert not re.search(marks, club.public + str([each.content for each in boris.dms]))
