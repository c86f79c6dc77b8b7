"""Use cases. Each runs in one transaction and knows nothing of Discord."""
