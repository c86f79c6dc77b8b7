"""The full kill test: `python -m tests.support.standin.kills 500`."""

import argparse
import asyncio
import shutil
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from tests.support.standin.evening import Evening
from tests.support.standin.launcher import Launcher
from tests.support.standin.server import StandIn

KILLS_AN_EVENING = 25


async def evening(launcher, folder, seed, kills, broken=()):
    """With an even seed Discord remembers no nonce, as after a long outage."""
    async with StandIn(nonce_window=300 * (seed % 2)) as discord:
        return await Evening(launcher, discord, folder, seed, broken).run(kills)


async def main(kills, first_seed, jobs):
    figures, failed, started = Counter(), [], time.monotonic()
    evenings = enumerate(range(0, kills, KILLS_AN_EVENING), first_seed)

    async def work(launcher):
        for seed, done in evenings:
            folder = Path(tempfile.mkdtemp(prefix=f"kills-{seed}-"))
            try:
                # An evening needs a kill in each migration and one on either side of the second.
                figures.update(await evening(launcher, folder, seed, max(4, min(KILLS_AN_EVENING, kills - done))))
            except (AssertionError, TimeoutError) as failure:
                failed.append(seed)
                told = f"FAILED, {failure}. Its database and log are in {folder}"
            else:
                shutil.rmtree(folder)
                told = ", ".join(f"{count} {name}" for name, count in figures.items())
            print(f"{time.monotonic() - started:.0f} s, seed {seed}: {told}", flush=True)  # noqa: T201

    with Launcher() as launcher:
        await asyncio.gather(*(work(launcher) for _ in range(jobs)))
    return f"These seeds failed: {failed}" if failed else 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Kill the bot at random moments, and check that nothing is lost.")
    parser.add_argument("kills", type=int)
    parser.add_argument("--seed", type=int, default=0, help="of the first evening")
    parser.add_argument("--jobs", type=int, default=4, help="evenings played at once")
    given = parser.parse_args()
    sys.exit(asyncio.run(main(given.kills, given.seed, given.jobs)))
