"""A whole Fairy Crisis fight in Russian: a mined bridge, an ambush at the mill, and a letter on a body."""

from tests.support.club import labels
from tests.support.records import exported

SQUAD = {"Вера": "scout", "Борис": "trooper", "Мира": "mage"}
COURIER, ESCORT = "Гоблин 1", "Гоблин 2"
MOST_ROUNDS = 12


async def lay_the_ambush(club):
    await club.campaign("ru", "fairy-crisis")
    gm = club.gm
    await gm.ask("fight open")
    for name, template in SQUAD.items():
        await club[name].ask("character create", name=name, template=template)
        await club[name].ask("fight join", side="Агенты")
    await gm.ask("gm place", name="ворота")
    await gm.ask("gm npc", squad="Гоблин x2", temperament="reckless")
    await gm.ask("gm place", name="мост", to="ворота", metres=10, item="мина")
    await gm.ask("gm place", name="мельница", to="мост", metres=12, fighters=f"{COURIER}, {ESCORT}")
    await gm.ask("gm set", fighter=COURIER, field="items", value="+«письмо»")
    await gm.ask("gm set", fighter=ESCORT, field="items", value="+«карта»")
    for enemy in (COURIER, ESCORT):
        await gm.ask("gm set", fighter=enemy, field="hidden", value="да")
    await gm.ask("fight begin")


async def play(club, *orders):
    """One round, in which the GM writes nothing. Gives the receipts and the report."""
    played = len(club.reports)
    receipts = [(await club[name].write(order)).content for name, order in zip(SQUAD, orders, strict=True)]
    assert all("Заявка принята" in each for each in receipts), receipts
    assert len(club.reports) == played + 1
    return receipts, club.reports[-1].content


async def bring_down(club, enemy, ordinal):
    """Whoever is told that their gun is empty or jammed takes the order that is offered instead."""
    while club.fighter(enemy)["status"] == "active":
        assert len(club.reports) < MOST_ROUNDS
        played = len(club.reports)
        for name in SQUAD:
            answer = await club[name].write(f"стреляю {ordinal} гоблина дважды")
            if "А вот так можно" in answer.content:
                await club[name].tap(answer, labels(answer)[0])
        assert len(club.reports) == played + 1


async def test_a_squad_scouts_the_bridge_beats_the_ambush_and_loots_a_letter(club):
    await lay_the_ambush(club)
    vera, gm = club["Вера"], club.gm
    assert "Гоблин" not in vera.dms[-1].content and "⚠️" not in vera.dms[-1].content

    receipts, report = await play(club, "проверяю мост на мины", "в укрытие, держу мост под прицелом", "в укрытие")
    assert "держать под прицелом → мост" in receipts[1]
    assert vera.dm_with("замечает у моста мину") and "мину" not in club.public
    # Boris named no target, and his kept shot went to whoever sprang the ambush.
    assert "засад" in report.lower() and "винтовка 4/5" in await vera.ask("fight status")

    receipts, report = await play(
        club,
        "Вера ползёт вдоль перил.\n\nЗаявка: обезвреживаю мину на мосту",
        "стреляю в первого гоблина",
        "плету «Иней» из мороза, света и дальности и кидаю в первого гоблина",
    )
    assert "**Иней**: Произв. 55, мана 35, энергоурон 30, ОД −3" in receipts[2]
    assert "Инеем" in report and "⚠️" not in vera.dms[-1].content
    assert "Иней" in gm.dm_with("Записать его в лист?").content

    await bring_down(club, COURIER, "в первого")
    assert "письмо" not in club.public
    await play(club, "бегу к телу первого гоблина, обыскиваю его и забираю всё", "пас", "пас")
    assert "письмо" in vera.dm_with("находит у Гоблина 1").content

    await bring_down(club, ESCORT, "во второго")
    assert "Побеждает сторона «Агенты»" in club.reports[-1].content
    assert any(club.fighter(name)["body_damage"] for name in SQUAD)

    await gm.tap(club.reports[-1], "Оставить поле открытым")
    assert "Поле за вами" in vera.dms[-1].content
    await play(club, "бегу к телу второго гоблина, обыскиваю его и забираю всё", "пас", "пас")
    await play(club, "пас", "пас", "пас")
    assert "Поле закрыто" in club.public
    items = str((await exported(vera, "character export"))["sheet"]["items"])
    assert "письмо" in items and "карта" in items
    assert "✅" in await gm.ask("fight verify")
