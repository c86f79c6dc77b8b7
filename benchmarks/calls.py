"""Discord calls in a round whose six typed orders arrive within two seconds."""

import asyncio
from collections.abc import Iterator

from benchmarks import fights
from benchmarks.figures import Figure
from benchmarks.stage import staged

GAPS = (0, 0.05, 0.2, 0.39)


async def _measure() -> Figure:
    counts, players = [], len(fights.NAMES)
    async with staged(len(GAPS), pictures=True) as stage:
        for fight, gap in enumerate(GAPS):
            before = stage.discord.calls.total()
            for seat in range(players):
                stage.discord.send_dm(fights.user(fight, seat), fights.order(fight, seat))
                await asyncio.sleep(gap)
            await stage.quiet(2.5)
            counts.append(stage.discord.calls.total() - before)
    measured = f"{', '.join(map(str, counts))} with {', '.join(map(str, GAPS))} s between orders"
    measured += f"; one edit of the board for each order would make {3 * players + 2}"
    return Figure("Calls for six orders", measured, f"at most {2 * players + 5}", max(counts) <= 2 * players + 5)


def run() -> Iterator[Figure]:
    yield asyncio.run(_measure())
