"""`sealed-orders health`, and the heartbeat that it reads: a file that only a working bot keeps fresh."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path

from bot.cli.terminal import FAILED, complain, show
from bot.narrative.voice import Voice
from bot.settings import Settings, load_settings
from rules.notes import note

BEAT = 10
STALE = 60

log = logging.getLogger(__name__)


def heartbeat_file(settings: Settings) -> Path:
    return settings.process_file("alive")


async def beat(file: Path, is_well: Callable[[], Awaitable[bool]]) -> None:
    """It runs on the bot's own loop and waits for `is_well`, so whatever hangs either of them stops it too."""
    failing = False
    try:
        while True:
            try:
                _mark(file, await is_well())
                failing = False
            except Exception:
                if not failing:
                    log.warning("The heartbeat has stopped", exc_info=True)
                failing = True
                _remove(file)
            await asyncio.sleep(BEAT)
    finally:
        _remove(file)


def _mark(file: Path, well: bool) -> None:
    if well:
        file.touch()
    else:
        _remove(file)


def _remove(file: Path) -> None:
    with suppress(OSError):
        file.unlink()


def health(voice: Voice) -> int:
    try:
        age = time.time() - heartbeat_file(load_settings()).stat().st_mtime
    except OSError:
        complain(voice, note("health-down"))
        return FAILED
    # A beat from the future is one from before the clock was set back.
    if abs(age) > STALE:
        complain(voice, note("health-stuck", seconds=int(abs(age))))
        return FAILED
    show(voice.label("health-ok"))
    return 0
