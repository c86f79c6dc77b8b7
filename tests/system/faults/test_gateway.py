"""Orders written while the bot cannot hear them."""

import asyncio
from datetime import UTC, datetime

import pytest

from tests.support.standin.audit import answers


async def cut_off(stage, how):
    """Make the bot deaf, and give what brings it back."""
    gateway = stage.discord.gateway
    if how == "killed":
        await stage.bot.kill()
        return stage.launch
    gateway.admitting.clear()
    gateway.drop(resumable=how == "resumed")
    # Once the bot is back at the door, it knows that it was cut off.
    await stage.until(lambda: gateway.waiting)
    return gateway.admitting.set


@pytest.mark.parametrize("how", ["resumed", "new session", "killed"])
async def test_missed_dms_are_read_once_and_in_order_before_a_deadline_that_has_passed(stage, fight, how):
    anna, hans = fight.players
    await fight.ask("campaign settings", deadline="1h")
    await stage.delivered()
    come_back = await cut_off(stage, how)
    first, second = fight.write(anna, anna)
    # The deadline is moved, and not waited for, so that a slow machine cannot reach it first.
    now = datetime.now(UTC).strftime("%Y-%m-%d %H:%M:%S.%f")
    stage.rows("UPDATE rounds SET deadline = ?, wake_at = ?, remind_at = NULL WHERE number = 1", now, now)
    come_back()
    await fight.opened(2)
    assert (anna.sealed, hans.sealed) == ([(1, first), (1, second)], [])
    assert (fight.reports, fight.told(1)) == ([1], [second])
    gateway = stage.discord.gateway
    assert (gateway.identifies, gateway.resumes) == ((1, 1) if how == "resumed" else (2, 0))


@pytest.mark.parametrize("how", ["new session", "killed"])
async def test_a_dm_that_arrives_as_the_bot_logs_in_does_not_overtake_missed_ones(stage, fight, how):
    anna, hans = fight.players
    fight.write(anna)
    await stage.until(lambda: anna.sealed)
    come_back = await cut_off(stage, how)
    written = fight.write(anna)
    stage.discord.gateway.on_session.append(lambda: written.extend(fight.write(hans)))
    come_back()
    await fight.opened(2)
    assert fight.told(1) == written


async def test_a_missed_dm_for_a_round_that_closed_before_it_is_not_played_in_the_next(stage, fight):
    anna, hans = fight.players
    await stage.bot.kill()
    in_time = fight.write(anna, hans)
    fight.write(anna)
    await stage.start()
    await stage.until(lambda: len(answers(anna)) == 2)
    await fight.opened(2)
    assert fight.told(1) == in_time
    assert "too late" in answers(anna)[-1].content
    assert stage.rows("SELECT count(*) FROM orders") == [(2,)]


async def test_no_deadline_falls_while_missed_dms_cannot_be_fetched(stage, fight):
    anna = fight.players[0]
    await fight.ask("campaign settings", deadline="1h")
    await stage.bot.kill()
    written = fight.write(anna)
    stage.rows("UPDATE rounds SET deadline = opened_at, wake_at = opened_at WHERE number = 1")
    outage = stage.discord.fail("history", anna.dms, status=503, times=3)
    await stage.start()
    await fight.opened(2)
    assert (len(outage.hits), fight.told(1)) == (3, written)


async def test_no_deadline_falls_while_the_gateway_is_down(stage, fight):
    await fight.ask("campaign settings", deadline="2s")
    come_back = await cut_off(stage, "resumed")
    before = stage.rows("SELECT number, wake_at FROM rounds")
    await asyncio.sleep(2.2)
    assert stage.rows("SELECT number, wake_at FROM rounds") == before
    come_back()
    await stage.until(lambda: fight.reports)


async def test_every_missed_second_thought_counts_though_the_last_order_was_read_first(stage, fight):
    anna, hans = fight.players
    fight.write(anna)
    await stage.until(lambda: anna.sealed)
    await stage.bot.kill()
    *_, last = fight.write(anna, anna)
    slow = stage.discord.fail("history", anna.dms, status=503, stall=600, times=1)
    await stage.start()
    await stage.until(lambda: slow.hits)
    written = fight.write(hans)
    await stage.until(lambda: hans.sealed)
    slow.lift()
    await fight.opened(2)
    assert fight.told(1) == [last, *written]
