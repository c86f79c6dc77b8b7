"""Enemies that choose for themselves, and the practice duel."""

import threading

import pytest

from rules.games import GAMES
from tests.support.club import labels, said


def played(club, number=1):
    query = (
        "SELECT name, body FROM orders JOIN seats ON seats.id = seat_id JOIN rounds ON rounds.id = orders.round_id"
        " WHERE number = ? AND phase = 'resolved' AND seats.user_id IS NULL"
    )
    return dict(club.rows(query, number))


async def test_a_squad_with_a_temperament_needs_no_orders_and_can_be_overruled(club):
    (anna,) = await club.ambush("Jaeger x2")
    await club.gm.ask("gm set", fighter="Anna", field="orb", value="20/60")
    assert "reckless" in await club.gm.ask("gm temper", temperament="reckless")
    await anna.write("evade 2, shield 20")
    assert all("Anna" in order for order in played(club).values())
    assert "decides alone (reckless)" in club.gm.dm_with("round 2").content
    await club.gm.ask("gm repair", fighter="1")
    assert "Sealed" in (await club.gm.write("1: retreat 1")).content
    await anna.write("same again")
    await anna.write("same again")
    assert ["retreat" in played(club, number)["Jaeger 1"] for number in (2, 3)] == [True, False]
    await club.gm.ask("gm temper", temperament="none", fighters="2")
    await anna.write("same again")
    assert "⏳ the GM" in (await club.board()).content


@pytest.mark.parametrize("temperament", ["rookie", "cautious", "reckless", "ace"])
async def test_neither_sealed_orders_nor_the_dice_change_an_enemys_choice(club, temperament):
    (anna,) = await club.ambush("Rifleman")
    await club.gm.ask("gm npc", squad="Jaeger x3", temperament=temperament)
    await club.gm.ask("gm remove", fighter="Rifleman")
    choices, seeds = [], set()
    for order in ("hover, attack #2 2, attack #2 2", "evade 2, shield 2", "retreat 2"):
        club.rows("UPDATE rounds SET whim = 'the same' WHERE phase = 'open'")
        seeds.update(club.rows("SELECT seed FROM rounds WHERE phase = 'open'"))
        await anna.write(order)
        choices.append(played(club))
        await club.gm.ask("gm undo")
    assert (len(seeds), len(choices[0])) == (3, 3)
    assert choices[0] == choices[1] == choices[2]


async def test_an_enemy_thinks_off_the_event_loop(club, monkeypatch):
    game, threads = GAMES["aerial"], []
    choose = game.choose
    monkeypatch.setattr(game, "choose", lambda *given: threads.append(threading.current_thread()) or choose(*given))
    (anna,) = await club.ambush("Jaeger")
    await club.gm.ask("gm temper", temperament="ace")
    await anna.write("evade 2")
    assert len(threads) == 1
    assert threads[0] is not threading.main_thread()


@pytest.mark.parametrize(
    ("language", "system", "order", "over"),
    [("en", "aerial", "attack #1 2", "The fight is over"), ("ru", "fairy-crisis", "без защиты", "Бой окончен")],
)
async def test_a_practice_duel_is_private_teaches_and_touches_no_campaign(club, language, system, order, over):
    anna = club["Anna"]
    await anna.ask("language", language=language)
    await anna.ask("practice", system=system, temperament="ace")
    assert "🎓" in anna.dms[-1].content
    for _ in range(25):
        await anna.write(order)
        if any(over in each.content for each in anna.dms):
            break
    assert labels(anna.dms[-1])[0] in ("Another duel", "Ещё дуэль")
    report = anna.dm_with(over)
    assert "👁️" in report.content
    assert club.public == ""
    assert club.rows("SELECT (SELECT count(*) FROM campaigns), (SELECT count(*) FROM characters)") == [(0, 0)]
    await anna.tap(anna.dms[-1], labels(anna.dms[-1])[0])
    assert club.rows("SELECT over FROM fights") == [(0,)]


async def test_practice_never_takes_an_order_meant_for_a_real_fight(club):
    anna, _ = await club.fight()
    await anna.user.slash("practice")
    prompt = anna.dms[-1]
    assert "Who is this order for?" in (await anna.write("evade 2")).content
    await anna.tap(prompt, "End the practice")
    assert "Sealed** · Anna" in (await anna.write("evade 2")).content
    assert "expired" in said(await anna.tap(prompt, "Order form"))


async def test_deleting_ones_data_deletes_the_practice_duel(club):
    anna = club["Anna"]
    await anna.user.slash("practice")
    await anna.write("evade 2")
    shown = (await anna.user.slash("privacy")).response
    assert (await anna.tap(shown, labels(shown)[0])).response.attachments
    warning = (await anna.tap(shown, labels(shown)[1])).response
    await anna.tap(warning, labels(warning)[0])
    assert club.rows("SELECT (SELECT count(*) FROM fights), (SELECT count(*) FROM rounds)") == [(0, 0)]
