"""An order goes to the round and the fight that it was written for."""

from datetime import timedelta

import pytest

from bot.table.base.caller import Caller
from bot.table.inbox import Dm, receive
from bot.table.rounds import due_rounds
from tests.support.club import labels, options, said

HOUR = 60 * 60


def sealed(club):
    return club.rows("SELECT count(*) FROM orders JOIN rounds ON id = round_id WHERE phase = 'open' AND body NOT NULL")[
        0
    ][0]


@pytest.mark.parametrize(
    "text",
    [
        "Round 1: attack Hans 2",
        "**Round 1** attack Hans 2",
        "Anna: R1: attack Hans 2",
        "first round - attack Hans 2",
        "Заявка на 1-й раунд: атака 2",
        '"Take that!" Round 1: attack Hans 2',
    ],
)
async def test_an_order_for_a_closed_round_is_not_sealed_for_the_next(club, text):
    anna, _ = await club.fight()
    await club.gm.ask("gm resolve")
    answer = await anna.write(text)
    assert answer.content.startswith("⌛")
    assert sealed(club) == 0


async def test_an_order_for_a_later_round_never_replaces_this_ones_until_a_tap(club):
    anna, _ = await club.fight("ru", Синие=["Анна"], Красные=["Ганс"])
    assert "Заявка принята" in (await anna.write("Раунд 1: уклонение 2")).content
    answer = await anna.write("Раунд 2: удаление 2")
    assert "Заявка в очереди** · Анна · раунд 2" in answer.content
    assert "в силе: уклонение 2" in (await anna.write("Раунд 0: удаление 1")).content
    answer = await anna.write("Раунд 2: удаление 2")
    assert labels(answer)[-1] == "Это на раунд 1"
    assert "Заявка принята" in said(await anna.tap(answer, "Это на раунд 1"))
    assert club.rows("SELECT * FROM queued_orders") == []


async def test_the_heading_binds_a_command_and_a_squad_too(club):
    (anna,) = await club.ambush("Jaeger x2")
    assert "Queued** · Anna · round 2" in said(await anna.user.slash("order", text="Round 2: evade 2"))
    assert "marked for round 3" in (await club.gm.write("Round 3: evade 2")).content
    assert "marked for round 3" in (await club.gm.write("1: evade 1; 2: round 3 - evade 2")).content
    assert sealed(club) == 0


async def test_a_short_name_addresses_a_fighter_and_an_orders_word_does_not(club):
    await club.campaign("ru")
    await club.gm.ask("fight open")
    anna = club["Anna"]
    for name, side in (("Таня Дегуршафф", "Синие"), ("Щит Империи", "Красные")):
        await anna.ask("character create", name=name)
        await anna.ask("fight join", character=name, side=side)
    await club.gm.ask("fight begin")
    assert "Заявка принята** · Таня Дегуршафф" in (await anna.write("Таня: уклонение 2")).content
    assert "За кого" in (await anna.write("Щит: 2")).content


async def test_a_real_fight_comes_before_a_practice_that_was_left(club):
    anna, _ = await club.fight()
    await anna.ask("practice")
    asked = await anna.write("evade 2")
    assert "Rhine" in options(asked)[0]
    assert len(options(asked)) == 2
    await club.env.advance_time(HOUR)
    assert "**Sealed** · Anna" in (await anna.write("evade 2")).content


async def test_an_idle_practice_ends_by_itself(club):
    anna = club["Anna"]
    await anna.ask("practice")
    await club.env.advance_time(20 * HOUR)
    await anna.write("evade 2, shield 2")
    await club.env.advance_time(20 * HOUR)
    assert club.rows("SELECT count(*) FROM fights") == [(1,)]
    await club.env.advance_time(5 * HOUR)
    assert club.rows("SELECT count(*) FROM fights") == [(0,)]
    await anna.tap(anna.dm_with("stood still"), labels(anna.dms[-1])[0])
    assert club.rows("SELECT count(*) FROM fights") == [(1,)]


async def test_a_round_that_closes_in_one_fight_does_not_lose_an_order_for_another(club):
    anna, _ = await club.fight()
    club.channel = club.guild.create_text_channel("second")
    await club.fight()
    with club.offline():
        await club.env.advance_time(5)
        await anna.user.send_dm("evade 2")
    await club.env.advance_time(5)
    await club.gm.ask("gm resolve")
    await club.restart()
    asked = anna.dms[-1]
    assert list(options(asked)) == ["Anna · round 1 · Rhine"]
    assert "Sealed" in said(await anna.pick(asked, "Anna"))


async def test_a_fight_ends_at_the_limit_on_rounds(club, monkeypatch):
    monkeypatch.setattr("bot.table.rounds.lifecycle.MAX_STEPS", 1)
    await club.fight()
    await club.gm.ask("gm resolve")
    assert "lasts at most" in club.public
    assert club.rows("SELECT over FROM fights") == [(1,)]


@pytest.mark.parametrize("first", ["timer", "dm"])
async def test_an_order_written_between_a_late_reminder_and_the_deadline_counts(club, first):
    anna, _ = await club.fight(settings={"deadline": "1h"})
    table = club.env.bot.table
    ((round_id,),) = club.rows("SELECT id FROM rounds WHERE phase = 'open'")
    # The bot is so far behind that the reminder and the deadline both fall while the DM waits.
    written, late = (club.env.now() + timedelta(minutes=minutes) for minutes in (50, 70))
    table.clock = lambda: late
    arrival = table.arrivals.open(anna.id, written)
    if first == "timer":
        assert await table.run(due_rounds.run_out, round_id) is arrival
    await table.answer_dm(arrival, Caller(anna.id, anna.user.dm_channel.id), receive, Dm(1, "evade 1", written))
    assert club.rows("SELECT source FROM orders WHERE round_id = ?", round_id) == [("player",)]
