import os

import pytest

from tests.support.stage import Stage
from tests.support.standin.launcher import Launcher
from tests.support.standin.server import StandIn


@pytest.fixture(scope="session")
def launcher():
    if not hasattr(os, "fork"):
        pytest.skip("the launcher forks")
    with Launcher() as started:
        yield started


@pytest.fixture
async def stage(launcher, tmp_path):
    """A stand-in with no bot yet."""
    async with StandIn() as discord:
        made = Stage(launcher, discord, tmp_path)
        yield made
        await made.clear()
    assert discord.rejections == []


@pytest.fixture
async def fight(stage):
    """A duel in its first round, with nothing left to deliver."""
    await stage.start()
    return await stage.fight()
