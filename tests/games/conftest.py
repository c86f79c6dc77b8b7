import pytest

from rules.games import DISABLED, GAMES


@pytest.fixture(autouse=True)
def _registry():
    """Puts back what a test adds to the registry or disables in it."""
    games, disabled = dict(GAMES), dict(DISABLED)
    yield
    for table, was in ((GAMES, games), (DISABLED, disabled)):
        table.clear()
        table.update(was)
