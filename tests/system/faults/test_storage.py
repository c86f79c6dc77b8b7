"""A full disk, and a fight whose stored state is damaged."""

import sys
from contextlib import contextmanager

import pytest

from tests.support.standin.audit import Audit, answers
from tests.support.standin.cast import Fight

resource = pytest.importorskip("resource")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits a running process's files")


@contextmanager
def full_disk(bot):
    """Every write to a file fails."""
    limits = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
    yield
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, limits)


@linux_only
async def test_a_full_disk_acknowledges_nothing_and_play_goes_on_once_there_is_room(stage, fight):
    anna, hans = fight.players
    kept = fight.write(anna)
    await stage.until(lambda: anna.sealed)
    await stage.delivered()
    with full_disk(stage.bot):
        fight.write(hans)
        (apology,) = await stage.until(lambda: answers(hans))
        assert "nothing was saved" in apology.content
        assert "nothing was saved" in (await fight.ask("gm resolve")).content
    assert fight.reports == []
    kept += fight.write(hans)
    await fight.opened(2)
    await stage.delivered()
    assert (fight.reports, fight.told(1)) == ([1], kept)
    await stage.bot.kill()
    Audit(stage.database, [fight]).check()


@linux_only
async def test_a_report_sent_while_the_disk_is_full_is_not_sent_again(stage, fight):
    discord = stage.discord
    discord.nonce_window = 0
    limited = discord.fail("create_message", fight.channel, containing="### Round", status=503)
    fight.write()
    await stage.until(lambda: limited.hits and all(each.round == 2 for each in fight.players))
    await stage.until(lambda: stage.rows("SELECT DISTINCT address FROM outbox") == [(fight.channel.id,)])
    with full_disk(stage.bot):
        limited.lift()
        await fight.opened(2)
        # The attempt to strike the report out has failed by the time that a later request has.
        assert "nothing was saved" in (await fight.ask("gm pause")).content
    await stage.delivered()
    await stage.bot.kill()
    assert fight.reports == [1]
    Audit(stage.database, [fight]).check(final=True)


def damage(stage, fight, state):
    stage.rows(
        "UPDATE rounds SET start = ?, deadline = opened_at, wake_at = opened_at"
        " WHERE id = (SELECT round_id FROM fights WHERE channel_id = ?)",
        state,
        fight.channel.id,
    )


@pytest.mark.parametrize("state", ['{"fighters": 7}', "{not json"], ids=["wrong shape", "not JSON"])
async def test_a_damaged_fight_holds_up_neither_the_orders_nor_the_deadlines_of_another(stage, fight, state):
    other = await stage.fight()
    await stage.bot.kill()
    damage(stage, fight, state)
    fight.write()
    await stage.start()
    written = await other.play()
    assert other.told(1) == written
    await other.ask("campaign settings", deadline="1s")
    await stage.until(lambda: 2 in other.reports)
    assert fight.reports == []
    assert all(each.sealed == [] and answers(each) for each in fight.players)


async def test_a_player_of_a_damaged_fight_can_still_give_orders_in_another(stage, fight):
    other = Fight(stage.discord)
    other.players[0] = anna = fight.players[0]
    await other.begin()
    await stage.delivered()
    await stage.bot.kill()
    damage(stage, fight, '{"fighters": 7}')
    await stage.start()
    fight.write(anna)
    (answer,) = await stage.until(lambda: answers(anna))
    # Sealed for the sound fight or asked which is meant, but not turned away.
    assert "Something went wrong" not in answer.content
