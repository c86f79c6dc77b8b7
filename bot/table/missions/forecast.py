"""/mission forecast: the mission against the present party, played by the computer."""

import asyncio
from collections.abc import Iterator
from typing import Any

from bot.narrative.summaries.outlook import outlook_lines
from bot.narrative.voice import Language, Voice
from bot.table.base import access
from bot.table.base.caller import Caller
from bot.table.base.posts import Post
from bot.table.base.transaction import Call, Services
from bot.table.delivery import progress
from bot.table.missions import library, party
from rules.battle import Battle
from rules.notes import note
from rules.trials import party as parties
from rules.trials.outlook import outlook
from rules.trials.playing import FIGHTS, Trial, batches, check_playable, trials_of

# A server has one process at a time. This queue gives a second, which all forecasts take turns at.
_SPARE_QUEUE = 0
# Seconds after which a huge mission is judged by the fights played so far. Discord gives an answer 15 minutes.
MAX_FORECAST_SECONDS = 180


def forecast(call: Call, mission: str) -> Post:
    campaign = access.campaign_as_gm(call)
    prepared = library.named(call, campaign, mission)
    scenario = library.scenario_of(campaign, prepared.body)
    game, battle = scenario.game, party.with_party(call, campaign, scenario)
    side = battle.side_named(party.side_of(campaign, scenario))
    if joined := battle.fighters[len(scenario.fighters) :]:
        members = note("forecast-party", names=tuple(each.who for each in joined))
    else:
        templates = parties.usual_party(game)
        battle = parties.with_made_up(game, battle, scenario.full_catalog, side, templates)
        members = parties.described(game, scenario.full_catalog, templates)
    check_playable(game, battle)
    call.cast = battle.fighters
    trials = call.in_queue(_played, game.key, battle, scenario.fight_seed, call.voice.language)
    heading = note("forecast-heading", title=prepared.title)
    return Post(call.voice.lines([heading, members, *outlook_lines(battle, outlook(battle, trials), side)]))


async def _played(
    table: Services, caller: Caller, game: str, battle: Battle[Any], seed: str, language: Language
) -> list[Trial]:
    """Each few fights are a job of their own, so that other long work takes turns with them."""
    clock, voice = asyncio.get_running_loop().time, Voice(language)
    deadline, done = clock() + MAX_FORECAST_SECONDS, dict[int, Trial]()

    async def work_through(waiting: Iterator[range], queue: int) -> None:
        for batch in waiting:
            played = await table.workers.in_process(queue, trials_of, game, battle, seed, batch)
            done.update(zip(batch, played, strict=True))
            progress.report(voice("forecast-progress", done=len(done), fights=FIGHTS))
            if clock() > deadline:
                return

    waiting = iter(batches(FIGHTS))
    async with asyncio.TaskGroup() as group:
        for queue in (caller.server_id, _SPARE_QUEUE):
            group.create_task(work_through(waiting, queue))
    return [done[number] for number in sorted(done)]
