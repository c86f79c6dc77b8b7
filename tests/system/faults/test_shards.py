"""Two real processes on one PostgreSQL database. DMs reach the first, and the fights' server the second."""

import asyncio
import re

import pytest

from tests.support.standin import tweaks
from tests.support.standin.audit import answers, letters
from tests.support.standin.cast import Fight, prompts
from tests.support.standin.tweaks import tweak


@pytest.fixture
def launch(postgres_url, stage):
    return lambda shard, *more: stage.launch(*more, DATABASE_URL=postgres_url, SHARD_COUNT="2", SHARD_IDS=str(shard))


async def start_both(stage, launch, *more):
    """At once, so that they also race to create the tables."""
    both = [launch(0, *more), launch(1, *more)]
    await stage.until(lambda: stage.discord.gateway.connected == {0, 1} or any(each.status for each in both))
    assert [each.status for each in both] == [None, None]
    return both


async def race(fight):
    """The round's last order goes to one process as the GM's command to resolve it goes to the other."""
    anna, hans = fight.players
    number = anna.round
    (mark,) = fight.write(anna)
    await fight.discord.until(lambda: (number, mark) in anna.sealed)
    fight.write(hans)
    await fight.ask("gm resolve")
    await fight.discord.until(lambda: len(answers(hans)) == len(letters(hans)))


async def come_to_rest(fight):
    """The round that is open, once everybody has heard of it."""
    number = int(re.search(r"[Rr]ound (\d+)", (await fight.ask("fight status")).content)[1])
    await fight.opened(number)
    return number


def assert_each_once(fight, open_round):
    assert fight.reports == list(range(1, open_round))
    assert fight.boards == list(range(1, open_round + 1))
    for player in fight.players:
        assert [number for number, _ in prompts(player.dms.posts)] == fight.boards
        assert all(mark in fight.told(number) for number, mark in player.sealed if number < open_round)


async def test_two_processes_racing_for_a_round_resolve_it_once(stage, launch):
    # With no nonce to hide a second sending, the database's locks alone have to decide.
    stage.discord.nonce_window = 0
    await start_both(stage, launch)
    fights = await asyncio.gather(*(Fight(stage.discord, shard=1).begin() for _ in range(3)))
    for _ in range(3):
        await asyncio.gather(*map(race, fights))
        open_rounds = await asyncio.gather(*map(come_to_rest, fights))
    for fight, open_round in zip(fights, open_rounds, strict=True):
        assert open_round >= 4
        assert_each_once(fight, open_round)
    assert " ERROR " not in stage.bot.log.read_text()


@pytest.mark.parametrize(("victim", "nonce_window"), [(0, 0), (1, 300)], ids=["shard 0, late", "shard 1, at once"])
async def test_the_survivor_finishes_what_a_killed_process_was_delivering(stage, launch, victim, nonce_window):
    stage.discord.nonce_window = nonce_window
    # The survivor trusts a nonce for a minute. For a late takeover that minute is over, as Discord's window is.
    late = [] if nonce_window else [tweak(tweaks.assign, "bot.chat.sending:NONCE_MEMORY", 0)]
    both = await start_both(stage, launch, *late)
    fight = await Fight(stage.discord, shard=1).begin()
    stuck = stage.discord.fail("create_message", containing="### Round", delivered=True, stall=600, times=1)
    # The process that resolves a round nearly always takes its report. If the other did, it carries on.
    if victim == 0:
        fight.write()
    else:
        await fight.ask("gm resolve")
    await stage.until(lambda: stuck.hits)
    await both[victim].kill()
    stuck.lift()
    await fight.opened(2)
    assert_each_once(fight, 2)

    written = fight.write()
    launch(victim)
    await fight.opened(3)
    assert fight.told(2) == written
    assert_each_once(fight, 3)
