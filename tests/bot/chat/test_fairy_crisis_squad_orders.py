"""A squad's orders and new spells, typed and built in the form."""


async def at_the_gate(club):
    await club.campaign("ru", "fairy-crisis")
    gm, vera = club.gm, club["Вера"]
    await gm.ask("fight open")
    await vera.ask("character create", name="Вера", template="mage")
    await vera.ask("fight join")
    await gm.ask("gm place", name="ворота")
    await gm.ask("gm npc", squad="Тролль")
    await gm.ask("gm place", name="мост", to="ворота", metres=8, fighters="Тролль")
    await gm.ask("gm place", name="мельница", to="мост", metres=30)
    await gm.ask("fight begin")
    return vera


async def test_an_order_that_lacks_a_step_is_offered_with_it(club):
    vera = await at_the_gate(club)
    await vera.write("Бегу к мельнице и там занимаю укрытие")
    assert "движение → мельница, остановиться, занять укрытие" in vera.dms[-1].content
    await vera.write("запускаю луч в тролля")
    assert "сплести луч, наполнить луч, запустить луч на Тролля" in vera.dms[-1].content


async def test_a_quoted_name_is_the_spells_and_no_speech(club):
    vera = await at_the_gate(club)
    await vera.write("Вера закрывает глаза.\n\nПлету заклинание «Игла»: свет + дальность, в тролля")
    receipt = vera.dms[-1].content
    assert "Заявка принята" in receipt and "**Игла**: Произв. 30, мана 20" in receipt and "💬" not in receipt
    await vera.write("плету заклинание «Жало» из света и дальности и жахаю этим тролля")
    assert "сплести заклинание «Жало»: Свет + Дальность" in vera.dms[-1].content


async def test_the_form_asks_for_the_players_own_words(club):
    vera = await at_the_gate(club)
    await vera.tap(vera.dms[-1], "Форма заявки")
    await vera.fill(await vera.pick(vera.dms[-1], "взаимодействовать"), "рычаг у ворот")
    await vera.pick(vera.dms[-1], "✨ новое заклинание: Свет")
    await vera.pick(vera.dms[-1], "➕ добавить элемент: Дальность")
    await vera.fill(await vera.pick(vera.dms[-1], "✏️ дать заклинанию имя"), "Игла")
    await vera.pick(vera.dms[-1], "сотворить Иглу на Тролля")
    for part in ("взаимодействие: рычаг у ворот", "**Игла**: Произв. 30", "запустить Иглу на Тролля"):
        assert part in vera.dms[-1].content
