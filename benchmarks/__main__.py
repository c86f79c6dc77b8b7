"""`python -m benchmarks [NAME...]` runs the named benchmarks, or all."""

import importlib
import os
import platform
import sys

from bot.cli.host.run import collect_rarely

NAMES = (
    "sealing",
    "growth",
    "duel",
    "calls",
    "load",
    "drivers",
    "neighbours",
    "odds",
    "enemies",
    "fairy_enemies",
    "forecast",
    "lab",
    "posts",
    "practice",
    "replay",
    "story",
    "waiting",
)


def main(names: list[str]) -> None:
    if unknown := set(names) - set(NAMES):
        sys.exit(f"No benchmark called {', '.join(sorted(unknown))}. There are: {', '.join(NAMES)}.")
    print(f"Python {platform.python_version()} on {platform.machine()}, {os.cpu_count()} cores")
    # As in the running bot, and for the baselines too.
    collect_rarely()
    for name in names or NAMES:
        print(f"\n{name}", flush=True)
        for figure in importlib.import_module(f"benchmarks.{name}").run():
            print(f"  {figure}", flush=True)


main(sys.argv[1:])
