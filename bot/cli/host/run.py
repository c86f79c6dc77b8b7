"""`sealed-orders run`: the bot on Discord, or the demo while there is no token."""

import asyncio
import gc
import logging
import os
import signal
import sqlite3
import ssl
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial

import aiohttp
import discord
from sqlalchemy.exc import SQLAlchemyError

from bot.app import create_bot
from bot.chat.client import SealedOrders
from bot.chat.network.failures import cause_for_host
from bot.chat.network.proxy import ProxyFailure
from bot.cli.demo.duel import demo
from bot.cli.host.backoff import LONGEST_WAIT, Starts
from bot.cli.host.doctor import unexpanded_path
from bot.cli.host.health import beat, heartbeat_file
from bot.cli.host.logs import discreet_logging
from bot.cli.terminal import BAD_INPUT, FAILED, complain, show
from bot.narrative.voice import Voice
from bot.settings import Settings, load_settings
from bot.store.backup import cause_of
from bot.store.lock import sole_writer
from bot.table.base import bot_state
from rules.notes import Note, Refusal, note

# Seconds that a worker thread may keep the interpreter from the event loop, which gives it up at every statement
# and socket call. With Python's 5 ms, an order would take a quarter of a second beside long work.
_SWITCH_INTERVAL = 0.0002

log = logging.getLogger(__name__)


def run(voice: Voice, *, offer_demo: bool) -> int:
    settings = load_settings()
    if settings.discord_token is None:
        if not offer_demo:
            complain(voice, note("run-no-token"))
            return BAD_INPUT
        show(f"{voice.label('run-no-token')}\n{voice.label('run-demo-instead')}\n")
        demo(voice.language)
        return 0
    if warning := unexpanded_path(settings):
        complain(voice, warning)
    with discreet_logging(settings):
        problem = _serve(voice, settings, settings.discord_token.get_secret_value())
    if problem:
        complain(voice, problem)
    return FAILED if problem else 0


def _serve(voice: Voice, settings: Settings, token: str) -> Note | None:
    """Run the bot until it is stopped. If it stops by itself, say why."""
    try:
        with ExitStack() as held:
            # The database holds sealed orders and seeds, which the machine's other users must not read.
            held.callback(os.umask, os.umask(0o077))
            if settings.sqlite_path:
                held.enter_context(sole_writer(settings.sqlite_path))
            asyncio.run(_until_stopped(voice, settings, token))
    except Refusal as refusal:
        return refusal.note
    except discord.LoginFailure:
        return note("run-token-rejected")
    except discord.HTTPException as error:
        return note("run-turned-away", cause=cause_for_host(error))
    except discord.ConnectionClosed as error:
        return note("run-discord-error", code=error.code)
    except ProxyFailure as error:
        return note("run-bad-proxy", cause=cause_for_host(error))
    except (aiohttp.ClientConnectorCertificateError, ssl.SSLCertVerificationError) as error:
        return note("run-bad-certificate", cause=cause_for_host(error))
    except (aiohttp.ClientError, discord.GatewayNotFound, ConnectionError, TimeoutError, ssl.SSLError) as error:
        return note("run-no-network", cause=cause_for_host(error))
    except (SQLAlchemyError, sqlite3.Error, OSError) as error:
        return note("run-no-database", cause=settings.censor(cause_of(error)))
    except Exception:
        # Left to Python, the fault's text would be printed.
        log.critical("The bot has stopped", exc_info=True)
        return note("run-fault")
    return None


async def _until_stopped(voice: Voice, settings: Settings, token: str) -> None:
    starts = Starts(settings.process_file("starts"))
    stop = asyncio.Event()
    with _signals_set(stop):
        async with create_bot() as client:
            working = asyncio.create_task(_work(voice, client, token, starts))
            heart = asyncio.create_task(beat(heartbeat_file(settings), partial(_is_well, client)))
            tasks = (working, heart, asyncio.create_task(stop.wait()))
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            # Closing the client is never interrupted, and it waits for the transaction in progress.
            if not working.cancelled():
                working.result()
    if stop.is_set():
        starts.forget()


async def _work(voice: Voice, client: SealedOrders, token: str, starts: Starts) -> None:
    if wait := starts.wait:
        complain(voice, note("run-backing-off", count=starts.count, seconds=wait))
        await asyncio.sleep(wait)
    starts.add()
    asyncio.get_running_loop().call_later(LONGEST_WAIT, starts.forget)
    collect_rarely()
    sys.setswitchinterval(_SWITCH_INTERVAL)
    await client.start(token, reconnect=True)


def collect_rarely() -> None:
    """What is loaded by now lives for good, and need not be looked through at every collection."""
    gc.freeze()
    gc.set_threshold(10_000, 20, 20)


async def _is_well(client: SealedOrders) -> bool:
    if client.healthy:
        # A locked or lost database fails here, or never answers.
        await client.table.run(bot_state.recall, "commands")
    return client.healthy


@contextmanager
def _signals_set(stop: asyncio.Event) -> Iterator[None]:
    """Ctrl-C, and the SIGTERM of Docker and systemd, ask for a clean stop. A second one ends the process at once."""
    loop = asyncio.get_running_loop()

    def handle(number: int, _: object) -> None:
        signal.signal(number, signal.SIG_DFL)
        loop.call_soon_threadsafe(stop.set)

    # The loop's own add_signal_handler is missing on Windows.
    previous = {number: signal.signal(number, handle) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
