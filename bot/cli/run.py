"""`sealed-orders run`: the bot on Discord, or the demo while there is no token."""

import logging
import signal
import sqlite3

import aiohttp
import discord
from sqlalchemy.exc import SQLAlchemyError

from bot.app import create_bot
from bot.cli.demo import demo
from bot.cli.terminal import BAD_INPUT, FAILED, complain, show
from bot.narrative.voice import Voice
from bot.settings import Settings, load_settings
from rules.notes import Note, Refusal, note


def run(voice: Voice, *, offer_demo: bool) -> int:
    settings = load_settings()
    if settings.discord_token is None:
        if not offer_demo:
            complain(voice, note("run-no-token"))
            return BAD_INPUT
        show(f"{voice.label('run-no-token')}\n{voice.label('run-demo-instead')}\n")
        demo(voice.language)
        return 0
    _start_logging(settings)
    # Docker and systemd stop a service with SIGTERM. As Ctrl-C, it lets the bot close its database.
    previous = signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    try:
        problem = _serve(settings.discord_token.get_secret_value())
    finally:
        signal.signal(signal.SIGTERM, previous)
    if problem:
        complain(voice, problem)
    return FAILED if problem else 0


def _serve(token: str) -> Note | None:
    """Run the bot until it is stopped. If it stops by itself, say why."""
    try:
        create_bot().run(token, log_handler=None)
    except Refusal as refusal:
        return refusal.note
    except discord.LoginFailure:
        return note("run-token-rejected")
    except discord.HTTPException as error:
        return note("run-discord-error", code=error.status)
    except discord.ConnectionClosed as error:
        return note("run-discord-error", code=error.code)
    except (aiohttp.ClientError, discord.GatewayNotFound, ConnectionError, TimeoutError):
        return note("run-no-network")
    except (SQLAlchemyError, sqlite3.Error, OSError) as error:
        # SQLAlchemy's own text quotes the statement; the driver's is one line.
        cause = getattr(error, "orig", None) or error
        return note("run-no-database", cause=str(cause).partition("\n")[0])
    return None


def _start_logging(settings: Settings) -> None:
    level = logging.getLevelNamesMapping()[settings.log_level]
    # Only our own log follows the setting downwards: at DEBUG, discord.py and aiosqlite print players' orders.
    logging.basicConfig(level=max(level, logging.WARNING), format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger("bot").setLevel(level)
    # The bot has no use for voice, so the warnings that its libraries are missing would only mislead.
    logging.getLogger("discord.client").addFilter(lambda record: "voice will NOT" not in str(record.msg))
