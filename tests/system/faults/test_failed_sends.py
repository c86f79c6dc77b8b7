"""No failed message goes unlogged or unannounced."""

import asyncio

import discord
import pytest
from discord.http import Route

from bot.chat.network import gate
from tests.support.standin import tweaks
from tests.support.standin.tweaks import tweak
from tests.support.standin.world import TOKEN

REPORT = "### Round"


def texts(channel):
    return "\n".join(each.content for each in channel.posts)


@pytest.mark.parametrize(
    ("how", "logged"),
    [
        ({"status": 403, "code": 40333}, "(HTTP 403, code 40333)"),
        ({"status": 403, "html": True}, "blocking the bot (HTTP 403)"),
        ({"status": 429, "html": True}, "(HTTP 429)"),
        ({"status": 403, "code": 20026}, "(HTTP 403, code 20026)"),
    ],
)
async def test_a_passing_block_is_logged_and_retried_and_the_gm_hears_of_it_once(stage, how, logged):
    await stage.start()
    fight = await stage.fight(pictures=True)
    stage.discord.fail("create_message", fight.channel, containing=REPORT, times=5, **how)
    await fight.play()
    await stage.delivered()
    (notice,) = stage.discord.dms(fight.gm).posts
    assert logged in notice.content
    assert stage.bot.log.read_text().count(logged) == 5
    assert [bool(each.files) for each in fight.channel.posts if REPORT in each.content] == [True]


async def test_quarantined_dms_are_kept_and_the_player_is_told_in_the_channel(stage, fight):
    anna = fight.players[0]
    stage.discord.fail("create_message", anna.dms, status=403, code=20026, times=3)
    await fight.play()
    await stage.delivered()
    assert len(anna.sealed) == 1
    assert texts(fight.channel).count("quarantined") == 1


@pytest.mark.parametrize(("status", "code"), [(400, 50035), (403, 50001), (400, 200000)])
async def test_a_refused_dm_is_announced_without_its_text(stage, fight, status, code):
    anna, gm = fight.players[0], stage.discord.dms(fight.gm)
    stage.discord.fail("create_message", anna.dms, containing="📯", status=status, code=code)
    await fight.ask("gm resolve")
    await stage.until(lambda: gm.posts)
    await stage.delivered()
    for told in (texts(gm), anna.dms.posts[-1].content, stage.bot.log.read_text()):
        assert f"code {code}" in told
        assert "Throughput" not in told
    assert f"<@{anna.id}>" in texts(gm)


async def test_notices_that_are_refused_too_come_to_an_end(stage, fight):
    refusal = stage.discord.fail("create_message", status=400, code=50035)
    await fight.ask("gm resolve")
    await stage.until(lambda: refusal.hits)
    await stage.delivered()
    assert stage.bot.log.read_text().count("code 50035") == len(refusal.hits) < 20


async def test_a_dm_channel_that_is_no_longer_ours_is_opened_anew(stage, fight):
    anna, foreign = fight.players[0], stage.discord.dms(1)
    stage.discord.fail("create_message", foreign, status=403, code=50001)
    stage.rows("UPDATE players SET dm_channel_id = ? WHERE user_id = ?", foreign.id, anna.id)
    await fight.ask("gm resolve")
    await fight.opened(2)
    await stage.delivered()
    assert stage.rows("SELECT dm_channel_id FROM players WHERE user_id = ?", anna.id) == [(anna.dms.id,)]


async def test_closed_dms_ping_that_player_and_nobody_else_even_if_only_a_receipt_failed(stage, fight):
    hans = fight.players[1]
    stage.discord.fail("create_message", hans.dms, status=403, code=50007)
    fight.write(hans)
    await stage.until(lambda: "I cannot DM you" in texts(fight.channel))
    pinging = [each for each in fight.channel.posts if each.allowed_mentions != {"parse": []}]
    assert [each.allowed_mentions for each in pinging] == [{"parse": [], "users": [hans.id]}]
    assert "I cannot DM you" in pinging[0].content


async def test_a_global_rate_limit_longer_than_the_couriers_patience_is_waited_out(stage):
    await stage.start(tweak(tweaks.assign, "bot.chat.courier:PATIENCE", 0.5))
    fight = await stage.fight()
    how = {"status": 429, "everywhere": True, "retry_after": 1.5, "times": 2}
    limit = stage.discord.fail("create_message", fight.channel, containing=REPORT, **how)
    await fight.play()
    await fight.play()
    assert limit.hits[1] - limit.hits[0] >= 1.5
    assert fight.reports == [1, 2]


async def test_the_gate_opens_whoever_cancels_the_request_that_shut_it(stage, monkeypatch):
    monkeypatch.setattr(Route, "BASE", stage.discord.api_url)
    async with discord.Client(intents=discord.Intents.none()) as client:
        gate.reopen_on_cancel(client.http)
        await client.login(TOKEN)
        stage.discord.fail("application", status=429, everywhere=True, retry_after=600, times=1)
        request = asyncio.create_task(client.application_info())
        await stage.until(lambda: gate.is_shut(client.http))
        request.cancel()
        assert (await asyncio.wait_for(client.application_info(), 60)).name == "Sealed Orders"


async def test_a_failure_in_the_channel_that_a_campaign_has_just_left_holds_nothing_in_its_new_one(stage, fight):
    closing = stage.discord.fail("create_message", fight.channel, status=403, code=50013, stall=600)
    fight.write()
    await stage.until(lambda: closing.hits)
    fight.channel = stage.discord.add_channel(fight.channel.guild_id)
    await fight.ask("campaign move")
    closing.lift()
    await stage.delivered()
    assert fight.reports == [1]
    assert "I cannot post" not in texts(stage.discord.dms(fight.gm))
