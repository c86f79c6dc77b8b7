"""When a player may be disturbed, and what waits for them."""
