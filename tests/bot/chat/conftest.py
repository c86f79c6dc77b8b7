import logging

import pytest
import simcord

from tests.chat.club import Club, seeded_bot, seeds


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
