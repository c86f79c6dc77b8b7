"""/challenge, in Russian."""

import pytest

from tests.support.club import labels, said
from tests.support.records import exported

DAY = 24 * 3600
ATTACKS = {"aerial": "атака 2", "fairy-crisis": "стреляю"}


async def challenged(club, **given):
    anna, hans = club["Анна"], club["Ганс"]
    await anna.ask("challenge", rival=hans.member, **given)
    return anna, hans, club.posts[-1]


async def duel(club, **given):
    anna, hans, offer = await challenged(club, **given)
    await hans.tap(offer, labels(offer)[0])
    return anna, hans


def running(club):
    return club.rows("SELECT count(*) FROM fights WHERE NOT over AND campaign_id IS NULL")[0][0]


@pytest.mark.parametrize("system", ATTACKS)
async def test_copies_fight_to_the_end_and_both_must_want_a_rematch(club, system):
    await club.campaign("ru", system)
    for name in ("Анна", "Ганс"):
        await club[name].ask("character create", name=name, **{"template": "trooper"} if system != "aerial" else {})
    anna, hans, offer = await challenged(club)
    before = [await exported(each, "character export") for each in (anna, hans)]
    assert "не вам" in said(await anna.tap(offer, "Принять вызов")) and not hans.dms
    await hans.tap(offer, "Принять вызов")
    assert "против Ганса" in club.posts[-1].content

    for _ in range(40):
        heard = len(hans.dms)
        for player, order in ((anna, ATTACKS[system]), (hans, "пас")):
            assert player is anna or len(hans.dms) == heard
            if "А вот так можно" in (answer := await player.write(order)).content:
                await player.tap(answer, labels(answer)[0])
        if not running(club):
            break
    assert anna.dm_with("### Раунд").content == hans.dm_with("### Раунд").content
    assert "Побеждает" in club.posts[-1].content and not club.reports
    assert before == [await exported(each, "character export") for each in (anna, hans)]
    assert (await exported(club.gm, "campaign export"))["fights"] == []

    for _ in range(2):
        await anna.tap(anna.dm_with("Реванш начнётся, когда кнопку"), "Реванш")
    assert not running(club) and sum("предлагает реванш" in each.content for each in hans.dms) == 1
    await hans.tap(hans.dm_with("предлагает реванш"), "Реванш")
    assert running(club) and club.fighter("Ганс")["status"] == "active" and "раунд 1" in anna.dms[-1].content


async def test_with_no_campaign_default_fighters_duel_and_one_gives_up(club):
    await club["Анна"].slash("language", language="ru")
    anna, hans = await duel(club, system="fairy-crisis")
    assert "Сокол" in anna.dms[-1].content
    assert "другую дуэль" in await anna.ask("challenge", rival=club["Вера"].member)
    await anna.slash("practice")
    assert running(club) == 2
    await hans.tap(hans.dms[-1], labels(hans.dms[-1])[-1])
    assert "Синие" in club.posts[-1].content and running(club) == 1


async def test_a_challenge_is_declined_or_lapses_and_an_idle_duel_ends(club):
    await club.campaign("ru")
    anna, hans, offer = await challenged(club)
    await hans.tap(offer, "Отказаться")
    assert "Дуэли не будет" in club.posts[-1].content
    *_, offer = await challenged(club)
    await club.env.advance_time(DAY + 1)
    assert "больше суток" in said(await hans.tap(offer, "Принять вызов")) and not hans.dms
    await duel(club)
    await anna.write("атака 2")
    await club.env.advance_time(DAY + 1)
    assert all("без победителя" in each.dms[-1].content for each in (anna, hans)) and not running(club)


async def test_a_real_fight_comes_first_and_the_copy_has_the_characters_spells(club):
    await club.campaign("ru")
    await club.muster(Синие=["Анна"], Красные=["Ганс"])
    await club.gm.ask("gm set", fighter="Анна", field="spells", value="flight, shield, artillery, bayonet")
    anna, _ = await duel(club)
    assert "bayonet" in club.fighter("Анна")["orb"]["spells"]
    await club.env.advance_time(60)
    await club.gm.ask("fight begin")
    receipt = await anna.write("атака 2")
    assert "Заявка принята" in receipt.content and "Rhine" in receipt.content


async def test_erasing_one_duellist_ends_the_duel(club):
    await club.campaign("ru")
    anna, hans = await duel(club)
    shown = await hans.slash("privacy")
    for _ in range(2):
        shown = await hans.tap(shown.response, labels(shown.response)[-1])
    assert "Соперник ушёл" in anna.dms[-1].content and club.rows("SELECT * FROM fights") == []
