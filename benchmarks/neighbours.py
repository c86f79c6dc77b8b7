"""Ten orders a second in ordinary fights, while another server runs one command at its stated limits."""

import asyncio
import itertools
import os
import re
import time
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from benchmarks import fights, long_fight
from benchmarks.figures import Figure, percentile
from benchmarks.stage import Stage, staged
from rules.homebrew import MAX_ENTRIES
from tests.support.standin.cast import receipts, reports
from tests.support.standin.server import StandIn
from tests.support.standin.world import Channel, Interaction, Upload

FIGHTS, RATE = 20, 10
ROUNDS = 300
# Ten times the rounds takes many minutes, so it is run for one game.
SYSTEMS, LONGER_SYSTEM = ("aerial", "fairy-crisis"), "aerial"
GM, PLAYER = 7_000_001, 7_000_002
# Seconds of orders for each command, however soon it ends.
SHORTEST = 10
PATIENCE = 3600
_ENTRIES = {
    "aerial": "[enemy.e{0}]\norb = {{ throughput = {1}, ceiling = 9 }}\n",
    "fairy-crisis": '[item.e{0}]\nkind = "melee"\ngrade = "b"\nweight = {1}\nharm = "cut"\n',
}


@dataclass
class Run:
    seconds: float = 0
    waits: list[float] = field(default_factory=list)
    slowest_acknowledgement: float = 0
    megabytes: float = 0


def _megabytes(pid: int) -> float:
    """Resident memory of a process and all that it started."""
    try:
        own = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20
        children = [
            each for task in Path(f"/proc/{pid}/task").iterdir() for each in (task / "children").read_text().split()
        ]
    except OSError:
        return 0
    return own + sum(_megabytes(int(child)) for child in children)


async def _beside(stage: Stage, turns: Iterator[tuple[int, int]], command: Callable[[], Awaitable[None]]) -> Run:
    discord, run, sent = stage.discord, Run(), []
    known, start = set(discord.interactions), time.monotonic()

    async def timed() -> None:
        await command()
        run.seconds = time.monotonic() - start

    working = asyncio.create_task(timed())
    while not working.done() or len(sent) < SHORTEST * RATE:
        fight, seat = next(turns)
        order = f'evade 2, shield 2, shoot #1 "Stay close, {time.monotonic_ns()}!"'
        sent.append(discord.send_dm(fights.user(fight, seat), order))
        if len(sent) % RATE == 0:
            discord.slash(fights.user(fight, 0), stage.channels[fight], "fight status")
        run.megabytes = max(run.megabytes, _megabytes(stage.bot.pid))
        await asyncio.sleep(start + len(sent) / RATE - time.monotonic())
    await working
    await stage.quiet()
    for dm in sent:
        words = dm.content.split('"')[1]
        run.waits.append(next(each.at for _, each in receipts(dm.channel.posts) if words in each.content) - dm.at)
    asked = [each for key, each in discord.interactions.items() if key not in known]
    run.slowest_acknowledgement = max((each.acknowledged_at or float("inf")) - each.at for each in asked)
    return run


class Neighbour:
    """The other server: a long fight, a fight of aces, and an empty channel for the import."""

    def __init__(self, system: str, rounds: int) -> None:
        self.system, self.rounds = system, rounds
        self._exported: list[Upload] = []

    async def seed(self, database: Path, discord: StandIn) -> None:
        self.discord, guild = discord, discord.add_guild()
        self.long, self.aces, self.empty = (discord.add_channel(guild) for _ in range(3))
        await long_fight.seed(database, self.long, GM, self.system, self.rounds)
        await long_fight.seed_aces(database, self.aces, GM, PLAYER, self.system)

    async def _ask(self, channel: Channel, command: str, expected: str, **options: Upload) -> Interaction:
        asked = self.discord.slash(GM, channel, command, manager=True, **options)
        answer = await asked.answer(PATIENCE)
        assert expected in answer.content, answer.content
        return asked

    async def log(self) -> None:
        await self._ask(self.long, "fight log", f"{self.rounds} rounds")

    async def verify(self) -> None:
        await self._ask(self.long, "fight verify", "Verified")

    async def export(self) -> None:
        asked = await self._ask(self.long, "campaign export", "as a file")
        volumes = re.search(r"in (\d+) volumes", asked.original.content)
        await self.discord.until(lambda: len(asked.uploads) == (int(volumes[1]) if volumes else 1))
        self._exported = asked.uploads

    async def import_(self) -> None:
        for file in self._exported:
            await self._ask(
                self.empty, "campaign import", "imported" if file is self._exported[-1] else "kept", file=file
            )

    async def play_aces(self) -> None:
        self.discord.send_dm(PLAYER, "pass")
        await self.discord.until(lambda: reports(self.aces.posts), PATIENCE)

    async def edit_catalogue(self) -> None:
        text = "".join(_ENTRIES[self.system].format(number, 1 + number % 4) for number in range(MAX_ENTRIES))
        await self._ask(self.aces, "catalog import", str(MAX_ENTRIES), file=Upload("catalog.toml", text.encode()))


async def _measure(system: str, rounds: int, *, records_only: bool = False) -> dict[str, Run]:
    other = Neighbour(system, rounds)
    commands = {"log": other.log, "verify": other.verify, "export": other.export, "import": other.import_}
    if not records_only:
        commands = {"nothing": partial(asyncio.sleep, 0), **commands}
        commands |= {"a round of 59 aces": other.play_aces, f"{MAX_ENTRIES} catalogue entries": other.edit_catalogue}
    turns = itertools.cycle(itertools.product(range(FIGHTS), range(len(fights.NAMES))))
    async with staged(FIGHTS, more=other.seed) as stage:
        return {name: await _beside(stage, turns, command) for name, command in commands.items()}


def _figure(title: str, run: Run) -> Figure:
    p99 = percentile(run.waits, 0.99)
    measured = (
        f"takes {run.seconds:.1f} s; p99 of {len(run.waits)} receipts {p99 * 1000:.0f} ms; "
        f"slowest acknowledgement {run.slowest_acknowledgement:.2f} s; peak {run.megabytes:.0f} MB"
    )
    met = p99 < 0.25 and run.slowest_acknowledgement < 3 and run.megabytes < 600
    return Figure(title, measured, "250 ms, 3 s, 600 MB", met)


def run() -> Iterator[Figure]:
    runs = {}
    for system in SYSTEMS:
        runs[system] = asyncio.run(_measure(system, ROUNDS))
        yield from (_figure(f"{system}, beside {name}", each) for name, each in runs[system].items())
    for name, longer in asyncio.run(_measure(LONGER_SYSTEM, 10 * ROUNDS, records_only=True)).items():
        yield _figure(f"{LONGER_SYSTEM}, {10 * ROUNDS} rounds, beside {name}", longer)
        ratio = longer.seconds / runs[LONGER_SYSTEM][name].seconds
        yield Figure(f"{name} at ten times the rounds", f"{ratio:.1f}x the time", "at most 12x", ratio <= 12)
