"""The database: models, transactions and upgrades."""
