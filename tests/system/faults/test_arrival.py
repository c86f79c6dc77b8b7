"""An order counts by when it was written, however long it waits in the bot's queue."""

import time

import pytest

from tests.support.standin import tweaks
from tests.support.standin.audit import answers
from tests.support.standin.tweaks import tweak


@pytest.fixture
async def gate(stage, tmp_path):
    """A running bot whose DMs wait in its queue while this file exists."""
    await stage.start(tweak(tweaks.hold_dms, str(tmp_path / "gate")))
    return tmp_path / "gate"


async def heard(fight):
    """The gateway keeps its order, so once a command is answered every earlier DM has reached the bot."""
    await fight.ask("fight status")


async def passed(stage, fight, column):
    """Wait until a timer has fallen, and the timekeeper has surely seen it: another fight's later one has run out."""
    other = await stage.fight(deadline="2s")
    await stage.until(lambda: other.reports)
    running = f"SELECT {column} < datetime('now') FROM rounds JOIN fights ON round_id = rounds.id WHERE channel_id = ?"
    assert stage.rows(running, fight.channel.id) == [(1,)]


async def test_a_deadline_waits_for_queued_orders_and_holds_up_no_other_fight(stage, gate):
    fight = await stage.fight()
    gate.touch()
    for stranger in range(200):
        stage.discord.send_dm(900_000 + stranger, "hello")
    written = fight.write()
    await fight.ask("campaign settings", deadline="1s")
    await passed(stage, fight, "deadline")
    gate.unlink()
    await fight.opened(2)
    assert fight.told(1) == written


async def test_an_order_written_after_the_deadline_does_not_slip_in_behind_one_that_was_in_time(stage, gate):
    fight = await stage.fight()
    anna, hans = fight.players
    gate.touch()
    in_time = fight.write(anna)
    await fight.ask("campaign settings", deadline="1s")
    await passed(stage, fight, "deadline")
    fight.write(hans)
    await heard(fight)
    gate.unlink()
    await stage.until(lambda: answers(hans) and fight.reports)
    assert (fight.told(1), hans.sealed) == (in_time, [])
    assert "too late" in answers(hans)[0].content


async def test_the_end_of_a_grace_waits_for_second_thoughts(stage, gate):
    fight = await stage.fight(grace="1h")
    anna, hans = fight.players
    _, kept = fight.write()
    await stage.until(lambda: anna.sealed and hans.sealed)
    gate.touch()
    (changed,) = fight.write(anna)
    await fight.ask("campaign settings", grace="1s")
    await passed(stage, fight, "closes_at")
    gate.unlink()
    await fight.opened(2)
    assert fight.told(1) == [kept, changed]


async def test_gm_resolve_waits_for_queued_orders(stage, gate):
    fight = await stage.fight()
    gate.touch()
    written = fight.write(fight.players[0])
    asked = stage.discord.slash(fight.gm, fight.channel, "gm resolve", manager=True)
    await stage.until(lambda: asked.acknowledged_at)
    gate.unlink()
    assert "Round 1 is resolved" in (await asked.answer()).content
    await fight.opened(2)
    assert fight.told(1) == written


async def test_a_last_order_by_command_waits_for_queued_second_thoughts(stage, gate):
    fight = await stage.fight()
    anna, hans = fight.players
    fight.write(anna)
    await stage.until(lambda: anna.sealed)
    gate.touch()
    changed = fight.write(anna)
    receipt = await stage.discord.slash(hans.id, hans.dms, "order", text="evade 2").answer()
    assert "Sealed" in receipt.content
    gate.unlink()
    await fight.opened(2)
    assert fight.told(1) == changed


async def test_unreadable_dms_hold_only_their_writers_fight_and_not_for_good(stage, fight):
    other, anna = await stage.fight(), fight.players[0]
    await stage.bot.kill()
    stage.rows("UPDATE rounds SET deadline = opened_at, wake_at = opened_at WHERE number = 1")
    outage = stage.discord.fail("history", anna.dms, status=503)
    await stage.start()
    await stage.until(lambda: other.reports)
    assert fight.reports == []
    await stage.until(lambda: fight.reports)
    assert len(outage.hits) == 20
    assert sum("send it again" in each.content for each in anna.dms.posts) == 1


async def test_missed_dms_are_fetched_at_under_fifty_requests_a_second(stage, fight):
    await stage.bot.kill()
    for user_id in range(800_000, 800_120):
        stage.rows(
            "INSERT INTO players VALUES (?, NULL, NULL, ?, 0, NULL, NULL)", user_id, stage.discord.dms(user_id).id
        )
        stage.rows("INSERT INTO game_masters (campaign_id, user_id) VALUES (1, ?)", user_id)
    fetched = stage.discord.calls["history"]
    started = time.monotonic()
    await stage.start()
    await stage.until(lambda: stage.discord.calls["history"] >= fetched + 120)
    # A slow machine can only make it longer.
    assert time.monotonic() - started > 120 / 50
