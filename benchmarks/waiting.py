"""How long six players in three time zones wait for ten rounds, with and without queued orders.

The fight runs through the real use cases on a virtual clock. docs/reminders.md states the model of the players.
"""

import asyncio
import heapq
import itertools
import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from benchmarks.fights import CHANNEL, GM, NAMES
from benchmarks.figures import Figure
from bot.store.database import Database
from bot.table import inbox
from bot.table.base import access
from bot.table.base.caller import Caller
from bot.table.base.runner import Table
from bot.table.base.transaction import Tx
from bot.table.campaign import characters
from bot.table.fight import lookup, queued_orders
from bot.table.inbox import Dm
from bot.table.play import fights
from bot.table.rounds import deadlines

SEEDS, ROUNDS = 8, 10
START = datetime(2026, 1, 12, 12, tzinfo=UTC)
# Berlin, Moscow and Novosibirsk in winter, with one player of each side in each.
UTC_OFFSETS = (1, 3, 7, 1, 3, 7)
AWAKE = range(8, 23)
HOURS_BETWEEN_LOOKS = 2
# How often a player who gives an order also plans ahead, and then for how many rounds. The first is the main figure.
PLANNING = (0.5, 1.0)
ROUNDS_PLANNED = (1, 2, 3)
# Careful enough that the fight lasts its ten rounds.
ORDER = "evade 2, shield 2, shoot {foe}"
HOUR = timedelta(hours=1)


@dataclass
class Tally:
    hours: float = 0
    rounds: int = 0
    # By player and round.
    queued: set[tuple[int, int]] = field(default_factory=set)
    asked_afresh: set[tuple[int, int]] = field(default_factory=set)


@dataclass(frozen=True)
class Sight:
    round: int
    over: bool
    # Whom each awaited player would shoot at.
    foes: dict[int, str]
    asked_afresh: set[int]
    # The same as `foes`, for those who have declared.
    idle: dict[int, str]


def looks(seed: int, player: int) -> Iterator[tuple[datetime, int]]:
    """When the player looks at their phone. It is the same whether or not anybody queues."""
    chance, moment = random.Random(f"looks/{seed}/{player}"), START
    while True:
        moment += chance.expovariate(1 / HOURS_BETWEEN_LOOKS) * HOUR
        if (moment + UTC_OFFSETS[player - 1] * HOUR).hour in AWAKE:
            yield moment, player


def _see(tx: Tx) -> Sight:
    context = lookup.of_fight(tx, 1)
    awaited = [seat for seat in context.awaited if context.is_open]
    playing = [] if context.fight.over else context.players
    foes = {seat: context.battle.targets(seat.name)[0].name for seat in playing}
    return Sight(
        context.round.number,
        context.fight.over,
        {seat.user_id or 0: foe for seat, foe in foes.items() if seat in awaited},
        {seat.user_id or 0 for seat in awaited if queued_orders.pending(context, seat)},
        {seat.user_id or 0: foe for seat, foe in foes.items() if seat not in awaited},
    )


class Simulation:
    def __init__(self, path: Path, seed: int, planning: float, tops_up: bool) -> None:
        self.seed, self.planning, self.tops_up, self.now, self.tally = seed, planning, tops_up, START, Tally()
        seeds = (f"{random.Random(f'dice/{seed}/{number}').getrandbits(128):032x}" for number in itertools.count())
        self.table = Table(Database(f"sqlite+aiosqlite:///{path}"), lambda: self.now, seeds.__next__)
        self.message_ids = itertools.count(1)

    async def play(self) -> Tally:
        await self.table.database.open()
        try:
            await self._muster()
            await self._fight()
        finally:
            await self.table.database.close()
        return self.tally

    async def _muster(self) -> None:
        table, gm = self.table, Caller(GM, CHANNEL, CHANNEL, manages_server=True)
        await table.answer(gm, access.create, "Rhine", "aerial", "en")
        await table.answer(gm, fights.open_fight, None)
        for number, name in enumerate(NAMES, 1):
            player = Caller(number, CHANNEL, CHANNEL)
            await table.answer(player, characters.create, name, None, None)
            await table.answer(player, fights.join, None, "Blue" if number <= len(NAMES) // 2 else "Red")
        await table.answer(gm, fights.begin)

    async def _fight(self) -> None:
        glances = heapq.merge(*(looks(self.seed, player) for player in range(1, len(NAMES) + 1)))
        moment, player = next(glances)
        while True:
            sight = await self.table.run(_see)
            self.tally.asked_afresh |= {(each, sight.round) for each in sight.asked_afresh if sight.round <= ROUNDS}
            if sight.over or sight.round > ROUNDS:
                self.tally.hours = (self.now - START) / HOUR
                self.tally.rounds = sight.round if sight.over else ROUNDS
                return
            if self.now - START > timedelta(days=60):
                raise RuntimeError(f"round {sight.round} has stalled")
            timer = await self.table.run(deadlines.earliest)
            if timer and timer[1] <= moment:
                self.now = max(self.now, timer[1])
                await self.table.run(deadlines.fire, timer[0])
                continue
            self.now = moment
            if player in sight.foes:
                # They are still at their phone, so they answer a round that their own order opens.
                await self._declare(player, sight)
            else:
                if self.tops_up and player in sight.idle:
                    await self._plan(player, sight.round, ORDER.format(foe=sight.idle[player]))
                moment, player = next(glances)

    async def _declare(self, player: int, sight: Sight) -> None:
        order = ORDER.format(foe=sight.foes[player])
        await self._plan(player, sight.round, order)
        await self._write(player, order)
        if await self.table.run(_see) == sight:
            # The order is no longer legal, as for the dying.
            await self._write(player, "pass")
        if await self.table.run(_see) == sight:
            raise RuntimeError(f"no order was taken from player {player} in round {sight.round}")

    async def _plan(self, player: int, open_round: int, order: str) -> None:
        chance = random.Random(f"plans/{self.seed}/{player}/{open_round}")
        ahead = chance.choice(ROUNDS_PLANNED) if chance.random() < self.planning else 0
        for number in range(open_round + 1, min(open_round + ahead, ROUNDS) + 1):
            if (player, number) not in self.tally.queued:
                await self._write(player, f"Round {number}: {order}")
                self.tally.queued.add((player, number))

    async def _write(self, player: int, text: str) -> None:
        dm = Dm(next(self.message_ids), text, self.now)
        if apology := await self.table.answer(Caller(player, player), inbox.receive, dm):
            raise RuntimeError(apology.text)


def _tallies(planning: float, tops_up: bool = False) -> list[Tally]:
    with TemporaryDirectory() as folder:
        fights_played = (Simulation(Path(folder, f"{seed}.db"), seed, planning, tops_up) for seed in range(SEEDS))
        return [asyncio.run(each.play()) for each in fights_played]


def _hours_a_round(tallies: list[Tally]) -> list[float]:
    return [each.hours / each.rounds for each in tallies]


def _described(tallies: list[Tally]) -> str:
    hours = _hours_a_round(tallies)
    rounds = sum(each.rounds for each in tallies)
    return f"{mean(hours):.1f} h a round ({min(hours):.1f} to {max(hours):.1f} by seed; {rounds} rounds)"


def run() -> Iterator[Figure]:
    without = _tallies(0)
    yield Figure("Waiting with no queued orders", _described(without))
    for tops_up, planning in itertools.product((False, True), PLANNING):
        tallies = _tallies(planning, tops_up)
        ratio = mean(_hours_a_round(tallies)) / mean(_hours_a_round(without))
        queued, afresh = sum(len(each.queued) for each in tallies), sum(len(each.asked_afresh) for each in tallies)
        measured = f"{_described(tallies)}, {ratio:.2f}x; {afresh} of {queued} queued orders asked afresh"
        occasions = "looks at the phone" if tops_up else "orders"
        yield Figure(
            f"Waiting when {planning:.0%} of {occasions} come with a plan", measured, "at most 0.5x", ratio <= 0.5
        )
