"""Choices, conditions and confirmations, for the open round, a later one and the standing order."""

from tests.support.club import labels, options, said

SIDES = {"Синие": ["Анна"], "Красные": ["Ганс", "Грета"]}


async def test_a_missing_target_or_amount_is_a_row_of_buttons(club):
    anna, *_ = await club.fight("ru", **SIDES)
    asked = await anna.write("*Анна вскидывает винтовку.*\n\nЗаявка: уклон 2, атака 2")
    assert labels(asked)[:2] == ["Ганс", "Грета"]
    sealed = said(await anna.tap(asked, "Грета"))
    assert "✅" in sealed and "Грет" in sealed and "вскидывает" in sealed
    asked = await anna.write("уклонение")
    assert labels(asked)[:3] == ["1", "2", "3"]
    assert "Уклонение 1" in said(await anna.tap(asked, "1"))


async def test_many_targets_are_a_menu(club):
    (anna,) = await club.ambush("Jaeger x7", ("Анна",), "ru")
    asked = await anna.write("атака 2, уклон 2")
    assert len(options(asked)) == 7
    sealed = said(await anna.pick(asked, options(asked)[-1]))
    assert "✅" in sealed and " 7" in sealed


async def test_a_condition_on_a_live_order_is_decided_at_once(club):
    anna, *_ = await club.fight("ru", **SIDES)
    assert "условие выполняется" in (await anna.write("если Ганс ещё жив, то уклон 2, иначе уклон 1")).content
    assert "условие не выполняется" in (await anna.write("если Ганс выбыл, то уклон 2, иначе уклон 1")).content
    refused = await anna.write("если Ганс выбыл, то атака 2 по Грете")
    assert "остаётся в силе: уклонение 1" in refused.content
    assert "✅" in said(await anna.tap(refused, labels(refused)[0]))


async def test_a_standing_and_a_queued_order_are_proposed_too(club):
    anna, *_ = await club.fight("ru", **SIDES)
    asked = await anna.write("по умолчанию: уклон 2, шмыгаю носом")
    assert "📌" in said(await anna.tap(asked, labels(asked)[0]))
    asked = await anna.write("на следующий раунд: уклон 2, атака 2")
    assert "Заявка в очереди" in said(await anna.tap(asked, "Грета"))
    assert club.rows("SELECT round_number FROM queued_orders") == [(2,)]
    assert club.rows("SELECT count(*) FROM orders") == [(0,)]


async def test_a_risky_order_is_queued_only_once_it_is_confirmed(club):
    anna, boris, hans = await club.fight("ru", Синие=["Анна", "Борис"], Красные=["Ганс"])
    asked = await anna.write("Раунд 2: атака 2 по Борису")
    assert club.rows("SELECT count(*) FROM queued_orders") == [(0,)]
    assert "Заявка в очереди" in said(await anna.tap(asked, labels(asked)[0]))
    for each in (anna, boris, hans):
        await each.write("уклон 2")
    assert "Принята заявка из очереди" in anna.dms[-1].content


async def test_an_untapped_choice_is_in_the_reminder_and_in_the_list(club):
    anna, *_ = await club.fight("ru", {"deadline": "4h"}, **SIDES)
    await anna.write("Раунд 3: уклон 1")
    await anna.write("уклон 2, атака 2")
    await club.env.advance_time(3.5 * 60 * 60)
    bell = anna.dm_with("🔔")
    assert "Заявка не принята" in bell.content
    listed = (await anna.tap(bell, "Все дела")).response
    assert "Подтвердить заявку" in listed.content and "есть заявка на раунд 3" in listed.content
    assert options(listed) == ["1. Подтвердить заявку"]
    opened = (await anna.pick(listed, "1.")).response
    assert "✅" in said(await anna.tap(opened, labels(opened)[0]))


async def test_a_wound_after_the_live_order_asks_afresh_and_the_list_names_that_and_an_absence(club):
    anna, hans, greta = await club.fight("ru", **SIDES)
    await greta.ask("away", span="3 дня")
    await anna.write("уклон 2\nРаунд 2: уклон 1")
    await club.gm.ask("gm wound", fighter="Анна", wound="serious")
    await club.gm.ask("gm resolve")
    listed = (await anna.user.slash("waiting")).response
    assert "Пересмотреть заявку" in listed.content
    assert "ранили" in said(await anna.pick(listed, "1."))
    assert "в отлучке" in said(await greta.user.slash("waiting"))
    assert "Подать заявку" in said(await hans.user.slash("waiting"))


async def test_the_list_names_a_text_that_names_no_fighter(club):
    await club.campaign("ru")
    await club.muster(Синие=["Анна"], Красные=["Ганс"])
    anna = club["Анна"]
    await anna.ask("character create", name="Вера")
    await anna.ask("fight join", side="Синие", character="Вера")
    await club.gm.ask("fight begin")
    await anna.write("уклон 2")
    listed = (await anna.user.slash("waiting")).response
    opened = (await anna.pick(listed, next(each for each in options(listed) if "чья" in each))).response
    assert "✅" in said(await anna.pick(opened, "Вера"))
