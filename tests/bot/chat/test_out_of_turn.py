"""Messages that give no order: last words, and radio or notes when no order can be taken."""

from tests.support.club import said

SIDES = {"Синие": ["Анна", "Борис"], "Красные": ["Ганс"]}
ASIDES = "отряду: уходим к реке\nМастеру: а мост цел?"


def heard(person, words):
    return sum(words in each.content for each in person.dms)


async def test_last_words_in_a_round_need_no_quotation_marks(club):
    anna, boris, hans = await club.fight("ru", **SIDES)
    await club.gm.ask("gm set", fighter="Анна", field="wounds", value="mortal")
    assert "✅" in (await anna.write("Передайте маме, что я не боялась")).content
    assert "Передайте маме" not in club.public
    await boris.write("уклон 2")
    await hans.write("уклон 2")
    assert "Передайте маме, что я не боялась" in club.public


async def test_last_words_after_the_fight_need_none_and_an_order_is_not_read_out(club):
    anna, _ = await club.fight("ru", Синие=["Анна"], Красные=["Ганс"])
    await club.gm.ask("gm set", fighter="Анна", field="wounds", value="mortal")
    await club.gm.ask("fight end")
    assert "в канал это сообщение не попало" in (await anna.write("уклон 2, атака 2 по Гансу")).content
    await anna.write("Мастеру: а мост цел?")
    await anna.write("Передайте маме, что я не боялась")
    assert "Передайте маме, что я не боялась" in club.posts[-1].content
    assert "мост" not in club.public and "уклон 2" not in club.public
    assert heard(club.gm, "а мост цел?") == 1


async def test_radio_and_notes_go_while_the_round_is_locked_and_the_preview_has_the_posts(club):
    anna, boris, hans = await club.fight("ru", {"review": True}, **SIDES)
    await anna.write("*Анна щурится на солнце.*\n\nЗаявка: уклон 2")
    await boris.tap(await boris.write("*Борис молча крестится.*\n\nЗаявка: уклон 2"), "Не публиковать пост")
    await hans.write("уклон 2")
    assert (heard(club.gm, "щурится"), heard(club.gm, "крестится")) == (1, 0)
    assert "Передано по рации" in (await anna.write(f"уклон 1\n{ASIDES}")).content
    assert [heard(each, "к реке") for each in (boris, club.gm, hans)] == [1, 1, 0]
    assert [heard(each, "мост цел") for each in (boris, club.gm, hans)] == [0, 1, 0]
    assert "щурится" not in club.public


async def test_a_late_message_gives_no_order_but_its_radio_goes(club):
    anna, boris, hans = await club.fight("ru", **SIDES)
    for each in (anna, boris, hans):
        await each.write("уклон 2")
    await anna.user.edit(anna.letter, f"уклон 1\n{ASIDES}")
    assert "Передано по рации" in anna.dms[-1].content
    assert [heard(each, "к реке") for each in (boris, hans)] == [1, 0]
    assert heard(club.gm, "мост цел") == 1
    assert club.rows("SELECT count(*) FROM orders") == [(3,)]


async def test_the_fallen_write_to_the_gm_but_have_no_radio(club):
    anna, boris, _ = await club.fight("ru", **SIDES)
    await club.gm.ask("gm wound", fighter="Анна", wound="fatal")
    assert "у выбывших из боя её нет" in (await anna.write(ASIDES)).content
    assert (heard(boris, "к реке"), heard(club.gm, "мост цел")) == (0, 1)
    assert "✅" not in said(await anna.user.slash("order", text="уклон 2"))
