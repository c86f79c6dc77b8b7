"""1,000 open fights of six, and 100 orders a second for a minute: every fight plays one whole round."""

import asyncio
import itertools
import random
import re
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks import fights
from benchmarks.figures import Figure, percentile
from benchmarks.stage import Stage, staged
from bot.chat import client
from tests.support.standin.cast import receipts, reports, rows
from tests.support.standin.tweaks import tweak

FIGHTS, RATE = 1000, 100
# Orders sent slowly beforehand, in fights of their own, for the time to a receipt on an idle bot.
IDLE_FIGHTS = 10
COMMANDS_A_SECOND = 2
# And more at a lesser rate, which is still more than twice the orders that Discord's 50 requests a second can serve.
LESSER_FIGHTS, LESSER_RATE = 130, 40


def schedule(first: int, count: int) -> list[tuple[int, int]]:
    """A fight's orders come within a few seconds of each other, so that rounds resolve all through the minute."""
    chance = random.Random(0)
    orders = itertools.product(range(first, first + count), range(len(fights.NAMES)))
    return sorted(orders, key=lambda order: order[0] + chance.uniform(0, 100))


async def send(stage: Stage, orders: list[tuple[int, int]], rate: float) -> list[float]:
    """Each order's time to its receipt, for those that got one."""
    discord, start, sent = stage.discord, time.monotonic(), []
    for number, (fight, seat) in enumerate(orders):
        await asyncio.sleep(start + number / rate - time.monotonic())
        sent.append(discord.send_dm(fights.user(fight, seat), fights.order(fight, seat)))
    await stage.quiet(3)
    return [answer.at - dm.at for dm in sent for _, answer in receipts(dm.channel.posts)]


async def _ask(stage: Stage, asked: list) -> None:
    for fight in itertools.cycle(range(FIGHTS)):
        if len(asked) == COMMANDS_A_SECOND * FIGHTS * len(fights.NAMES) // RATE:
            return
        asked.append(stage.discord.slash(fights.user(fight, 0), stage.channels[fight], "fight status"))
        await asyncio.sleep(1 / COMMANDS_A_SECOND)


def _megabytes(stage: Stage, field: str) -> float:
    status = Path(f"/proc/{stage.bot.pid}/status").read_text()
    return int(re.search(rf"{field}:\s+(\d+)", status)[1]) / 1024


def keep_stock_sweep() -> None:
    client._sweep_rarely = lambda http: None


async def _measure(title: str, *tweaks: tuple, pictures: bool = False) -> list[Figure]:
    orders, asked = schedule(0, FIGHTS), []
    async with staged(FIGHTS + IDLE_FIGHTS + LESSER_FIGHTS, pictures=pictures, tweaks=tweaks) as stage:
        idle = await send(stage, list(itertools.product(range(FIGHTS, FIGHTS + IDLE_FIGHTS), range(6))), 10)
        resting = _megabytes(stage, "VmRSS")
        lesser = await send(stage, schedule(FIGHTS + IDLE_FIGHTS, LESSER_FIGHTS), LESSER_RATE)
        start = time.time()
        waits, _ = await asyncio.gather(send(stage, orders, RATE), _ask(stage, asked))
        peak = _megabytes(stage, "VmHWM")
        told = [message for channel in stage.channels[:FIGHTS] for _, message in reports(channel.posts)]
        ((stored,),) = rows(stage.database, "SELECT count(*) FROM orders WHERE body LIKE '%Stay close%'")
    held = len(orders) / (max(message.at for message in told) - start)
    stored, p99 = stored - len(idle) - len(lesser), percentile(waits, 0.99)
    slowest = max((each.acknowledged_at or float("inf")) - each.at for each in asked)
    whole = stored == len(waits) == len(orders) and len(told) == FIGHTS
    latency = f"median {percentile(waits, 0.5) * 1000:.0f} ms, p99 {p99 * 1000:.0f} ms"
    latency += f"; at {LESSER_RATE} a second, p99 {percentile(lesser, 0.99) * 1000:.0f} ms"
    latency += f"; idle median {percentile(idle, 0.5) * 1000:.0f} ms"
    figures = [
        Figure(
            title,
            f"{len(orders)} orders, {stored} stored, {len(waits)} receipts, {len(told)} reports",
            "nothing lost",
            whole,
        ),
        Figure(f"{title}, rate held", f"{held:.0f} orders a second of the {RATE} offered"),
        Figure(f"{title}, time to the receipt", latency, "" if pictures else "p99 under 250 ms", p99 < 0.25),
        Figure(
            f"{title}, memory",
            f"peak {peak:.0f} MB; idle {resting:.0f} MB",
            "" if pictures else "under 250 MB",
            peak < 250,
        ),
        Figure(f"{title}, slowest of {len(asked)} commands", f"{slowest * 1000:.0f} ms", "under 3 s", slowest < 3),
    ]
    drawn = sum(bool(message.files) for message in told)
    return [*figures, Figure(f"{title}, reports with a picture", f"{drawn} of {len(told)}")] if pictures else figures


def run() -> Iterator[Figure]:
    yield from asyncio.run(_measure("Pictures off"))
    yield from asyncio.run(_measure("With discord.py's own sweep of its rate limits", tweak(keep_stock_sweep)))
    yield from asyncio.run(_measure("Pictures on", pictures=True))
