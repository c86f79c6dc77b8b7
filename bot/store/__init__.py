"""The database: models, transactions and upgrades."""

from bot.store import postgres as postgres
