"""A game that never stalls."""

import re
from datetime import UTC, datetime

import pytest

from bot.table.base.time_zones import next_time, zone_named
from rules.durations import seconds_in
from rules.notes import Refusal
from tests.support.club import said

HOUR = 60 * 60


def due(board):
    return datetime.fromtimestamp(int(re.search(r"<t:(\d+):f>", board.content)[1]), UTC)


@pytest.mark.parametrize(
    ("text", "seconds"),
    [("24h", 86400), ("1d 12h", 129600), ("90 мин", 5400), ("2 дня", 172800), ("1,5 ч", 5400), ("Нет", 0)],
)
def test_a_duration_is_read(text, seconds):
    assert seconds_in(text) == seconds


@pytest.mark.parametrize("text", ["24", "soon", "3 months", "-1h", "99d", "1h later", " "])
def test_an_unclear_duration_is_refused(text):
    with pytest.raises(Refusal):
        seconds_in(text)


@pytest.mark.parametrize(
    ("zone", "after", "hour"),
    [
        ("МСК", "2026-01-01", 18),
        ("UTC+3", "2026-01-01", 18),
        ("berlin", "2026-03-28", 20),
        ("berlin", "2026-03-29", 19),
    ],
)
def test_a_time_of_day_follows_the_zones_clocks(zone, after, hour):
    start = datetime.fromisoformat(f"{after}T12:00+00:00")
    assert next_time("21:00", zone_named(zone), start) == start.replace(hour=hour)


async def test_a_deadline_of_nine_in_moscow_is_still_six_utc_after_a_restart(club):
    anna, _ = await club.fight(settings={"deadline": "21:00", "timezone": "Europe/Moscow"})
    deadline = due(await club.board())
    assert (deadline.hour, deadline.minute) == (18, 0)
    assert due(anna.dms[-1]) == deadline
    await anna.write("evade 2")
    await club.restart()
    await club.env.advance_time((deadline - club.env.now()).total_seconds() - 1)
    assert club.reports == []
    await club.env.advance_time(2)
    assert len(club.reports) == 1


@pytest.mark.parametrize(("choice", "played"), [("standing", "their standing order"), ("fallback", "the fallback")])
async def test_on_time_out_the_campaigns_choice_is_played(club, choice, played):
    anna, hans = await club.fight(settings={"deadline": "1h", "on_timeout": choice})
    assert "needs confirming" in (await hans.write("standing: attack Anna 3")).content
    assert "Standing order" in (await hans.write("standing: evade 1, shoot Anna")).content
    await anna.write("evade 2")
    await club.env.advance_time(HOUR)
    assert f"No order from Hans: {played}" in club.reports[0].content
    assert ("Hans → Anna" in said(await anna.tap(club.reports[0], "Rolls"))) == (choice == "standing")
    assert [any("running out" in each.content for each in player.dms) for player in (anna, hans)] == [False, True]


async def test_on_time_out_the_round_can_wait_for_the_gm(club):
    anna, _ = await club.fight(settings={"deadline": "1h", "on_timeout": "wait"})
    await anna.write("evade 2")
    await club.env.advance_time(50 * HOUR)
    (notice,) = club.gm.dms
    assert club.reports == []
    await club.gm.tap(notice, "Resolve it now")
    assert "has expired" in said(await club.gm.tap(notice, "Resolve it now"))
    assert len(club.reports) == 1


async def test_extend_pause_and_resume(club):
    anna, hans = await club.fight(settings={"deadline": "1h"})
    first = due(await club.board())
    await club.gm.ask("gm extend", by="2h")
    await club.gm.ask("gm pause")
    await club.env.advance_time(10 * HOUR)
    await club.gm.ask("gm resume")
    assert (due(await club.board()) - first).total_seconds() == 12 * HOUR
    await club.gm.ask("gm pause")
    await anna.write("evade 2")
    await hans.write("evade 2")
    assert club.reports == []
    await club.gm.ask("gm resume")
    assert len(club.reports) == 1


async def test_when_nobody_declares_round_after_round_the_fight_pauses(club):
    await club.fight(settings={"deadline": "1h"})
    await club.env.advance_time(100 * HOUR)
    assert len(club.reports) == 1
    assert "Paused" in (await club.board()).content
    await club.gm.tap(club.gm.dm_with("I have paused"), "Resume")
    assert "Due" in (await club.board()).content


async def test_a_dm_sent_while_the_bot_was_down_is_read_before_the_deadline_fires(club):
    anna, hans = await club.fight(settings={"deadline": "1h"})
    await anna.write("evade 2")
    club.env.bot.dispatch("disconnect")
    await club.env.settle()
    with club.offline():
        await hans.user.send_dm('evade 1 "Just in time"')
    await club.env.advance_time(2 * HOUR)
    await club.restart()
    (report,) = club.reports
    assert "Just in time" in report.content
    assert "No order" not in report.content


async def test_the_last_order_the_deadline_and_the_gm_coincide(club):
    anna, hans = await club.fight(settings={"deadline": "1h"})
    await anna.write("evade 2")
    club.rows("UPDATE rounds SET deadline = opened_at, wake_at = opened_at WHERE phase = 'open'")
    club.env.bot.table.timer_moved = True
    await club.at_once(hans.user.send_dm("evade 2"), club.gm.slash("gm resolve"), club.gm.slash("gm resolve"))
    assert len(club.reports) == 1


async def test_grace_leaves_time_to_change_or_withdraw(club):
    anna, hans = await club.fight(settings={"grace": "2m"})
    await anna.write("evade 2")
    await hans.write("evade 2")
    assert "Orders lock" in (await club.board()).content
    await hans.write("cancel")
    await club.env.advance_time(HOUR)
    await hans.write("evade 1")
    await club.env.advance_time(100)
    await anna.write('evade 2 "On second thoughts"')
    assert club.reports == []
    await club.env.advance_time(21)
    assert "On second thoughts" in club.reports[0].content


async def test_a_silent_dying_player_does_not_hold_the_round_for_good(club):
    _, hans = await club.fight()
    await club.gm.ask("gm set", fighter="Anna", field="wounds", value="mortal")
    await hans.write("evade 2")
    await club.env.advance_time(25 * HOUR)
    assert "The fight is over" in club.public


async def test_a_fight_whose_channel_is_gone_holds_up_no_other(club):
    anna, hans = await club.fight()
    thread = club.env.backend.create_thread(club.channel.id, "north", club.gm.id)
    await club.env.settle()
    (where,) = club.channel.threads
    await club.gm.ask("fight open", where=where)
    for name in ("Kurt", "Olga"):
        await club[name].ask("character create", name=name)
        await club[name].ask("fight join", where=where)
    await club.gm.ask("fight begin", where=where)
    club.env.backend.delete_channel(thread.id)
    for player in (club["Kurt"], club["Olga"], anna, hans):
        await player.write("evade 2")
    assert len(club.reports) == 1
    assert "### Round 1" in said(await club.gm.tap(club.gm.dm_with("I cannot post"), "Show them here"))
