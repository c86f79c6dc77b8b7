"""Whispers, answers in words, and a card's questions in any order."""

import pytest

from tests.bot.chat.test_privacy import database, forget
from tests.support.club import labels, options, said
from tests.support.records import download, exported, upload

both_games = pytest.mark.parametrize(("system", "idle"), [("aerial", "парение"), ("fairy-crisis", "пас")])


async def skirmish(club, system="aerial"):
    await club.campaign("ru", system)
    await club.muster(Синие=["Анна", "Борис"], Красные=["Ганс"])
    await club.gm.ask("fight begin")
    return club["Анна"], club["Борис"], club["Ганс"]


async def all_seen_by(person):
    """The channel, their DMs, their log, their whispers and their copy of their data."""
    log = await person.slash("fight log")
    own = await person.tap((await person.slash("privacy")).response, "Download my data")
    attached = [(await each.read()).decode() for result in (log, own) for each in result.response.attachments]
    return "\n".join([person.club.public, await person.ask("whisper"), *attached, *(dm.content for dm in person.dms)])


@both_games
async def test_a_whisper_reaches_its_readers_and_nobody_else(club, system, idle):
    anna, boris, hans = await skirmish(club, system)
    assert await club.gm.complete("whisper", "to") == ["Анна", "Борис", "Ганс", "Синие", "Красные", "Все"]
    assert await anna.complete("whisper", "to") == []
    await club.gm.ask("whisper", to="Анна", text="МЕТКА1")
    await club.gm.ask("whisper", to="синие", text="МЕТКА2")
    await club.restart()
    await anna.fill(await anna.tap(anna.dm_with("МЕТКА2"), "Ответить"), "МЕТКА3")
    assert "Анна → мастер" in club.gm.dm_with("МЕТКА3").content
    await club.gm.fill(await club.gm.tap(club.gm.dm_with("МЕТКА3"), "Ответить"), "МЕТКА4")
    assert "только мастеру" in await hans.ask("whisper", to="Анна", text="эй")
    for player in (anna, boris, hans):
        await player.write(idle)
    await club.gm.ask("fight end")
    seen = [await all_seen_by(each) for each in (anna, boris, hans)]
    assert [[number for number in "1234" if f"МЕТКА{number}" in text] for text in seen] == [list("1234"), ["2"], []]
    story, *_, private = [await each.read() for each in (await anna.slash("fight log")).response.attachments]
    assert ("МЕТКА" in story.decode(), private.decode().count("МЕТКА")) == (False, 4)


@both_games
async def test_a_card_is_answered_in_any_order_and_in_words(club, system, idle):
    anna, boris, hans = await skirmish(club, system)
    await anna.write(f"{idle}\nдействие: машет флагом\nдействие: свистит\nмастеру: ищу ТАЙНИК")
    await boris.write(f"{idle}\nдействие: чихает")
    await hans.write(idle)
    gm, old = club.gm, (await club.gm.slash("gm card")).response

    def card():
        return gm.dm_with("решать вам")

    await gm.pick(card(), "🎭 Борис")
    await gm.tap(card(), "Не выходит")
    assert "Не выходит" in club.post_with("чихает").content
    await gm.pick(card(), "🔒 Анна")
    await gm.fill(await gm.tap(card(), "Ответить лично"), "МЕТКА под камнем")
    assert "ТАЙНИК" in anna.dm_with("МЕТКА").content
    assert len(options(card())) == 1
    await gm.pick(card(), "🎭 Анна, у всех на виду: свистит")
    await gm.fill(await gm.tap(card(), "Ответить при всех"), "Отзывается эхо")
    assert "свистит" in club.post_with("Отзывается эхо").content
    assert labels((await gm.tap(old, "Получается")).response) == []
    assert "Получается" in club.post_with("машет флагом").content
    await gm.ask("fight end")
    assert "Отзывается эхо" in (await download(await hans.slash("fight log")))["md"]
    for other in (boris, hans):
        assert "МЕТКА" not in await all_seen_by(other)
    assert "✅" in await gm.ask("fight verify")


async def test_a_note_is_answered_from_its_own_message_and_aloud_it_is_not_quoted(club):
    anna, _, _ = await skirmish(club)
    await anna.write("мастеру: где ТАЙНИК?")
    note = club.gm.dm_with("ТАЙНИК")
    await club.gm.fill(await club.gm.tap(note, "Ответить лично"), "Под мостом")
    await club.gm.fill(await club.gm.tap(note, "Ответить при всех"), "Анна озирается")
    assert "Мастер → Анна" in anna.dm_with("Под мостом").content
    assert [mark in club.public for mark in ("озирается", "ТАЙНИК", "мостом")] == [True, False, False]
    await club.gm.ask("gm set", fighter="Анна", field="hidden", value="yes")
    assert "выдаст" in said(await club.gm.tap(note, "Ответить при всех"))


async def test_between_fights_only_those_who_agreed_get_a_dm_and_the_rest_can_fetch_it(club):
    await club.campaign("ru")
    anna, boris = club["Анна"], club["Борис"]
    await anna.ask("character create", name="Анна")
    await club.gm.ask("character create", name="Борис")
    await club.gm.ask("character give", name="Борис", user=boris.member)
    assert "нет согласия" in await club.gm.ask("whisper", to="Все", text="МЕТКА")
    assert ("МЕТКА" in anna.dms[-1].content, boris.dms) == (True, [])
    fetched = await boris.slash("whisper")
    assert fetched.ephemeral
    await boris.fill(await boris.tap(fetched.response, "Ответить"), "Слышу", private=False)
    assert "Борис → мастер" in club.gm.dm_with("Слышу").content
    club.env.inject_error("POST", f"/channels/{anna.user.dm_channel.id}/messages", status=403, code=50007, times=1)
    await club.gm.ask("whisper", to="Анна", text="Не дойдёт")
    assert "закрыты личные" in club.gm.dms[-1].content
    assert "закрыты личные" in await club.gm.ask("whisper", to="Анна", text="Ещё")
    assert "Не дойдёт" in await anna.ask("whisper")
    assert "МЕТКА" not in club.public


async def test_whispers_travel_with_the_campaign_and_are_erased(club):
    anna, _ = await club.fight()
    await club.gm.ask("whisper", to="Anna", text="FORANNA")
    await club.gm.ask("whisper", to="Hans", text="FORHANS")
    await anna.ask("whisper", text="FROMANNA")
    saved = await exported(club.gm, "campaign export")
    club.channel = club.guild.create_text_channel("elsewhere")
    assert "is imported" in await upload(club.gm, "campaign import", saved)
    assert "FORANNA" in await anna.ask("whisper")
    await forget(anna)
    assert [mark in database(club) for mark in ("FORANNA", "FROMANNA", str(anna.id), "FORHANS")] == [
        False,
        False,
        False,
        True,
    ]
