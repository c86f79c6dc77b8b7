"""Starts the real bot, pointed at a stand-in, as often as a test likes."""

import asyncio
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

from tests.support.paths import ROOT
from tests.support.standin.world import TOKEN


class Launcher:
    """A context manager. No bot outlives it."""

    def __enter__(self):
        # In a session of its own, so that Ctrl-C reaches only the caller, who then cleans up.
        self._forks = subprocess.Popen(
            [sys.executable, "-m", "tests.support.standin.forks"],
            cwd=ROOT,
            start_new_session=True,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        return self

    def __exit__(self, *_):
        self._forks.communicate()

    def ask(self, request):
        self._forks.stdin.write(f"{json.dumps(request)}\n".encode())
        self._forks.stdin.flush()
        return json.loads(self._forks.stdout.readline())

    def start(self, discord, folder, environment=None, tweaks=(), log="bot.log"):
        """Run the bot in `folder`, where its database and its log are by default. The first start waits for imports.

        It sees `environment`, the token and no other setting. A tweak is `("module:function", *arguments)`,
        and is called in the bot's process before it starts.
        """
        log = Path(folder).resolve() / log
        log.touch()
        request = {
            "folder": str(log.parent),
            "log": str(log),
            "environment": {"PATH": os.environ["PATH"], "DISCORD_TOKEN": TOKEN} | (environment or {}),
            "urls": [discord.api_url, discord.gateway_url],
            "tweaks": tweaks,
        }
        return Life(self, self.ask(request), log)


class Life:
    """One run of the bot."""

    def __init__(self, launcher, pid, log):
        self._launcher, self.pid, self.log = launcher, pid, log
        self._status = None

    @property
    def status(self):
        """None while it runs; minus the signal if one ended it."""
        if self._status is None:
            self._status = self._launcher.ask({"poll": self.pid})
        return self._status

    def signal(self, number):
        # A process keeps its id until `status` has seen it end, so this cannot hit a stranger.
        if self._status is None:
            os.kill(self.pid, number)

    async def ended(self, patience=90):
        async with asyncio.timeout(patience):
            while self.status is None:  # noqa: ASYNC110 (it is another process's child)
                await asyncio.sleep(0.005)
        return self.status

    async def kill(self):
        self.signal(signal.SIGKILL)
        return await self.ended()

    async def stop(self):
        self.signal(signal.SIGTERM)
        return await self.ended()
