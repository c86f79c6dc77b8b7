"""The full kill test: `python -m tests.standin.kills 500`."""

import argparse
import asyncio
import shutil
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from tests.standin.evening import Evening
from tests.standin.launcher import Launcher
from tests.standin.server import StandIn

KILLS_AN_EVENING = 25


async def evening(launcher, folder, seed, kills, broken=()):
    """With an even seed Discord remembers no nonce, as after a long outage."""
    async with StandIn(nonce_window=300 * (seed % 2)) as discord:
        return await Evening(launcher, discord, folder, seed, broken).run(kills)


async def main(kills, first_seed):
    figures, started = Counter(), time.monotonic()
    with Launcher() as launcher:
        for seed, done in enumerate(range(0, kills, KILLS_AN_EVENING), first_seed):
            folder = Path(tempfile.mkdtemp(prefix=f"kills-{seed}-"))
            try:
                # An evening needs a kill in each migration and one on either side of the second.
                figures += await evening(launcher, folder, seed, max(4, min(KILLS_AN_EVENING, kills - done)))
            except (AssertionError, TimeoutError) as failure:
                sys.exit(f"Seed {seed} failed: {failure}\nIts database and log are in {folder}")
            shutil.rmtree(folder)
            told = ", ".join(f"{count} {name}" for name, count in figures.items())
            print(f"seed {seed}, {time.monotonic() - started:.0f} s: {told}", flush=True)  # noqa: T201


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Kill the bot at random moments, and check that nothing is lost.")
    parser.add_argument("kills", type=int)
    parser.add_argument("--seed", type=int, default=0, help="of the first evening")
    given = parser.parse_args()
    asyncio.run(main(given.kills, given.seed))
