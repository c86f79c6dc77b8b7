"""After a win, in Russian: the open field, and errands between fights."""

import tomllib

from rules.scenario.file import scenario_from
from rules.scenario.verification import verify
from tests.support.club import labels, said
from tests.support.records import download, edit_state, exported, upload

OPEN = "Оставить поле открытым"
HOUR = 3600


async def sheet(person):
    return (await exported(person, "character export"))["sheet"]


async def things(person):
    return {item["key"]: item.get("count", 1) for item in (await sheet(person))["items"]}


async def beat_a_goblin(club, **settings):
    """Boris is hurt, and the goblin lies dead with a letter."""
    await club.campaign("ru", "fairy-crisis", **settings)
    gm = club.gm
    await gm.ask("fight open")
    for name, template in {"Борис": "trooper", "Мира": "mage"}.items():
        await club[name].ask("character create", name=name, template=template)
        await club[name].ask("fight join", side="Агенты")
    await gm.ask("gm npc", squad="Гоблин", temperament="cautious")
    await gm.ask("gm set", fighter="Гоблин", field="items", value="+«письмо»")
    await gm.ask("gm set", fighter="Борис", field="items", value="+аптечка")
    await gm.ask("fight begin")
    await club["Борис"].write("пас")
    await club["Мира"].write("пас")
    await gm.ask("gm heal", fighter="Мира")
    await gm.ask("gm heal", fighter="Борис")
    await gm.ask("gm wound", fighter="Борис", wound="60")
    await gm.ask("gm set", fighter="Гоблин", field="status", value="dead")
    return club["Борис"], club["Мира"]


async def win_in_the_air(club, dice=None, **settings):
    """Anna shoots Hans dead, and Vera's orb bursts in the same round."""
    await club.campaign("ru", **settings)
    await club.gm.ask("fight open")
    for name, side in {"Анна": "Синие", "Вера": "Синие", "Ганс": "Красные"}.items():
        await club[name].ask("character create", name=name)
        await club[name].ask("fight join", side=side)
    await club.gm.ask("gm set", fighter="Анна", field="spells", value="flight, shield, artillery, catch")
    await club.gm.ask("gm set", fighter="Ганс", field="shield", value="0")
    await club.gm.ask("fight begin")
    await club.pin({"Анна/hit/1": "10", "Анна/damage/1": "6", "Ганс/wound": "10", "Вера/overheat": "10"})
    await club["Анна"].write("атака Ганс 2")
    await club["Вера"].tap(risky := await club["Вера"].write("щит 5"), labels(risky)[0])
    await club["Ганс"].write("зависаю")
    assert (club.fighter("Ганс")["status"], club.fighter("Вера")["status"]) == ("dead", "falling")
    return club["Анна"], club["Вера"]


async def test_a_comrade_is_healed_on_the_open_field_and_the_record_holds(club):
    boris, mira = await beat_a_goblin(club)
    ending, hurt = club.post_with("Побеждает"), club.fighter("Борис")["body_damage"]
    assert "мастер" in said(await boris.tap(ending, OPEN)).lower()
    await club.gm.tap(ending, OPEN)
    assert "заявкой" in await mira.ask("party heal", comrade="Борис", remedy="исцеление")
    await mira.write("исцеление на Бориса")
    await boris.write("обыскиваю гоблина и забираю всё")
    assert club.fighter("Борис")["body_damage"] < hurt and "письмо" in await things(boris)

    await club.gm.ask("gm undo")
    assert club.fighter("Борис")["body_damage"] == hurt and "письмо" not in await things(boris)
    await mira.write("исцеление на Бориса")
    await boris.write("пас")
    assert "уже есть победитель" in await club.gm.ask("fight end", winner="Противник")
    await club.gm.tap(await club.board(), "Закрыть поле")
    assert "Поле закрыто" in club.public and club.public.count("Побеждает") == 1
    assert "✅" in await club.gm.ask("fight verify")
    files = await download(await club.gm.slash("fight log"))
    story, record = files["md"], files["toml"]
    assert "Поле закрыто" in story and verify(scenario_from(tomllib.loads(record))).ok


async def test_an_idle_player_is_waited_for_once_and_an_idle_field_closes(club):
    boris, _ = await beat_a_goblin(club, open_field=True, on_timeout="wait")
    assert "Поле остаётся открытым" in club.public and OPEN not in club.public
    await boris.write("обыскиваю гоблина")
    assert len(club.reports) == 1
    await club.env.advance_time(HOUR / 4 - 60)
    assert len(club.reports) == 1
    await club.env.advance_time(120)
    assert len(club.reports) == 2
    await boris.write("беру письмо у гоблина")
    assert len(club.reports) == 3
    await club.env.advance_time(24 * HOUR + 1)
    assert "Поле закрыто" in club.public and club.rows("SELECT over FROM fights") == [(1,)]


async def test_a_mage_who_fell_in_the_winning_round_is_caught(club):
    anna, vera = await win_in_the_air(club)
    card = club.gm.dm_with("Чем это кончится")
    await club.gm.ask("fight field")
    assert "Заявка принята" in (await anna.write("ловлю Веру")).content
    assert club.fighter("Вера")["status"] == "rescued"
    await club.gm.tap(card, "Гибель")
    assert club.fighter("Вера")["status"] == "rescued"
    await anna.write("пас")
    assert "Поле закрыто" in club.public and "✅" in await vera.ask("fight verify")

    await anna.ask("party recover", body="Ганс")
    assert "Анна выносит Ганса" in club.posts[-1].content and f"<@{club['Ганс'].id}>" in club.posts[-1].content
    assert "уже вынесли" in await anna.ask("party recover", body="Ганс")
    assert "нет вещей" in await anna.ask("party loot")
    assert "поле не осталось" in await club["Ганс"].ask("party recover", body="Вера")


async def test_a_fall_that_the_gm_has_ruled_on_cannot_be_caught(club):
    await win_in_the_air(club)
    await club.gm.tap(club.gm.dm_with("Чем это кончится"), "Жёсткая посадка")
    await club.gm.ask("fight field")
    assert not club.fighter("Вера")["catchable"]


async def test_a_rerun_that_takes_the_win_away_resumes_the_fight(club):
    await win_in_the_air(club, open_field=True)
    await club.gm.ask("gm rerun", fighter="Анна", field="damage/1", value="5")
    assert "поле открыто" in (await club.board()).content
    await club.gm.ask("gm rerun", fighter="Ганс", field="wound", value="1")
    assert "поле открыто" not in (await club.board()).content
    assert "Заявка принята" in (await club["Ганс"].write("атака Анна 1")).content


async def test_the_losers_of_an_objective_withdraw_and_the_dying_are_heard_once(club):
    anna, vera, hans = await club.fight("ru", {"open_field": True}, Синие=["Анна", "Вера"], Красные=["Ганс"])
    objectives = [{"side": "Синие", "kind": "survive", "rounds": 1}]
    edit_state(club, lambda state: state.update(mission={"objectives": objectives}))
    await club.gm.ask("gm set", fighter="Вера", field="shield", value="0")
    await club.pin({"Ганс/hit/1": "10", "Ганс/damage/1": "1", "Вера/wound": "9"})
    for player, order in ((anna, "пас"), (vera, "пас"), (hans, "атака Вера 1")):
        await player.write(order)
    assert "С поля отступают: Ганс" in club.public and club.fighter("Вера")["status"] == "dying"
    await club.env.advance_time(3)
    assert "только победившая" in await hans.ask("fight join")
    await club.gm.ask("fight open")
    assert sum("хватит дыхания" in each.content for each in vera.dms) == 1
    await vera.write("Прощайте, друзья")
    assert "Прощайте, друзья" in club.public


async def test_healing_by_command_costs_what_it_does_in_a_round(club):
    boris, mira = await beat_a_goblin(club)
    before, mana, kits = await sheet(boris), (await sheet(mira))["mana"], (await things(boris))["medkit"]
    assert "укажите что-то одно" in await mira.ask("party heal", comrade="Борис")
    assert "ничего не потрачено" in await boris.ask("party heal", comrade="Мира")
    assert "Мира" in await boris.ask("party heal", character="Мира") and (await sheet(mira))["mana"] == mana
    assert "healing" in await mira.complete("party heal", "remedy")

    await mira.ask("party heal", comrade="Борис", remedy="исцеление")
    assert f"<@{boris.id}>" in club.posts[-1].content
    assert (await sheet(mira))["mana"] == mana - 20
    assert (await sheet(boris))["body_damage"] == max(0, before["body_damage"] - 50)
    await club.gm.ask("gm wound", fighter="Борис", wound="60")
    await boris.ask("party heal")
    assert (await things(boris))["medkit"] == kits - 1
    assert "Мира лечит Бориса" in await club.gm.ask("gm audit")


async def test_each_thing_is_looted_once_and_can_be_handed_on(club):
    boris, mira = await beat_a_goblin(club)
    assert "письмо" in await boris.ask("party loot")
    await club.gm.ask("fight field", action="forbid")
    assert "запретил" in await boris.ask("party loot", body="Гоблин")
    await club.gm.ask("party loot", body="Гоблин", item="лук", character="Борис")
    await club.gm.ask("fight field", action="allow")
    await boris.ask("party loot", body="Гоблин", item="письмо")
    assert {"bow", "письмо"} <= set(await things(boris))
    assert "нет ничего под названием" in await mira.ask("party loot", body="Гоблин", item="письмо")

    await boris.ask("party hand", comrade="Мира", item="письмо")
    assert "письмо" in await things(mira) and "письмо" not in await things(boris)
    await club.gm.ask("fight field")
    carriers = [name for name in ("Борис", "Мира", "Гоблин") if "письмо" in str(club.fighter(name)["items"])]
    assert carriers == ["Мира"]


async def test_a_looted_field_verifies_and_moves_to_another_channel(club):
    anna, _ = await win_in_the_air(club)
    await anna.ask("party recover", body="Ганс")
    assert "✅" in await anna.ask("fight verify")
    file = await exported(club.gm, "campaign export")
    club.channel = club.guild.create_text_channel("elsewhere")
    await upload(club.gm, "campaign import", file)
    assert "✅" in await club.gm.ask("fight verify")
    assert "уже вынесли" in await anna.ask("party recover", body="Ганс")


async def test_a_dm_after_the_fight_is_answered_in_its_language(club):
    anna, _ = await win_in_the_air(club)
    for text in ("а что дальше?", "ok?"):
        assert "Сейчас ни один раунд" in (await anna.write(text)).content
    await club["Пётр"].slash("help")
    assert "Сейчас ни один раунд" in (await club["Пётр"].write("как играть?")).content
