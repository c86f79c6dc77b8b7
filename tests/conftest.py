import logging

import pytest
import simcord
from hypothesis import HealthCheck, settings

from bot.table.base.transaction import Call
from tests.support.club import Club, seeded_bot, seeds
from tests.support.postgres import postgres_url  # noqa: F401

# The same examples on every run, and no verdict that depends on the machine's speed.
settings.register_profile(
    "repeatable", derandomize=True, deadline=None, max_examples=60, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")


@pytest.fixture
def one_process(monkeypatch):
    """Logs and checks run in the test's own process, where its changes to the code are in force."""
    monkeypatch.setattr(Call, "on_snapshot", lambda call, use_case, *arguments: use_case(call, *arguments))


@pytest.fixture
async def club(tmp_path, monkeypatch, caplog, request):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{tmp_path / 'club.db'}")
    caplog.set_level(logging.DEBUG, "bot")
    dice = seeds()
    env = simcord.Env(seeded_bot(dice), settle_timeout=60)
    await env.start()
    yield Club(env, tmp_path / "club.db", dice)
    await env.shutdown()
    env.raise_errors()
    # A fault is answered with an apology, so a test could pass over one without noticing.
    if not request.node.get_closest_marker("faulty"):
        assert [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []
