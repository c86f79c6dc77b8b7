"""The time per order, rounds' resolutions included, as the database grows."""

import asyncio
import itertools
from collections.abc import Iterator
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from benchmarks import fights
from benchmarks.figures import Figure, at_most
from benchmarks.sealing import seal

FIGHTS, HISTORY = 100, 3


async def _measure(folder: Path) -> Figure:
    scales = (1, 10)
    for scale in scales:
        await fights.seed(folder / f"{scale}.db", FIGHTS * scale, HISTORY * scale)
    tables = {scale: fights.table_at(folder / f"{scale}.db") for scale in scales}
    times: dict[int, list[float]] = {scale: [] for scale in scales}
    for fight, seat, scale in itertools.product(range(FIGHTS), range(6), scales):
        times[scale].append(await seal(tables[scale], fight * scale, seat))
    for table in tables.values():
        await table.database.close()
    # The first fight of each pays for cold caches.
    small, large = (mean(times[scale][6:]) for scale in scales)
    return at_most("An order among 1,000 fights of 30 rounds, mean", large, "among 100 fights of 3", small, 1.3)


def run() -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        yield asyncio.run(_measure(Path(folder)))
