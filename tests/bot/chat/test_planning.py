"""Queued orders, unattended rounds and going away."""

from datetime import UTC, datetime

import pytest

from bot.table.ahead.return_dates import return_time
from rules.notes import Refusal
from tests.support.club import labels, said

MINUTE, HOUR, DAY = 60, 3600, 86400


def sources(club, name):
    query = (
        "SELECT source FROM orders JOIN rounds ON rounds.id = round_id JOIN seats ON seats.id = seat_id"
        " WHERE name = ? AND phase = 'resolved' ORDER BY number"
    )
    return [source for (source,) in club.rows(query, name)]


async def evade(*players):
    for player in players:
        await player.write("evade 1")


async def test_a_queued_order_is_sealed_after_a_restart_and_can_be_replaced_or_dropped(club):
    anna, hans = await club.fight("ru", Синие=["Анна"], Красные=["Ганс"])
    assert "в очереди" in (await anna.write("Раунд 2: уклон 2")).content
    assert "вместо прежней" in (await anna.write("Раунд 2: уклон 2, щит 1")).content
    await anna.write("Раунд 3: щит 2")
    receipt = await anna.write("Раунд 4: щит 1")
    assert "Раунд 3:" in receipt.content
    assert "Раунд 4:" not in said(await anna.tap(receipt, "Убрать из очереди"))
    assert "по раунд 6" in (await anna.write("Раунд 7: щит 1")).content
    await club.restart()
    await evade(anna, hans)
    assert "Принята заявка из очереди" in anna.dms[-1].content
    assert "✉️ Анна" in (await club.board()).content
    await evade(hans, anna, hans)
    assert sources(club, "Анна") == ["player", "queued", "player"]
    assert "⏳ Анна, Ганс" in (await club.board()).content


async def test_unattended_rounds_are_paced_and_stop_with_the_queue(club):
    players = anna, _ = await club.fight()
    for player in players:
        for number in (2, 3, 4):
            await player.write(f"Round {number}: evade 2")
    await evade(*players)
    assert "given beforehand" in (await club.board()).content
    await club.env.advance_time(9 * MINUTE)
    assert len(club.reports) == 1
    await club.env.advance_time(2 * MINUTE)
    assert len(club.reports) == 2
    await anna.tap(anna.dms[-1], "Confirm")
    assert len(club.reports) == 3
    for _ in range(3):
        await club.env.advance_time(HOUR)
    assert len(club.reports) == 4


async def test_a_wound_asks_afresh_and_one_tap_keeps_the_order(club):
    anna, hans = await club.fight()
    await anna.write("Round 2: evade 2")
    await anna.write("Round 3: evade 2")
    await evade(anna, hans)
    await club.gm.ask("gm wound", fighter="Anna", wound="serious")
    asked = anna.dms[-1]
    assert "has been wounded" in asked.content
    await evade(hans)
    assert len(club.reports) == 1
    await anna.tap(asked, "Keep it")
    assert "queued order is sealed" in anna.dms[-1].content


async def test_only_a_visible_newcomer_asks_afresh(club):
    (anna,) = await club.ambush("Jaeger")
    await anna.write("Round 2: evade 2")
    await club.gm.ask("gm npc", squad="AA gun (hidden)")
    await evade(anna)
    await club.gm.write("Jaeger: evade 1")
    prompt = anna.dms[-1].content
    assert "queued order is sealed" in prompt
    assert "AA gun" not in prompt
    await club.gm.ask("gm npc", squad="AA gun")
    assert "new enemy has appeared: AA gun" in anna.dms[-1].content
    await club.gm.ask("gm resolve")
    assert sources(club, "Anna") == ["player", "queued"]


async def test_an_order_that_is_illegal_in_its_round_is_not_played(club):
    anna, hans, _ = await club.fight(Blue=["Anna"], Red=["Hans", "Greta"])
    await anna.write("Round 2: attack Greta 2")
    await club["Greta"].ask("fight leave")
    await evade(anna, hans)
    assert "Greta can no longer be a target" in anna.dms[-1].content
    assert "Keep it" not in labels(anna.dms[-1])
    await club.gm.ask("gm resolve")
    assert sources(club, "Anna") == ["player", "fallback"]


async def test_an_undo_loses_no_queued_order_and_plays_none_by_itself_again(club):
    anna, hans = await club.fight()
    await anna.write("Round 2: evade 2")
    await anna.write("Round 3: shield 2")
    await evade(anna, hans, hans)
    await club.gm.ask("gm undo")
    assert "taken this round back" in anna.dms[-1].content
    await anna.tap(anna.dms[-1], "Keep it")
    await evade(hans, hans)
    assert sources(club, "Anna") == ["player", "player", "queued"]


async def test_a_queue_and_an_absence_go_with_the_seat(club):
    anna, _ = await club.fight()
    receipt = await anna.write("Round 2: evade 2")
    await anna.ask("away", span="3 days")
    await club.gm.ask("character give", name="Anna", user=club["Heir"].member)
    assert club.rows("SELECT * FROM queued_orders") == club.rows("SELECT * FROM seats WHERE back_at") == []
    assert "Taken off" not in said(await anna.tap(receipt, "Take off the queue"))


async def test_a_player_goes_away_and_is_played_for_in_peace(club):
    anna, hans = await club.fight("ru", Синие=["Анна"], Красные=["Ганс"])
    await anna.write("по умолчанию: уклон 2, щит 1")
    await anna.write("Раунд 2: уклон 1")
    assert "Играет постоянная заявка" in await anna.ask("away", span="3 дня")
    assert "В отлучке: Анна" in (await club.board()).content
    known = len(anna.dms)
    await evade(hans, hans, hans)
    assert len(anna.dms) == known
    await evade(anna, hans)
    assert sources(club, "Анна") == ["away", "queued", "away", "player"]
    assert "Раунд 3:" in await anna.ask("away")
    assert "С возвращением" in await anna.ask("away", span="выкл")
    await evade(hans)
    assert len(club.reports) == 4


async def test_a_fight_stands_still_until_the_first_player_is_back(club):
    anna, hans = await club.fight(settings={"deadline": "1h"})
    await anna.ask("away", span="2 days", stand_in="cautious")
    await hans.ask("away", span="5 days")
    assert "Nobody is at the table" in (await club.board()).content
    await club.env.advance_time(DAY)
    await club.env.advance_time(DAY + MINUTE)
    assert club.reports == []
    assert "time away is over" in anna.dms[-2].content
    await evade(anna)
    assert sources(club, "Hans") == ["away"]
    assert club.rows("SELECT max(misses) FROM seats") == [(0,)]


async def test_fairy_crisis_queues_a_launch_after_its_weave_and_has_a_stand_in(club):
    await club.campaign("en", "fairy-crisis")
    await club.gm.ask("fight open")
    for name, template, side in (("Mira", "mage", "A"), ("Olaf", "trooper", "B")):
        await club[name].ask("character create", name=name, template=template)
        await club[name].ask("fight join", side=side)
    await club.gm.ask("fight begin")
    mira = club["Mira"]
    assert "could not be played now" in (await mira.write("Round 2: launch ward")).content
    await mira.write("weave ward, fill ward")
    await club["Olaf"].write("pass")
    assert "queued order is sealed" in mira.dms[-1].content
    await club["Olaf"].ask("away", span="1 day", stand_in="ace")
    await club.env.advance_time(11 * MINUTE)
    assert (sources(club, "Mira"), sources(club, "Olaf")) == (["player", "queued"], ["player", "away"])


FRIDAY = datetime(2026, 12, 25, 12, tzinfo=UTC)


@pytest.mark.parametrize(
    ("text", "moment"),
    [
        ("на 3 дня", "2026-12-28 12"),
        ("до понедельника", "2026-12-27 21"),
        ("до 5 января", "2027-01-04 21"),
        ("until Jan 5th", "2027-01-04 21"),
        ("05.01", "2027-01-04 21"),
        ("до 21:00", "2026-12-25 18"),
    ],
)
def test_a_return_is_read_in_the_campaigns_zone(text, moment):
    assert f"{return_time(text, 'Europe/Moscow', FRIDAY):%Y-%m-%d %H}" == moment


@pytest.mark.parametrize("text", ["soon", "31.02", "2020-01-01", "9999-12-31", "0001-01-01", "1 year", "5 июня"])
def test_an_unclear_or_distant_return_is_refused(text):
    with pytest.raises(Refusal):
        return_time(text, "Europe/Moscow", FRIDAY)


@pytest.mark.parametrize("private", [False, True])
async def test_a_condition_and_a_spare_are_settled_as_the_round_opens(club, private):
    anna, hans, greta = await club.fight("ru", Синие=["Анна"], Красные=["Ганс", "Грета"])
    receipt = await anna.write("Облака рвутся в клочья.\n\nРаунд 2: если щит меньше 3, щит 2, иначе атака 1 по Гансу")
    assert "Если в начале раунда у Анны щит меньше 3: щит 2\nИначе: атака 1 по Гансу" in receipt.content
    assert "запасные: Грета" in (await anna.write("по умолчанию: атака 1 по Гансу, иначе по Грете")).content
    if private:
        await anna.tap(receipt, "Не публиковать пост")
    await evade(anna, hans, greta)
    assert "Облака" not in club.public
    await evade(hans, greta)
    assert ("Облака" in club.public) is not private
    await hans.ask("fight leave")
    await anna.ask("away", span="сутки")
    await evade(greta)
    assert "Раунд 3: парение, атака 1 по Грете" in await anna.ask("away")
