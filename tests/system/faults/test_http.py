"""When Discord's HTTP API fails, with discord.py's own retries in play."""

import pytest

from tests.support.standin import tweaks
from tests.support.standin.audit import Audit, answers
from tests.support.standin.cast import boards, reports
from tests.support.standin.tweaks import tweak

REPORT = "### Round"
IMPATIENT = tweak(tweaks.assign, "bot.chat.courier:PATIENCE", 1)


def story(fight):
    """The channel's boards and reports, in the order in which they were posted."""
    posts = fight.channel.posts
    named = [(each.id, f"{kind.__name__[:-1]} {number}") for kind in (boards, reports) for number, each in kind(posts)]
    return [name for _, name in sorted(named)]


async def whole(stage, *fights):
    """Everything has arrived exactly once."""
    await stage.delivered()
    await stage.bot.kill()
    Audit(stage.database, fights).check(final=True)


@pytest.mark.parametrize(
    "how",
    [
        # More than discord.py's five attempts, so that the outbox has to take over.
        {"status": 429, "retry_after": 0.05, "times": 7},
        {"status": 502, "times": 1},
        {"status": 503, "times": 3},
        {"times": 2},
    ],
    ids=["429", "502", "503", "connection cut"],
)
async def test_a_passing_failure_delays_a_report_and_all_behind_it(stage, fight, how):
    fault = stage.discord.fail("create_message", fight.channel, containing=REPORT, **how)
    await fight.play()
    assert len(fault.hits) == how["times"]
    assert story(fight) == ["board 1", "report 1", "board 2"]
    assert stage.discord.dms(fight.gm).posts == []
    await whole(stage, fight)


async def test_a_rate_limit_is_respected(stage, fight):
    fault = stage.discord.fail("create_message", fight.channel, containing=REPORT, status=429, retry_after=0.5, times=2)
    await fight.play()
    assert fault.hits[1] - fault.hits[0] >= 0.5


async def test_a_request_that_is_never_answered_is_given_up_and_made_again(stage):
    await stage.start(IMPATIENT)
    fight = await stage.fight()
    fault = stage.discord.fail("create_message", fight.channel, containing=REPORT, stall=600, times=1)
    await fight.play()
    assert fault.hits
    assert story(fight) == ["board 1", "report 1", "board 2"]


@pytest.mark.parametrize("nonce_window", [300, 0], ids=["inside the nonce window", "beyond it"])
async def test_a_message_whose_response_is_lost_appears_once(stage, nonce_window):
    stage.discord.nonce_window = nonce_window
    await stage.start()
    fight = await stage.fight(pictures=True)
    lost = [
        stage.discord.fail("create_message", containing=text, delivered=True, times=1)
        for text in (REPORT, "**Round 2**", "**Sealed**", "📯")
    ]
    await fight.play()
    await fight.play()
    assert all(each.hits for each in lost)
    assert story(fight) == ["board 1", "report 1", "board 2", "report 2", "board 3"]
    await whole(stage, fight)


async def test_the_nonce_alone_serves_where_history_is_forbidden(stage, fight):
    stage.discord.fail("history", fight.channel, status=403, code=50001)
    stage.discord.fail("create_message", fight.channel, containing=REPORT, delivered=True, times=1)
    await fight.play()
    assert story(fight) == ["board 1", "report 1", "board 2"]


async def test_an_answer_is_not_mistaken_for_an_earlier_one_with_the_same_words(stage, fight):
    anna = fight.players[0]
    stage.discord.send_dm(anna.id, "thanks")
    await stage.until(lambda: answers(anna))
    await stage.delivered()
    fault = stage.discord.fail("create_message", anna.dms, status=503, times=1)
    stage.discord.send_dm(anna.id, "thanks")
    await stage.until(lambda: fault.hits)
    await stage.delivered()
    first, *rest = (each.content for each in answers(anna))
    assert rest == [first]


async def test_rounds_pile_up_behind_an_outage_and_arrive_in_order_while_another_fight_goes_on(stage, fight):
    other = await stage.fight("fairy-crisis")
    outage = stage.discord.fail("create_message", fight.channel, status=503)
    for number in (2, 3):
        fight.write()
        await stage.until(lambda number=number: all(each.round == number for each in fight.players))
    await other.play()
    assert (fight.reports, other.reports) == ([], [1])
    outage.lift()
    await fight.opened(3)
    assert story(fight) == ["board 1", "report 1", "board 2", "report 2", "board 3"]
    await whole(stage, fight, other)


async def test_a_channel_that_hangs_holds_up_no_other(stage, fight):
    other = await stage.fight()
    hang = stage.discord.fail("create_message", fight.channel, stall=600)
    fight.write()
    await stage.until(lambda: hang.hits)
    await other.play()
    assert (fight.reports, other.reports, len(hang.hits)) == ([], [1], 1)


async def test_lost_permissions_stop_the_knocking_and_the_gm_can_try_again(stage, fight):
    discord, gm = stage.discord, stage.discord.dms(fight.gm)
    closed = discord.fail("create_message", fight.channel, status=403, code=50013)
    fight.write()
    (notice,) = await stage.until(lambda: gm.posts)
    assert f"I cannot post in <#{fight.channel.id}>" in notice.content

    # Neither a restart nor another round makes it knock, or tell the GM, again.
    await stage.bot.kill()
    await stage.start()
    await stage.until(lambda: all(each.round == 2 for each in fight.players))
    fight.write()
    await stage.until(lambda: all(each.round == 3 for each in fight.players))
    assert (len(closed.hits), gm.posts) == (1, [notice])

    closed.lift()
    await discord.click(fight.gm, notice, "Try again").answer()
    await fight.opened(3)
    assert story(fight) == ["board 1", "report 1", "board 2", "report 2", "board 3"]
    await whole(stage, fight)


async def test_a_report_that_a_filter_blocks_goes_to_the_gm_and_blocks_nothing_else(stage, fight):
    blocked = stage.discord.fail("create_message", fight.channel, containing=REPORT, status=400, code=200000)
    await fight.play()
    (notice,) = await stage.until(lambda: stage.discord.dms(fight.gm).posts)
    assert "### Round 1" in notice.content
    assert (story(fight), len(blocked.hits)) == (["board 1", "board 2"], 1)


async def test_closed_dms_are_knocked_at_once(stage, fight):
    hans = fight.players[1]
    closed = stage.discord.fail("create_message", hans.dms, status=403, code=50007)
    for number in (1, 2):
        await fight.ask("gm resolve")
        await stage.until(lambda number=number: number in fight.reports)
        await stage.delivered()
    assert len(closed.hits) == 1
    assert sum(f"<@{hans.id}>, I cannot DM you" in each.content for each in fight.channel.posts) == 1
