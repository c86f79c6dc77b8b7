"""A GM lays out roads, a mine and a letter, and a player runs along them."""

import re

from tests.support.records import download


async def test_a_runner_meets_the_mine_that_the_gms_troll_walks_over(club):
    await club.campaign("ru", "fairy-crisis", house_rule="luck=false")
    gm, vera = club.gm, club["Вера"]
    await gm.ask("fight open")
    await vera.ask("character create", name="Вера", template="trooper")
    await vera.ask("fight join")
    await gm.ask("gm place", name="ворота")
    await gm.ask("gm place", name="двор", to="ворота", metres=12)
    assert "отдана стороне" in await gm.ask("gm place", name="мост", to="двор", metres=10, item="мина")
    await gm.ask("gm npc", squad="Тролль")
    await gm.ask("gm place", name="мельница", to="мост", metres=12, fighters="Тролль")
    assert "Может быть, «мина»?" in await gm.ask("gm place", name="мост", item="минна")
    assert "сюжетный предмет" in await gm.ask("gm place", name="мельница", item="письмо")
    assert "ничья" in await gm.ask("gm place", name="мельница", item="мина", side="none")
    await gm.ask("gm set", fighter="Тролль", field="speed", value="30")
    await gm.ask("gm set", fighter="Вера", field="speed", value="25")
    await gm.ask("fight begin")
    assert "мельница 34 м" in vera.dms[-1].content.replace("\xa0", " ")

    await gm.write("Тролль: иду во двор")
    await vera.write("пас")
    assert (club.fighter("Тролль")["place"], club.fighter("Тролль")["body_damage"]) == ("двор", 0)

    logs = await download(await vera.slash("fight log"))
    assert sorted(logs) == ["bbcode.txt", "html", "md"]
    heard = [club.public, *logs.values(), *(each.content for each in vera.dms), await vera.ask("fight status")]
    assert not re.search(r"\bмин[аеуы]\b|\bmine\b", "\n".join(heard), re.IGNORECASE)

    await gm.write("Тролль: пас")
    assert "Маршрут: двор → мост → мельница" in (await vera.write("бегу к мельнице")).content
    runner = club.fighter("Вера")
    assert (runner["heading"], runner["metres_left"]) == ("мельница", 9)
    assert runner["body_damage"] > 0
