"""Random evenings at the table, with calls made at once and restarts, checked after every step.

RACES=200 plays that many evenings of each kind, and RACES_SEED picks other ones.
"""

import asyncio
import logging
import os
import random
from datetime import timedelta

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule, run_state_machine_as_test

from bot.table.fight import lookup
from bot.table.records import history
from rules.scenario.file import scenario_from
from rules.scenario.verification import verify
from tests.support.races.moves import CUSTOMS, GAMES, WEIGHTS, Moves
from tests.support.races.promises import Promises, Step, snapshot
from tests.support.races.venue import GM, Venue

LUCK = st.integers(0, 2**32)


class Evening(RuleBasedStateMachine):
    """Hypothesis draws the shape of the evening and a number for each step, which picks the moves by their weights.

    Left to pick them itself, it would spend most evenings on a few kinds of move and never finish a round.
    """

    def __init__(self, url, processes, system, caplog):
        super().__init__()
        self.runner = asyncio.Runner()
        self.run = self.runner.run
        self.venue = Venue(url, processes)
        self.moves = Moves(self.venue, system)
        self.promises = Promises()
        self.caplog = caplog
        self.diary = []
        caplog.clear()

    @initialize(customs=st.lists(st.sampled_from(CUSTOMS), max_size=4), luck=LUCK)
    def begin(self, customs, luck):
        self.run(self.venue.start())
        self.run(self.venue.empty())
        self.run(self.moves.found(customs))
        self.run(self.moves.muster(random.Random(luck)))
        self.moves.now = self.run(self.venue.table.run(snapshot))
        assert self.moves.now.round.number == 1
        self.run(self.check(["muster"]))

    @rule(luck=LUCK)
    def mostly_one_after_another(self, luck):
        for count in (1, 1, 3):
            self.play(luck, count)

    @rule(luck=LUCK, count=st.integers(2, 5))
    def at_once(self, luck, count):
        self.play(luck, count)

    @rule(luck=LUCK)
    def everything_that_ends_a_round_at_once(self, luck):
        self.play(luck, names=["everybody", "wait", "resolve", "resolve", "tap", "wait"])

    @rule(luck=LUCK)
    def double_click(self, luck):
        async def twice():
            await asyncio.gather(*(self.moves.tap(random.Random(luck)) for _ in range(2)))
            await self.check(["tap", "tap"])

        self.run(twice())

    @precondition(lambda self: len(self.diary) > 3 and ["restart"] not in self.diary[-8:])
    @rule()
    def restart(self):
        before = self.moves.now
        self.run(self.venue.stop())
        self.run(self.venue.start())
        self.run(self.check(["restart"]))
        assert self.moves.now == before

    def play(self, luck, count=0, names=None):
        luck = random.Random(f"{luck}/{len(self.diary)}")
        names = names or luck.choices(list(WEIGHTS), list(WEIGHTS.values()), k=count)
        luck.shuffle(names)
        if self.moves.now.over or not self.moves.now.round.number:
            self.run(self.verify_the_log())
            names = [luck.choice(["muster", "muster", "undo", "rerun", "tap", "rest"])]

        async def together():
            await asyncio.gather(*(getattr(self.moves, name)(random.Random(luck.random())) for name in names))
            await self.check(names)

        self.run(together())

    async def check(self, names):
        self.diary.append(names)
        told = await self.venue.collect()
        assert [each.getMessage() for each in self.caplog.records if each.levelno >= logging.ERROR] == []
        step = Step(names, self.moves.now, await self.venue.table.run(snapshot), told)
        try:
            self.promises.check(step, self.venue.seeds)
        except AssertionError as broken:
            broken.add_note(f"Moves: {self.diary}")
            raise
        self.moves.now = step.after
        self.moves.tappable += [each for each in told if each.post.buttons or each.post.selects]
        self.venue.now += timedelta(seconds=1)

    async def verify_the_log(self):
        def failures(call):
            scene = lookup.latest(call)
            if not scene.history():
                return []
            found = verify(scenario_from(history.scenario(call, scene, history.turns(scene), scene.voice.plain)))
            return [*found.failures, *(failure for each in found.rounds for failure in each.failures)]

        assert await self.venue.command(GM, failures) == [], self.diary

    def teardown(self):
        try:
            if self.diary:
                self.run(self.verify_the_log())
        finally:
            self.run(self.venue.stop())
            self.runner.close()


@pytest.mark.parametrize("system", GAMES)
@pytest.mark.parametrize(("store", "processes"), [("sqlite", 1), ("postgres", 1), ("postgres", 2)])
def test_every_promise_holds_after_every_step(store, processes, system, request, tmp_path, caplog):
    url = request.getfixturevalue("postgres_url") if store == "postgres" else f"sqlite+aiosqlite:///{tmp_path / 'r.db'}"
    evenings = settings(
        max_examples=int(os.environ.get("RACES", 3 if store == "sqlite" else 2)),
        stateful_step_count=25,
        # Calls made at once need not interleave the same way twice, which shrinking relies on.
        phases=[Phase.generate],
        derandomize=False,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    evening = seed(f"{os.environ.get('RACES_SEED')}/{system}/{store}/{processes}")(
        lambda: Evening(url, processes, system, caplog)
    )
    run_state_machine_as_test(evening, settings=evenings)
