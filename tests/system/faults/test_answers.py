"""Answers to commands and taps that are slow, heavy or refused."""

import sqlite3
from contextlib import closing, contextmanager

import pytest

from tests.support.standin import tweaks
from tests.support.standin.api import DEFER, DEFER_UPDATE, REPLY
from tests.support.standin.tweaks import tweak

HASTY = tweak(tweaks.assign, "bot.chat.replies:PATIENCE", 0.05)


@contextmanager
def held_up(stage):
    """Whatever the bot is asked meanwhile takes until the end of the block."""
    with closing(sqlite3.connect(stage.database, timeout=60)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


async def slow_tap(stage, user_id, message, label):
    with held_up(stage):
        tap = stage.discord.click(user_id, message, label)
        await stage.until(lambda: tap.followups)
        assert "Working on it" in tap.followups[0].content
    await tap.answer()
    await stage.until(lambda: all("Working on it" not in each.content for each in tap.followups))
    assert tap.acknowledged_with == DEFER_UPDATE
    return tap


async def test_a_slow_tap_redraws_its_message_or_leaves_it_alone_as_a_quick_one_would(stage):
    await stage.start(HASTY)
    fight = await stage.fight()
    anna = fight.players[0]
    fight.write(anna)
    await stage.until(lambda: anna.sealed)
    await stage.delivered()
    receipt = anna.dms.posts[-1]
    tap = await slow_tap(stage, anna.id, receipt, "Withdraw")
    assert ("Sealed" in receipt.content, tap.followups) == (False, [])

    await fight.play()
    await stage.delivered()
    report = next(each for each in fight.channel.posts if each.content.startswith("### Round"))
    before = list(fight.channel.posts), report.content
    tap = await slow_tap(stage, anna.id, report, "Rolls")
    assert "the rolls" in tap.followups[0].content
    assert (fight.channel.posts, report.content) == before


async def test_an_upload_is_deferred_however_quick_the_work_was(stage):
    await stage.start(tweak(tweaks.assign, "bot.chat.replies:PATIENCE", 60))
    fight = await stage.fight()
    await fight.play()
    export, status = (stage.discord.slash(fight.gm, fight.channel, each) for each in ("fight log", "fight status"))
    assert (await export.answer()).files
    await status.answer()
    assert (export.acknowledged_with, status.acknowledged_with) == (DEFER, REPLY)


@pytest.mark.parametrize(
    ("call", "how"),
    [
        ("edit_original", {"status": 401, "code": 50027}),
        ("callback", {"status": 404, "code": 10062}),
        ("edit_original", {"status": 403, "html": True}),
    ],
)
async def test_files_that_cannot_be_given_in_answer_come_by_dm(stage, fight, call, how):
    await fight.play()
    await stage.delivered()
    gm, public = stage.discord.dms(fight.gm), list(fight.channel.posts)
    stage.discord.fail(call, **how)
    stage.discord.slash(fight.gm, fight.channel, "fight log")
    await stage.until(lambda: any(each.files for each in gm.posts))
    assert f"HTTP {how['status']}" in gm.posts[0].content
    assert f"HTTP {how['status']}" in stage.bot.log.read_text()
    assert fight.channel.posts == public


async def test_a_lost_receipt_of_a_command_comes_by_dm_through_an_outage(stage, fight):
    anna = fight.players[0]
    stage.discord.fail("callback")
    stage.discord.fail("create_message", anna.dms, status=503, times=2)
    stage.discord.slash(anna.id, anna.dms, "order", text=anna.next_order())
    await stage.until(lambda: anna.sealed)
    assert "I could not answer where you asked" in anna.dms.posts[-2].content


async def test_an_upload_that_is_too_large_everywhere_is_explained(stage, fight):
    await fight.play()
    gm = stage.discord.dms(fight.gm)
    stage.discord.fail("edit_original", status=413, code=40005, times=1)
    stage.discord.fail("create_message", gm, status=413, code=40005, times=1)
    assert "the upload is too large" in (await fight.ask("fight log")).content
    await stage.until(lambda: gm.posts)
    assert "could not send you the files" in gm.posts[-1].content


async def test_a_forecast_shows_how_far_it_has_come_and_then_its_answer(stage):
    often = tweak(tweaks.assign, "bot.chat.replies:PROGRESS_PAUSE", 0.01)
    await stage.start(HASTY, often, tweak(tweaks.assign, "bot.table.missions.forecast:FIGHTS", 30))
    fight = await stage.fight()
    asked = stage.discord.slash(fight.gm, fight.channel, "mission forecast", mission="ridge")
    await stage.until(lambda: asked.original and "trial fights: " in asked.original.content)
    await stage.until(lambda: "Chance of success" in asked.original.content)
