"""The shipped games alone, for tests that need every optional part. `GAMES` also holds any that is installed."""

from rules.games import GAMES, SHIPPED

SHIPPED_GAMES = {key: GAMES[key] for key in SHIPPED}
