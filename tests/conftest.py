import pytest
from hypothesis import HealthCheck, settings

from bot.table.table import Call
from tests.postgres import postgres_url  # noqa: F401

# The same examples on every run, and no verdict that depends on the machine's speed.
settings.register_profile(
    "repeatable", derandomize=True, deadline=None, max_examples=60, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")


@pytest.fixture
def one_process(monkeypatch):
    """Logs and checks run in the test's own process, where its changes to the code are in force."""
    monkeypatch.setattr(Call, "on_snapshot", lambda call, use_case, *arguments: use_case(call, *arguments))
