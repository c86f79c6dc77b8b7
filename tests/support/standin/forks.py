"""The process behind `Launcher`: it imports the bot once, and forks for each life. One line of JSON a request."""

import gc
import json
import os
import pkgutil
import signal
import sys
import traceback
from importlib import import_module

import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route
from discord.state import ConnectionState
from sqlalchemy.orm import configure_mappers

from bot.chat.commands import commands
from bot.cli.host.backoff import Starts
from bot.cli.main import execute
from bot.narrative.wording import LANGUAGES, own_bundle
from rules.games import GAMES


def warm_up():
    """Do once what every start would repeat. Nothing here may open a connection or start a thread."""
    for module in ("bot.cli.host.run", "PIL.PngImagePlugin", "sqlalchemy.dialects.sqlite.aiosqlite"):
        import_module(module)
    configure_mappers()
    commands()
    for language in LANGUAGES:
        # Fluent compiles each message at its first use.
        for package in (None, *(game.wording for game in GAMES.values())):
            wording = own_bundle(language, package)
            for key in list(wording._messages):
                wording.get_message(key)


def point_at(api_url, gateway_url):
    Route.BASE = api_url
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway_url)


def shorten_logins():
    """discord.py waits 2 s for more servers before it is ready, and 5 s between two sessions.

    The bot itself waits ever longer when it keeps dying.
    """
    start = ConnectionState.__init__

    def start_sooner(self, **options):
        start(self, **options | {"guild_ready_timeout": 0.05})

    async def at_once(self, shard_id, *, initial=False):
        pass

    ConnectionState.__init__ = start_sooner
    discord.Client.before_identify_hook = at_once
    Starts.wait = 0


def live(folder, log, environment, urls, tweaks):
    """Be `sealed-orders run`."""
    os.chdir(folder)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    output = os.open(log, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
    os.dup2(output, 1)
    os.dup2(output, 2)
    os.environ.clear()
    os.environ.update(environment)
    point_at(*urls)
    shorten_logins()
    for name, *arguments in tweaks:
        pkgutil.resolve_name(name)(*arguments)
    return execute(["run", "--no-demo"])


def fork(request):
    if pid := os.fork():
        return pid
    status = 70
    try:
        status = live(**request)
    except BaseException:
        traceback.print_exc()
    finally:
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(status)


def serve():
    warm_up()
    # Or each child's first collection would copy every page.
    gc.freeze()
    children = set()
    try:
        for line in sys.stdin:
            request = json.loads(line)
            if "poll" in request:
                pid, status = os.waitpid(request["poll"], os.WNOHANG)
                children.discard(pid)
                answer = os.waitstatus_to_exitcode(status) if pid else None
            else:
                children.add(answer := fork(request))
            os.write(1, f"{json.dumps(answer)}\n".encode())
    finally:
        for pid in children:
            os.kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)


if __name__ == "__main__":
    serve()
