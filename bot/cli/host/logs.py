"""The running bot's log. Libraries quote what they were handling, so of their records only the shape is kept."""

import logging
import re
import ssl
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import aiohttp
import discord

from bot.chat.network.failures import cause_for_host
from bot.narrative.voice import Voice
from bot.settings import Settings

# asyncio writes values into the message itself, after one of these.
_ASYNCIO = re.compile(r"\w+ exception was never retrieved|Exception in callback|Task was destroyed|Unclosed \w+")

log = logging.getLogger(__name__)


class Discreet(logging.Formatter):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings

    def format(self, record: logging.LogRecord) -> str:
        line = f"{self.formatTime(record)} {record.levelname} {record.name}: {_message(record)}"
        fault = record.exc_info[1] if record.exc_info else None
        # discord.py logs a lost gateway with nothing but the fault.
        if isinstance(fault, aiohttp.ClientError | discord.HTTPException | ssl.SSLError | ConnectionError):
            line += f": {Voice('en').plain(cause_for_host(fault))}"
        return self._settings.censor("\n".join([line, *_outline(fault, set())]))


def _message(record: logging.LogRecord) -> str:
    library = record.name.partition(".")[0]
    if library == "bot":
        return record.getMessage()
    if library == "discord" and isinstance(record.msg, str):
        # discord.py passes its values apart from the wording. Numbers are shards, statuses and delays.
        numbers = tuple(each if isinstance(each, int | float) else "…" for each in record.args or ())
        try:
            return record.msg % numbers
        except (TypeError, ValueError):
            return record.msg
    known = _ASYNCIO.match(str(record.msg)) if library == "asyncio" else None
    return known[0] if known else f"a message from {record.filename}, line {record.lineno} (text withheld)"


def _outline(fault: BaseException | None, seen: set[int]) -> Iterator[str]:
    """The type and the traceback of a fault and of all that led to it, without their texts."""
    if fault is None or id(fault) in seen:
        return
    seen.add(id(fault))
    yield "".join([f"{type(fault).__name__}\n", *traceback.format_tb(fault.__traceback__)]).rstrip()
    members = fault.exceptions if isinstance(fault, BaseExceptionGroup) else ()
    for each in (*members, fault.__cause__ or fault.__context__):
        yield from _outline(each, seen)


def _is_useful(record: logging.LogRecord) -> bool:
    # The bot has no use for voice, so the warnings that its libraries are missing would only mislead.
    return "voice will NOT" not in str(record.msg)


def _uncaught(report: Any) -> None:
    log.error("Uncaught fault", exc_info=report.exc_value)


@contextmanager
def discreet_logging(settings: Settings) -> Iterator[None]:
    level = logging.getLevelNamesMapping()[settings.log_level]
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet(settings))
    handler.addFilter(_is_useful)
    root, ours = logging.getLogger(), logging.getLogger("bot")
    levels, hooks = (root.level, ours.level), (threading.excepthook, sys.unraisablehook, logging.raiseExceptions)
    # Only our own log follows the setting downwards: at DEBUG, discord.py and aiosqlite print players' orders.
    root.setLevel(max(level, logging.WARNING))
    ours.setLevel(level)
    root.addHandler(handler)
    # Each of these would write values straight to standard error.
    threading.excepthook, sys.unraisablehook, logging.raiseExceptions = _uncaught, _uncaught, False
    logging.captureWarnings(True)
    try:
        yield
    finally:
        logging.captureWarnings(False)
        threading.excepthook, sys.unraisablehook, logging.raiseExceptions = hooks
        root.removeHandler(handler)
        root.setLevel(levels[0])
        ours.setLevel(levels[1])
