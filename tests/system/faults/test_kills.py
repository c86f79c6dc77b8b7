"""A few seeded kills, and proof that the checks after them can fail. `tests.support.standin.kills` is the full run."""

import asyncio

import pytest

from tests.support.standin import sabotage
from tests.support.standin.audit import Audit, Broken, answers
from tests.support.standin.kills import evening
from tests.support.standin.tweaks import tweak


@pytest.mark.parametrize("seed", [0, 1], ids=["nonces forgotten", "nonces remembered"])
async def test_kills_in_play_and_in_migrations_lose_nothing_and_repeat_nothing(launcher, tmp_path, seed):
    figures = await evening(launcher, tmp_path, seed, kills=8)
    assert (figures["kills"], figures["kills in a migration"]) == (8, 2)
    assert figures["rounds with a silent player"] > 0
    assert figures["orders acknowledged"] > 0
    assert figures["orders sent in time"] > 0


async def test_a_migration_that_commits_piecemeal_is_noticed(launcher, tmp_path):
    with pytest.raises(Broken, match="a migration was left half done"):
        await evening(launcher, tmp_path, 0, kills=4, broken=[tweak(sabotage.migrate_piecemeal)])


async def killed_at_the_worst_moment(stage, fight, *broken):
    discord, anna, audit = stage.discord, fight.players[0], Audit(stage.database, [fight])
    discord.nonce_window = 0
    # It dies with a report that Discord took unbeknown to it, a board behind that, and an order in the next round.
    stuck = discord.fail("create_message", fight.channel, containing="### Round", delivered=True, stall=600, times=1)
    fight.write()
    await stage.until(lambda: stuck.hits and anna.round == 2)
    fight.write(anna)
    await stage.until(lambda: len(anna.sealed) == 2)
    await stage.bot.kill()
    audit.check()

    await stage.start(*broken)
    await stage.delivered()
    await stage.bot.kill()
    audit.check(final=True)


async def test_a_kill_between_sending_a_report_and_hearing_so_repeats_nothing(stage, fight):
    await killed_at_the_worst_moment(stage, fight)
    assert (fight.reports, fight.boards) == ([1], [1, 2])


@pytest.mark.parametrize(
    ("breakage", "verdict"),
    [
        (sabotage.forget_orders, "an acknowledged order was lost"),
        (sabotage.resolve_again, "a round resolved twice"),
        (sabotage.forget_outbox, "a message was lost"),
        (sabotage.resend_blindly, "a message appeared twice"),
    ],
)
async def test_a_bot_that_breaks_a_promise_is_noticed(stage, fight, breakage, verdict):
    with pytest.raises(Broken, match=verdict):
        await killed_at_the_worst_moment(stage, fight, tweak(breakage))


async def test_a_bot_that_calls_a_slow_dm_too_late_is_noticed(stage, fight):
    anna = fight.players[0]
    await stage.bot.kill()
    fight.write(anna)
    await asyncio.sleep(0.7)
    await stage.start(tweak(sabotage.refuse_slow_dms))
    await stage.until(lambda: answers(anna))
    await stage.delivered()
    await stage.bot.kill()
    with pytest.raises(Broken, match="an order sent in time was lost"):
        Audit(stage.database, [fight]).check(final=True)
